# Any item can hide things. They are found by `search`, `look under` or `look behind`.
title: The Biscuit
win: items.biscuit.location == ()
player: {at: study}

locations:
  study:
    name: The Study

items:
  rug: {kind: scenery, name: rug, in_room: A rug lies a little too flat., at: study}
  key: {name: tiny key, hidden: true, at: rug}
  cabinet: {name: glass cabinet, container: true, transparent: true, locked: true, key: key, fixed: true, at: study}
  biscuit: {name: ship's biscuit, edible: true, description: Trafalgar issue., at: cabinet}
