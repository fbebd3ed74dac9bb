# Above ground. A hidden exit is a word that old hands type, and that no list needs to show.
locations:
  road:
    kind: outdoors
    name: By the Well House
    description: >-
      The road gives out here, at the door of a squat brick building. A stream slips
      from under its wall and hurries off south, and the forest stands close on every
      side, like a crowd at an accident.
    brief: The building is east, and the stream runs south.
    exits:
      north: forest1
      south: valley
      east: well_house
      west: hill
      up: {to: hill, hidden: true}
      down: {to: valley, hidden: true}
      in: {to: well_house, hidden: true}
      building: {to: well_house, hidden: true}
      downstream: {to: valley, hidden: true}
      depression: {to: depression, hidden: true}

  well_house:
    kind: outdoors
    name: The Well House
    description: >-
      One cool room, built to keep the leaves out of a spring. The floor is dry and the
      door is stout. If you ever owned anything valuable, this is where you would leave it.
    brief: The spring mutters to itself in the corner.
    exits:
      west: road
      out: road
      xyzzy: {to: debris_room, hidden: true, say: The world blinks.}
      plugh: {to: y2, hidden: true, say: The world blinks.}
      downstream: {blocked: The stream leaves by two drainpipes. You had better use the door.}
    after:
      drop: bank(noun)
      take: withdraw(noun)
    scenery:
      stout door: It has no lock. Nobody round here steals from a well house.
      drainpipes/pipes: Each would just admit your hat.

  hill:
    kind: outdoors
    name: The Hill
    description: >-
      The road heaves itself over a rise, with trees to north and south. Down to the east
      you can make out a brick chimney.
    exits: {north: forest20, south: forest13, east: road, west: road_end}

  road_end:
    kind: outdoors
    name: The Road's End
    description: Whoever was building the road from the east got this far, looked at the trees, and went home.
    exits:
      north: forest21
      south: forest14
      east: hill
      west: forest15
      up: {to: hill, hidden: true}
      building: {to: road, hidden: true}

  valley:
    kind: outdoors
    name: The Valley
    description: The stream clatters southward over its stones, between two banks of forest.
    exits:
      north: road
      south: slit
      east: forest6
      west: forest12
      down: {to: slit, hidden: true}
      upstream: {to: road, hidden: true}
      downstream: {to: slit, hidden: true}
      depression: {to: depression, hidden: true}

  slit:
    kind: outdoors
    name: The Slit
    description: >-
      The whole stream posts itself through a slot in the rock, and is gone. Its bed
      carries on south without it, as dry as a biscuit.
    exits:
      north: valley
      south: depression
      east: forest6
      west: forest10
      building: {to: road, hidden: true}
      upstream: {to: valley, hidden: true}
      downstream: {to: depression, hidden: true}
      down: &letterbox {blocked: You would need to be two inches thick.}
      in: *letterbox
    scenery:
      slit/slot: All that water must be going somewhere large.

  depression:
    kind: outdoors
    name: The Depression
    description: >-
      The dry bed comes down from the north into a hollow of bare earth, deeper than a
      house. Somebody has gone to the trouble of bringing concrete out here.
    brief: A bare hollow in the forest.
    exits:
      north: slit
      south: forest10
      east: forest7
      west: forest9
      building: {to: road, hidden: true}
      upstream: {to: slit, hidden: true}
      down: &through_grate {to: below_grate, door: grate}
      in: {<<: *through_grate, hidden: true}
    scenery:
      concrete/earth/hollow: It holds the grate, and means to go on holding it.

  cliff:
    kind: outdoors
    name: The Cliff
    description: >-
      The trees stop, and a pace later so does the ground. Far off to the west, a scrap of
      ledge clings to the other wall of the gorge. The forest is south and east.
    exits:
      south: forest17
      east: forest19
      fly:
        to: ledge
        if: items.rug.hovering
        blocked: You have nothing airworthy.
        say: You kneel on the rug. It takes a breath, and slides out over nothing at all.
        hidden: true
    before:
      go: bring_the_rug()
      jump: die("It is a long way to the ledge, and much farther to the bottom.")
    scenery:
      ledge/gorge: Something on the ledge winks blue. Only a bird could get there.

  ledge:
    kind: outdoors
    name: The Ledge
    description: >-
      A shelf the size of a door, with sheer rock above and below. Across the gorge, the forest
      looks like home.
    exits:
      fly: {to: cliff, say: You keep your eyes shut until you smell trees.}
    before:
      go: bring_the_rug()
      jump: die("You have time to think of the rug.")

  # The forest's paths bend, so that few of them lead back the way they came.
  forest1: {kind: forest, exits: {north: forest2, south: forest3, east: road, west: forest13}}
  forest2: {kind: forest, exits: {north: forest3, south: forest18, east: forest1, west: forest19}}
  forest3: {kind: forest, exits: {north: forest2, south: forest1, east: forest4, west: forest4}}
  forest4: {kind: forest, exits: {north: forest3, south: forest5, east: forest3, west: forest5}}
  forest5: {kind: forest, exits: {north: forest4, south: forest6, east: forest4, west: forest7}}
  forest6: {kind: forest, exits: {north: valley, south: slit, east: forest5, west: forest7}}
  forest7: {kind: forest, exits: {north: depression, south: forest8, east: forest5, west: forest6}}
  forest8: {kind: forest, exits: {north: forest22, south: forest7, east: forest9, west: forest11}}
  forest9: {kind: forest, exits: {north: forest10, south: depression, east: forest11, west: forest8}}
  forest10: {kind: forest, exits: {north: forest9, south: depression, east: slit, west: forest11}}
  forest11: {kind: forest, exits: {north: forest22, south: forest9, east: forest10, west: forest8}}
  forest12: {kind: forest, exits: {north: forest22, south: valley, east: forest13, west: forest14}}
  forest13: {kind: forest, exits: {north: forest20, south: hill, east: forest1, west: forest12}}
  forest14: {kind: forest, exits: {north: forest15, south: forest12, east: road_end, west: forest16}}
  forest15: {kind: forest, exits: {north: road_end, south: forest14, east: forest16, west: forest22}}
  forest16: {kind: forest, exits: {north: forest17, south: forest15, east: forest17, west: forest14}}
  forest17: {kind: forest, exits: {north: cliff, south: forest16, east: forest18, west: forest16}}
  forest18: {kind: forest, exits: {north: forest2, south: forest21, east: forest19, west: forest17}}
  forest19: {kind: forest, exits: {north: cliff, south: forest20, east: forest2, west: forest18}}
  forest20: {kind: forest, exits: {north: forest19, south: forest13, east: hill, west: forest21}}
  forest21: {kind: forest, exits: {north: forest18, south: forest21, east: forest20, west: road_end}}
  forest22: {kind: forest, exits: {north: forest15, south: forest12, east: forest8, west: forest11}}

items:
  keys:
    name: ring of keys
    aliases: [keys, key]
    at: well_house
    description: One is steel, and one is small and golden. The rest are there for company.
  lamp:
    name: brass lamp
    aliases: [lantern]
    at: well_house
    light: true
    switchable: true
    props: {power_left: 330}
    description: An electric lamp, dented by earlier owners. ${lamp_outlook()}
    before:
      switch_on: if me.power_left == 0 { refuse("The switch clicks. The batteries have nothing to add."); }
      rub: done("It is shinier now, and still only a lamp. The idea is sound, though.")
  food:
    name: packed lunch
    aliases: [food, rations, sandwiches]
    at: well_house
    edible: true
    description: Honey sandwiches, enough for someone much larger than you.
  bottle:
    name: bottle
    at: well_house
    container: true
    description: It holds about a pint.
    before:
      fill: fill_bottle()
      put: if second == me { refuse("The neck is too narrow."); }
      pour: pour_from_bottle()
      drink: if me.has("water") { instead("drink", items.water); }
  water:
    kind: liquid
    name: water
    at: bottle
    description: Clear and very cold.
    before:
      drink: me.move_to(()); done("It makes your teeth ring. The bottle is empty now.")
  oil:
    kind: liquid
    name: oil
    description: Black, slow and slippery.

  stream:
    kind: source
    name: stream
    aliases: [water, spring]
    at: [road, well_house, valley, slit, small_pit, waterfall, south_shore, lake_bed, north_shore]
    description: Cold, clean, and in a hurry.
    props: {liquid: water}
    before:
      drink: done("You drink from your hands. It tastes of limestone.")
      listen: done("It is talking, but not to you.")
  brick_building:
    kind: scenery
    name: brick building
    aliases: [well house, house, door]
    at: road
    description: A well house, with the door on the latch.
    before:
      go: instead("go", "in")
  trees:
    kind: scenery
    name: trees
    plural: true
    aliases: [tree, forest, leaves]
    at: [forest, road, hill, road_end, valley, slit, depression, cliff]
    description: Oak and maple, mostly. You feel that you have met some of them before.
  ground:
    kind: scenery
    name: ground
    aliases: [road, path, rock, floor]
    at: outdoors
    description: It sounds ever so slightly hollow.
  grate:
    kind: door
    name: steel grate
    locked: true
    key: keys
    description: A yard square. Cool air comes up through the bars, smelling of wet stone.

  rabbit_foot:
    name: leporine appendage
    aliases: [rabbit's foot, rabbit foot, foot]
    at: forest22
    initial: Somebody has left a leporine appendage on a stump.
    description: A rabbit's foot, in plain words. It may be luckier for you than it was for the rabbit.
  urn:
    name: urn
    aliases: [wick]
    at: cliff
    fixed: true
    props: {oiled: false, burning: false}
    in_room: A little urn is sunk to its shoulders in the rock${if me.burning { ", wearing a flame" } else { "" }}.
    description: It has a spout and a wick, like a lamp in an old story. It is ${if me.oiled { "full of oil" } else { "dry" }}.
    before:
      fill: pour_from_bottle()
      light: light_urn()
      burn: light_urn()
      extinguish: if me.burning { me.burning = false; done("You pinch out the wick."); }
      rub: rub_urn()
  socket:
    name: socket
    aliases: [cavity, hollow]
    container: true
    capacity: 1
    fixed: true
    in_room: Where the urn stood there is a socket in the rock, the size of a large gem.
    description: Three faint circles are cut beside it, one above another, like a traffic signal.
    before:
      put: if !noun.is_a("gem") { refuse("It was cut to take a gem."); }
    after:
      put: signal_the_rug(noun)
