# `play_as` makes another character the player. The one that was stays where it is.
title: Two Keepers
person: third
win: items.lamp.switched_on && items.pump.switched_on
player: {name: Ada, pronoun: she, at: lantern}

locations:
  lantern: {name: The Lantern Room}
  cellar: {name: The Oil Cellar}

items:
  lamp: {name: great lamp, switchable: true, fixed: true, at: lantern}
  pump: {name: oil pump, switchable: true, fixed: true, at: cellar}

characters:
  tom: {name: Tom, pronoun: he, at: cellar}

verbs:
  swap:
    help: be the other keeper
    run: play_as(if player == "tom" { "player" } else { "tom" })
