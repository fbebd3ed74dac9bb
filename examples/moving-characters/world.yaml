# A character's `on_turn` runs wherever it is. `std:movement` has `patrol`, `wander` and `follow_player`.
title: The Lost Lamb
scripts: [std:movement]
win: characters.lamb.location == "fold"
player: {name: Peep, at: fold}

locations:
  fold:
    name: The Fold
    description: Ninety-nine sheep, all looking smug.
    exits: {north: lane}
  lane:
    name: The Lane
    description: Wool on the brambles points north.
    exits: {north: hill, south: fold}
  hill:
    name: The Hill
    description: From here you can see the fold quite plainly. So could the lamb.
    exits: {south: lane}

characters:
  farmer:
    name: farmer
    greeting: '"Have you tried talking to it?"'
    at: lane
    on_turn: patrol(["lane", "fold"])
  lamb:
    name: lamb
    greeting: It decides that you are its mother.
    at: hill
    props: {found: false}
    after:
      talk: me.found = true
    on_turn: if me.found { follow_player(); }
