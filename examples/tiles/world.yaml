# A tile room between two ordinary locations. docs/tiles.md explains each key.
title: The Glasshouse
intro: Your aunt wants her silver trowel back, and says to mind the plants.
win: here == "terrace" && player.has("trowel")
player: {name: Pip, at: lawn, hp: 12}

# In a tile room these letters stand for commands, and act at once on a terminal.
keys: {w: north, a: west, s: south, d: east, c: collect, f: fight, p: path}

locations:
  lawn:
    name: The Lawn
    description: The glasshouse stands open to the east, breathing.
    exits: {east: glasshouse}

  glasshouse:
    name: The Glasshouse
    description: Nettles (^) have taken the short way round the pond (~). Steps (>) climb to the terrace.
    # No `@` is drawn, so the player arrives by whichever exit leads back.
    grid: |
      ....^^...#.
      ...~~~...#.
      ...~~~.....
      .........#>
    tiles:
      ^: nettles
      "~": pond
      ">": steps
    exits:
      west: lawn      # No tile takes this exit, so it is the whole western edge.
      up: terrace

  terrace:
    name: The Terrace
    description: Your aunt looks first at your hands, and then at your boots.
    exits: {down: glasshouse}

items:
  # One item stands for every tile that is drawn with its character.
  pond:
    kind: scenery
    name: pond
    description: Green, and deeper than it has any need to be.
    solid: true
  nettles:
    kind: scenery
    name: nettles
    description: Prize-winning.
    on_step: |
      say("The nettles sting.");
      player.take_hit(1);
  steps:
    kind: scenery
    name: steps
    exit: up

  # A thing with `x` and `y` has one tile, and is within reach from the eight around it.
  trowel: {kind: weapon, name: silver trowel, power: 3, symbol: "!", at: glasshouse, x: 8, y: 1}

monsters:
  flytrap: {name: flytrap, skill: 1, hp: 6, power: 1, at: glasshouse, x: 10, y: 3}
