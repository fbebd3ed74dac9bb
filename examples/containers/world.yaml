# A container holds things in, and hides them while closed. A supporter holds things on.
title: The Pantry
win: items.tin.has("cheese") && !items.tin.open
player: {name: Cook, at: pantry}

locations:
  pantry:
    name: The Pantry
    description: Something behind the wall is waiting for you to leave the cheese out.

items:
  shelf: {kind: supporter, name: slate shelf, at: pantry, fixed: true}
  cheese: {name: cheese, description: Nibbled at one corner., at: shelf}
  biscuit: {name: last biscuit, at: tin}
  tin:
    kind: container
    name: cake tin
    at: shelf
    before:
      put: |
        if noun == "cheese" && me.open && me.has("biscuit") {
            stop("It will not fit with the biscuit in there.");
        }
