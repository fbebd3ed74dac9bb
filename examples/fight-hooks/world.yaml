# `before_hit` can change a blow or break off the fight, and `after_hit` reacts to one.
title: The Werewolf
player: {name: Red, at: cottage}

locations:
  cottage:
    name: Grandmother's Cottage
    description: The table is laid for one, and you have not been given a chair.

items:
  axe: {kind: weapon, name: axe, power: 4, at: player}
  spoon: {name: silver spoon, at: cottage}

monsters:
  wolf:
    kind: boss
    name: werewolf
    aliases: [wolf]
    description: The nightcap is fooling nobody.
    at: cottage
    skill: 6
    hp: 40
    power: 5
    props: {enraged: false}
    before_hit: |
      if !player.has("spoon") { stop("The wound closes behind the blade. You need silver."); }
      hit.damage *= 2;
    after_hit: |
      if me.hp <= 20 && !me.enraged {
          me.enraged = true;
          me.power = 12;
          say("It takes off the nightcap.", "danger");
      }
    swansong: win("It shrinks to a small, embarrassed man, and then to a rug.")
