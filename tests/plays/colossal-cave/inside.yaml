# A start at Y2 with the lamp lit, and no dwarves or pirate.
extends: ../../../worlds/colossal-cave.yaml
player: {at: y2}
items:
  lamp: {at: player, switched_on: true}
  keys: {at: player}
  food: {at: player}
  snake: {at: null}
data:
  odds: {dwarf_appears: 0, pirate_roams: 0, pirate_at_home: 0}
