# The troll's bridge, and the hot country beyond it.
locations:
  winding_corridor:
    kind: deep
    name: The Winding Corridor
    description: The corridor goes up and down in long coils, like the inside of a snail.
    exits: {up: near_side, down: large_low_room}

  near_side:
    kind: chasm_side
    name: The Chasm
    description: The floor ends at a chasm, and mist hides whatever is northeast of it. The corridor is southwest.
    exits:
      southwest: winding_corridor
      northeast:
        - if: vars.bridge_fallen
          blocked: The bridge is at the bottom of the chasm.
        - if: |
            !items.troll.hidden
          blocked: The troll spreads his arms. "Toll first."
        - to: far_side
    props: {way_over: northeast}

  far_side:
    kind: chasm_side
    name: Beyond the Chasm
    description: The chasm is southwest of you, and a path goes northeast. The air is drier on this side.
    exits:
      northeast: rumbling_corridor
      fork: {to: fork, hidden: true}
      view: {to: volcano_view, hidden: true}
      barren: {to: den_door, hidden: true}
      southwest:
        - if: vars.bridge_fallen
          blocked: The bridge is at the bottom of the chasm.
        - if: |
            !items.troll.hidden
          blocked: The troll spreads his arms. "That was a single. Returns are extra."
        - to: near_side
    props: {way_over: southwest, haunted: false}

  rumbling_corridor:
    kind: remote
    name: The Rumbling Corridor
    description: The corridor runs east and west. You can feel a low note through the soles of your boots.
    exits:
      east: fork
      west: far_side
      fork: {to: fork, hidden: true}
      view: {to: volcano_view, hidden: true}
      barren: {to: den_door, hidden: true}

  fork:
    kind: remote
    name: The Fork
    description: >-
      The way from the west divides. Northeast is where the rumbling comes from, and southeast
      slopes quietly down.
    exits:
      west: rumbling_corridor
      northeast: warm_junction
      southeast: limestone_passage
      down: {to: limestone_passage, hidden: true}
      view: {to: volcano_view, hidden: true}
      barren: {to: den_door, hidden: true}

  warm_junction:
    kind: remote
    name: The Warm Junction
    description: The rock is as warm as a horse. A roar comes from the north, a crawl goes east, and the fork is south.
    exits: {north: volcano_view, south: fork, east: boulder_chamber}

  volcano_view:
    kind: remote
    name: The Breathtaking View
    dark: false
    description: >-
      You come out on a balcony above the inside of a volcano. Half a mile down, a lake of
      melted rock turns over in its sleep, and throws up gouts the size of haystacks that
      climb, hang, redden and fall. Sparks drift by like snow going home. The roof is hung with
      white alabaster, every spike of it dancing with the shadows of the rest, and off to one
      side a boiling river walks out of the wall and is steam before it lands. There is no
      treasure here and no way on. You stay a good while.
    brief: The volcano is still at it.
    exits:
      south: warm_junction
      out: warm_junction
      fork: {to: fork, hidden: true}
      down: {blocked: You like the view better from here.}
    before:
      jump: die("For a moment, you are part of the view.")
    scenery:
      volcano/lava/lake/sparks/alabaster/river/steam/geyser: Your eyebrows have seen enough.

  boulder_chamber:
    kind: remote
    name: The Oven
    description: Hot boulders fill this little chamber like loaves. The crawl goes back west.
    exits:
      west: warm_junction
      out: warm_junction
      fork: {to: fork, hidden: true}
      view: {to: volcano_view, hidden: true}
    scenery:
      boulders/loaves: Nearly done.

  limestone_passage:
    kind: remote
    name: The Limestone Passage
    description: The passage slopes from north to south, between lumps of dripstone that all look like somebody's uncle.
    exits:
      north: fork
      south: den_door
      up: {to: fork, hidden: true}
      down: {to: den_door, hidden: true}
      view: {to: volcano_view, hidden: true}
    scenery:
      dripstone/lumps/formations: That one is the image of him.

  den_door:
    kind: remote
    name: Outside the Barren Room
    description: A wide doorway opens to the east. Over it, in an unsteady hand, is chalked the one word BEAR.
    exits:
      east: barren_room
      west: limestone_passage
      up: {to: limestone_passage, hidden: true}
      in: {to: barren_room, hidden: true}
      fork: {to: fork, hidden: true}
      view: {to: volcano_view, hidden: true}
    scenery:
      chalk/word/doorway/notice: The R trails off toward the exit.

  barren_room:
    kind: remote
    name: The Barren Room
    description: A big bare room, with a track worn in the dust by years of pacing. The doorway is west.
    exits:
      west: den_door
      out: den_door
      fork: {to: fork, hidden: true}
      view: {to: volcano_view, hidden: true}
    scenery:
      dust/track: It is exactly as long as the chain.

items:
  bridge:
    name: wooden bridge
    aliases: [chasm, planks, sign]
    at: chasm_side
    in_room: |-
      ${if vars.bridge_fallen { "Two frayed ropes hang where the bridge was." }
        else { "A wooden bridge sags across the chasm, beside a sign: PAY THE TROLL." }}
    description: It will take your weight, and not a great deal more.
    text: PAY THE TROLL. Underneath, smaller, it says NO PETS.
    before:
      cross: instead("go", here.way_over)
