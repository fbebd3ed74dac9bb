# `create` makes a thing of a kind, off stage. Its id, such as `broom#1`, lasts in saves.
title: The Apprentice
on_start: create("broom").move_to("workshop")
on_turn: if here.monsters.len() >= 4 { lose("Four brooms fetch more water than one room holds."); }
player: {name: Apprentice, at: workshop}

kinds:
  broom:
    extends: monster
    name: broom
    description: It has a bucket in each hand, and it should not have hands.
    hp: 1
    swansong: |
      say("The broom splits in two. Both halves get up.");
      for half in 1..=2 { create("broom").move_to(here); }

locations:
  workshop:
    name: The Workshop
    description: The water is over your ankles. You could fight, or you could wait and own up.
    after:
      wait: win("The sorcerer comes home, says one word, and hands you a mop.")
