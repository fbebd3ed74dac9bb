# A dark location shows nothing until an item with `light` is in it.
title: The Fuse
win: items.fuse_box.open
player: {name: Ada, at: stairs}

locations:
  stairs:
    name: The Cellar Stairs
    description: The last of the daylight gives up on the third step.
    exits: {down: cellar}
  cellar:
    name: The Cellar
    description: Everything you have been treading on turns out to be jam.
    dark: true
    exits: {up: stairs}
    # In the dark, what is dropped cannot be taken again.
    before:
      drop: if !items.candle.light { refuse("You would never find it again."); }

items:
  fuse_box: {kind: container, name: fuse box, at: cellar, fixed: true}
  candle:
    name: candle
    description: It is ${if me.light { "burning" } else { "not lit" }}.
    at: stairs

verbs:
  light:
    patterns: [light <noun>]
    help: put a match to something
    run: |
      if noun != "candle" { refuse("That would be a larger light than you need."); }
      if noun.light { refuse("It is already lit."); }
      noun.light = true;
      say("The third match takes.");
