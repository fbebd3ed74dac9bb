# An exit is tested before the player steps down, so it can ask what the player is on.
title: The Loft Hatch
win: here == "loft"
player: {at: landing}

locations:
  landing:
    name: The Landing
    description: There is a hatch in the ceiling.
    exits:
      up:
        to: loft
        if: player.holder == "stool"
        blocked: You are a foot too short.
  loft:
    name: The Loft

items:
  cupboard: {name: cupboard, container: true, openable: true, enterable: true, fixed: true, at: landing}
  stool: {name: stool, enterable: true, at: cupboard}
  sofa: {name: sofa, enterable: true, fixed: true, at: landing}
