# The lower cave: Bedquilt, and all that lies around it.
locations:
  dirty_passage:
    kind: deep
    name: The Dirty Passage
    description: >-
      Everything here comes off on you. The way is roomy to the west and mean to the east, and
      there is a hole overhead.
    exits:
      east: small_pit_brink
      west: dusty_room
      up: low_passage
      bedquilt: {to: bedquilt, hidden: true}

  small_pit_brink:
    kind: deep
    name: Above a Small Pit
    description: The crawl from the west ends at a tidy little pit, with handholds just where you would have put them.
    exits:
      west: dirty_passage
      down: small_pit
      climb: {to: small_pit, hidden: true}

  small_pit:
    kind: deep
    name: The Small Pit
    description: A stream comes in by one slot, crosses your boots, and leaves by another.
    exits:
      up: small_pit_brink
      out: small_pit_brink
      climb: {to: small_pit_brink, hidden: true}

  dusty_room:
    kind: deep
    name: The Dusty Room
    description: >-
      Boulders stand about under dust, like furniture in a shut house. A passage goes east, and
      a wide hole goes down.
    exits:
      east: dirty_passage
      down: junction
      bedquilt: {to: bedquilt, hidden: true}

  junction:
    kind: deep
    name: The Complex Junction
    description: >-
      Two crawls, from north and east, pool their resources and go west as a passage you can
      stand in. There is a room overhead. The air is damp, and tastes faintly of salt.
    brief: Four ways meet in the damp.
    exits:
      north: shell_room
      east: anteroom
      west: bedquilt
      up: dusty_room
      climb: {to: dusty_room, hidden: true}
      bedquilt: {to: bedquilt, hidden: true}
      shell: {to: shell_room, hidden: true}

  shell_room:
    kind: deep
    name: The Shell Room
    description: >-
      This was a sea bed once, and its inhabitants are still here, in the walls. Slopes lead
      up and down, and a crawl goes south.
    exits:
      up: arched_hall
      down: ragged_corridor
      south:
        - if: player.has("clam") || player.has("oyster")
          blocked: The crawl will take you or five feet of shellfish, but not both.
        - to: junction
    scenery:
      fossils/inhabitants: Thousands of them, all waiting for the tide.

  arched_hall:
    kind: deep
    name: The Arched Hall
    description: >-
      A tunnel of coral used to go on from here, until its roof came in. You can smell the sea
      through the rubble.
    exits: {down: shell_room, out: shell_room}
    scenery:
      coral/rubble/tunnel: It would take a hundred dwarves a year.

  ragged_corridor:
    kind: deep
    name: The Ragged Corridor
    description: The walls pluck at your sleeves all the way down this slope. Anything round would roll a long way.
    exits: {up: shell_room, down: cul_de_sac}

  cul_de_sac:
    kind: deep
    name: The Cul-de-Sac
    description: The slope ends in a pocket, where whatever rolls down it stays.
    exits:
      up: ragged_corridor
      out: ragged_corridor
      shell: {to: shell_room, hidden: true}

  anteroom:
    kind: deep
    name: The Anteroom
    description: >-
      Somebody has been digging here lately. Small ways lead west and up, and a large one east,
      under a sign that hangs from nothing at all.
    exits: {east: witts_end, west: bedquilt, up: junction}

  witts_end:
    kind: deep
    name: Witt's End
    description: >-
      A building site, with the builders at lunch. There are passages in every direction, and
      each looks promising.
    exits:
      north: &at_a_loss
        - {chance: 95, to: witts_end, say: "${lost_in_the_holes()}"}
        - to: anteroom
      south: *at_a_loss
      east: *at_a_loss
      northeast: *at_a_loss
      northwest: *at_a_loss
      southeast: *at_a_loss
      southwest: *at_a_loss
      up: *at_a_loss
      down: *at_a_loss
      west: {blocked: The way you came in has fallen down behind you. Try any of the others.}
    brief: Every direction still looks promising.
    after:
      drop: if noun == "magazine" { player.score += 1; }
      take: if noun == "magazine" { player.score -= 1; }

  bedquilt:
    kind: deep
    name: Bedquilt
    description: >-
      A long gallery runs east and west, so riddled with holes that it is more stitching than
      cloth. Those to the north and south, above and below, might go anywhere.
    brief: East and west are certain. The rest is luck.
    exits:
      east: junction
      west: cheese_room
      slab: {to: slab_room, hidden: true}
      north:
        - {chance: 50, to: bedquilt, say: "${lost_in_the_holes()}"}
        - {chance: 75, to: large_low_room}
        - to: three_canyons
      south:
        - {chance: 65, to: bedquilt, say: "${lost_in_the_holes()}"}
        - to: slab_room
      up:
        - {chance: 60, to: bedquilt, say: "${lost_in_the_holes()}"}
        - {chance: 70, to: high_canyon}
        - to: dusty_room
      down:
        - {chance: 65, to: bedquilt, say: "${lost_in_the_holes()}"}
        - to: anteroom
    scenery:
      holes/hole: Several have your footprints coming out of them.

  cheese_room:
    kind: deep
    name: The Swiss Cheese Room
    description: >-
      The walls are mostly holes, with a rind of rock. Those to the east, west and northeast are
      big enough to trust. Those to the northwest and south may take a few tries.
    brief: Holes, with a little rock between them.
    exits:
      east: soft_room
      west: twopit_east
      northeast: bedquilt
      oriental: {to: oriental_room, hidden: true}
      northwest:
        - {chance: 50, to: cheese_room, say: "${lost_in_the_holes()}"}
        - to: oriental_room
      south:
        - {chance: 80, to: cheese_room, say: "${lost_in_the_holes()}"}
        - to: tall_canyon
    scenery:
      holes/hole/rind: You would not care to meet the mouse.

  soft_room:
    kind: deep
    name: The Soft Room
    description: Carpet underfoot, curtains all round, and moss above. Your footsteps stay outside.
    exits: {west: cheese_room, out: cheese_room}
    scenery:
      carpet/curtains/moss: You could drop anything here, and never hear it land.

  oriental_room:
    kind: deep
    name: The Oriental Room
    description: >-
      Cranes and mountains were brushed on these walls a very long time ago. A ramp rises
      north, a passage goes southeast, and a crawl west.
    brief: The painted cranes have not moved.
    exits:
      north: misty_cavern
      west: large_low_room
      southeast: cheese_room
      up: {to: misty_cavern, hidden: true}
    scenery:
      drawings/paintings/cranes/mountains: Six strokes to a crane, and none of them wasted.

  misty_cavern:
    kind: deep
    name: The Misty Cavern
    description: >-
      A path bends from south to west round the rim of a gulf. Somewhere under the mist,
      something is having a bath.
    exits: {south: oriental_room, west: alcove}

  alcove:
    kind: deep
    name: The Alcove
    description: >-
      The path from the northwest ends at a slot in the east wall, with a green glow at the far
      end. You might just get through, if you breathed out and carried nothing.
    brief: The slot in the east wall glows green.
    exits:
      northwest: misty_cavern
      east: &squeeze
        to: plover_room
        if: player.items.all(|thing| thing == "emerald")
        blocked: You fit, or your luggage does. You will have to put things down.
    scenery:
      slot/tunnel/glow: It has been polished by other people's ribs.

  plover_room:
    kind: remote
    name: The Plover Room
    dark: false
    description: >-
      The rock itself gives off a green light, so that you seem to be standing in a bottle.
      The slot is west, and a very black corridor goes northeast.
    brief: Everything is green, including you.
    exits:
      northeast: dark_room
      west: {<<: *squeeze, to: alcove}
      out: {<<: *squeeze, to: alcove}
      plover: {to: y2, hidden: true, say: The world blinks.}
    before:
      go: leave_the_emerald()

  dark_room:
    kind: remote
    name: The Dark Room
    description: >-
      No light has ever been in here before, and the room does not seem to know where to look.
      The way out is south.
    exits: {south: plover_room, out: plover_room}
    # Whoever knows that the pyramid is here can find it by touch.
    in_reach: if me.has("pyramid") { items.pyramid }

  twopit_east:
    kind: deep
    name: The Twopit Room, East
    description: >-
      A path runs east and west along the edge of two pits. Flakes of fallen roof make
      a stairway down into the nearer one.
    exits: {east: cheese_room, west: twopit_west, down: east_pit}

  east_pit:
    kind: deep
    name: The East Pit
    description: The rock sweats oil here, and it has gathered in a pool.
    exits: {up: twopit_east, out: twopit_east}

  twopit_west:
    kind: deep
    name: The Twopit Room, West
    description: The western pit is just below you. High in the wall over it is a large hole, with no way up to it.
    exits: {east: twopit_east, west: slab_room, down: west_pit}
    scenery:
      hole: You would need a ladder, or something that could grow into one.

  west_pit:
    kind: deep
    name: The West Pit
    description: The floor of this pit is good black soil. Four or five storeys up, there is a hole in the wall.
    exits:
      up: twopit_west
      out: twopit_west
      climb:
        - if: items.plant.height == 0
          blocked: The plant would not bear a beetle.
        - if: items.plant.height == 1
          to: twopit_west
          say: The beanstalk gets you as far as the rim of the pit.
          hidden: true
        - to: narrow_corridor
          say: You go up the beanstalk hand over hand, and step off into the hole.
          hidden: true
    scenery:
      hole/soil: The hole is well out of reach. The soil is very dry.

  narrow_corridor:
    kind: deep
    name: The Narrow Corridor
    description: A thin corridor runs away west. Its east end is a hole in the wall of a pit, and is full of leaves.
    exits:
      east: west_pit
      west: giant_room
      down: {to: west_pit, hidden: true}
      climb: {to: west_pit, hidden: true}
    before:
      jump: die("There was a perfectly good beanstalk.")

  giant_room:
    kind: deep
    name: The Giant Room
    description: >-
      If there is a ceiling, your light has not heard of it. Passages like railway tunnels go
      north and east, and a mousehole south. On the wall, in letters taller than you, someone
      has been practising: FEE FIE FOE FOO.
    brief: FEE FIE FOE FOO, says the wall.
    exits: {north: immense_passage, south: narrow_corridor, east: cave_in}
    scenery:
      letters/writing/inscription: Four words, well spaced, as if to be said one at a time.

  cave_in:
    kind: deep
    name: The Cave-In
    description: The roof has come down, and not long ago. Perhaps somebody stamped.
    exits: {south: giant_room, out: giant_room}

  immense_passage:
    kind: deep
    name: The Immense Passage
    description: You walk up the middle of this passage like an ant up an aisle. The Giant Room is south.
    exits:
      south: giant_room
      north: {to: waterfall, door: iron_door}

  waterfall:
    kind: deep
    name: The Waterfall
    description: >-
      A stream leaps out of the dark, breaks into sparks in your light, and goes roaring down a
      whirlpool in the floor. It has done this all along, for nobody. Ways lead south and west.
    brief: The waterfall is still performing.
    exits:
      south: immense_passage
      west: incline
      out: immense_passage
      giant: {to: giant_room, hidden: true}
    scenery:
      waterfall/whirlpool/sparks: You could watch it until the lamp ran out.

  incline:
    kind: deep
    name: The Chute
    description: >-
      A smooth chute drops into a big room below. It is plainly a one-way arrangement. The
      passage goes back north.
    exits:
      north: waterfall
      down: large_low_room
      climb: {to: large_low_room, hidden: true}

  large_low_room:
    kind: deep
    name: The Large Low Room
    description: There is an acre of floor here, and about four feet of air. Crawls go north, southeast and southwest.
    exits:
      north: blind_crawl
      southeast: oriental_room
      southwest: winding_corridor
      bedquilt: {to: bedquilt, hidden: true}
      oriental: {to: oriental_room, hidden: true}

  blind_crawl:
    kind: deep
    name: A Blind Crawl
    description: You come to the end of the crawl, nose first.
    exits: {south: large_low_room, out: large_low_room}

  slab_room:
    kind: deep
    name: The Slab Room
    description: >-
      The ceiling of this round room fell in one piece, and is now the floor. Small ways go
      north and south between the boulders, and you could climb to a gap overhead.
    exits:
      north: bedquilt
      south: twopit_west
      up: long_canyon
      climb: {to: long_canyon, hidden: true}
    scenery:
      slab/boulders: You try not to wonder what is under it.

  tall_canyon:
    kind: deep
    name: The Tall Canyon
    description: The canyon runs east and west, all height and no width. A short crawl goes north.
    exits: {north: cheese_room, east: wide_place, west: boulder_choke}

  boulder_choke:
    kind: deep
    name: The Boulder Choke
    description: Boulders have filled the canyon to the top. The way back is south.
    exits: {south: tall_canyon}

  wide_place:
    kind: deep
    name: A Wide Place
    description: For a yard or two, this canyon lets you face the way you are going. It runs north and south.
    exits: {north: tall_canyon, south: tight_place}

  tight_place:
    kind: deep
    name: A Tight Place
    description: The canyon carries on south, but not with you in it.
    exits: {north: wide_place}

items:
  sign:
    kind: scenery
    name: sign
    at: anteroom
    description: &warning It says, "WITT AND SONS, CAVE BUILDERS. Unfinished past here. No claims entertained."
    text: *warning
  magazine:
    name: magazine
    aliases: [spelunker today, spelunker, issue, magazines]
    at: anteroom
    initial: Somebody has dropped this month's Spelunker Today.
    description: It is all in Dwarvish, but for the address label.
    text: The label says, "Deliver to the works, Witt's End."
  clam:
    name: giant clam
    aliases: [shellfish]
    at: shell_room
    initial: A giant clam sits in the middle of the floor, saying nothing with great force.
    description: Five feet across. Fingers will not open it, but something long, strong and pronged might.
    before:
      open: prise_clam()
      open_with: prise_clam()
      unlock: prise_clam()
      pry: prise_clam()
      fight: refuse("It has been ignoring worse than you since the Cretaceous.")
  oyster:
    name: giant oyster
    aliases: [shellfish, clam]
    description: On reflection it was an oyster all along. It has nothing further to declare.
    before:
      open: refuse("It has given all that it is going to.")
  pillow:
    name: velvet pillow
    aliases: [cushion]
    at: soft_room
    description: Plump and purple, and made for setting something down on.
  tablet:
    name: stone tablet
    at: dark_room
    fixed: true
    description: &greeting It is carved with the words, "WELL LIT, WHOEVER YOU ARE."
    text: *greeting
  oil_pool:
    kind: source
    name: pool of oil
    aliases: [oil]
    at: east_pit
    description: Your reflection looks back, in rainbow colours.
    props: {liquid: oil}
  plant:
    name: plant
    aliases: [beanstalk, stalk, bean, seedling]
    at: west_pit
    fixed: true
    props: {height: 0}
    in_room: ${plant_outlook()}
    description: Some kind of bean, and an ambitious one.
    before:
      climb: instead("go", "climb")
      take: refuse("Its roots go down to the centre of the earth, and are holding on to something.")
  iron_door:
    kind: door
    name: iron door
    aliases: [hinges, rust]
    description: As tall as a church. Its hinges are ${if me.open { "dripping with oil" } else { "two solid lumps of rust" }}.
    before:
      open: if !me.open { refuse("The hinges have rusted solid."); }
      close: if me.open { refuse("After all that trouble, you leave it open."); }
