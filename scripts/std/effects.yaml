# The effects that come with `std:effects`. A world can change these, and add its own under `data.effects`.
#
#   turns          How long it lasts, counting the turn in which it begins.
#   damage, heal   Hit points lost or gained at the end of each turn: a number, or dice.
#   skill, armour  Added while it lasts.
#   stuns          What is said in place of each attack, which it prevents.
#   begins, ends   What is said then, with `{actor}` for whoever has it.
vars: {effects: []}
data:
  effects:
    poison:
      turns: 3
      damage: 2
      begins: "{actor} {is|are} poisoned."
      ends: "{actor} {shakes|shake} off the poison."
    shield:
      turns: 4
      armour: 4
      begins: "{actor} {is|are} shielded."
      ends: The shield fades.
    stun:
      turns: 2
      stuns: "{actor} {is|are} too dazed to fight."
      ends: "{actor} {comes|come} round."

on_turn: tick_effects()
before_anyone:
  fight: mind_stun()
after:
  score: show_effects()
