# The two mazes. Their kinds give the rooms their names, so most need only their exits.
kinds:
  alike:
    extends: deep
    name: Twisty Little Passages
    description: They go off in several directions, and they are all alike.
  dead_end:
    extends: alike
    name: Dead End
    description: This one does not even twist.
    props: {haunted: false}
  different:
    extends: deep
    name: Little Twisty Passages

locations:
  twisty1: {kind: alike, exits: {north: twisty1, south: twisty4, east: twisty2, west: twisty11, up: mists_end}}
  twisty2: {kind: alike, exits: {south: twisty3, east: twisty4, west: twisty1}}
  twisty3: {kind: alike, exits: {north: dead_end8, south: twisty6, east: twisty2, down: dead_end3}}
  twisty4: {kind: alike, exits: {north: twisty2, south: dead_end2, east: dead_end1, west: twisty1, up: twisty14, down: twisty14}}
  twisty5: {kind: alike, exits: {east: twisty6, west: twisty7}}
  twisty6: {kind: alike, exits: {south: twisty8, east: twisty3, west: twisty5, down: twisty7}}
  twisty7: {kind: alike, exits: {south: twisty9, east: twisty8, west: twisty5, up: twisty6}}
  twisty8: {kind: alike, exits: {north: twisty10, south: twisty8, east: twisty7, west: twisty6, up: twisty9, down: dead_end10}}
  twisty9: {kind: alike, exits: {north: twisty8, south: dead_end4, west: twisty7}}
  twisty10: {kind: alike, exits: {north: twisty10, east: maze_brink, west: twisty8, down: dead_end5}}
  twisty11: {kind: alike, exits: {north: twisty1, south: twisty11, east: dead_end7, west: twisty11}}
  twisty12: {kind: alike, exits: {south: maze_brink, east: twisty13, west: dead_end9}}
  twisty13: {kind: alike, exits: {north: maze_brink, west: twisty12, northwest: pirates_lair}}
  twisty14: {kind: alike, exits: {up: twisty4, down: twisty4}}

  dead_end1: {kind: dead_end, exits: {west: twisty4, out: twisty4}}
  dead_end2: {kind: dead_end, exits: {east: twisty4, out: twisty4}}
  dead_end3: {kind: dead_end, exits: {up: twisty3, out: twisty3}}
  dead_end4: {kind: dead_end, exits: {west: twisty9, out: twisty9}}
  dead_end5: {kind: dead_end, exits: {up: twisty10, out: twisty10}}
  dead_end6: {kind: dead_end, exits: {east: maze_brink, out: maze_brink}}
  dead_end7: {kind: dead_end, exits: {west: twisty11, out: twisty11}}
  dead_end8: {kind: dead_end, exits: {south: twisty3, out: twisty3}}
  dead_end9: {kind: dead_end, exits: {east: twisty12, out: twisty12}}
  dead_end10: {kind: dead_end, exits: {up: twisty8, out: twisty8}}

  maze_brink:
    kind: alike
    name: The Brink
    description: >-
      The maze opens on a pit, with a column of orange stone down one side. You could slide
      down that, for good. Or there is plenty more maze.
    exits:
      north: twisty12
      south: dead_end6
      east: twisty13
      west: twisty10
      down: bird_chamber
      climb: {to: bird_chamber, hidden: true}
    scenery:
      column/orange stone/pit: You have seen that colour before, near the entrance.

  pirates_lair:
    kind: dead_end
    description: This one smells of rum.
    exits: {southeast: twisty13}

  # No two of these are described in quite the same words, which is how to map them.
  winding1:
    kind: different
    description: They wind, narrow and fork, and they are all different.
    exits: {north: winding11, south: winding3, east: winding9, west: winding10, northeast: winding5,
            northwest: winding8, southeast: winding6, southwest: winding4, up: winding7, down: long_hall_west}
  winding2:
    kind: different
    description: They wind, fork and narrow, and they are all different.
    exits: {north: winding4, south: vending_corner, east: winding5, west: winding9, northeast: winding8,
            northwest: winding6, southeast: winding7, southwest: winding3, up: winding11, down: winding10}
  winding3:
    kind: different
    description: They narrow, wind and fork, and they are all different.
    exits: {north: winding10, south: winding11, east: winding2, west: winding1, northeast: winding7,
            northwest: winding5, southeast: winding4, southwest: winding6, up: winding8, down: winding9}
  winding4:
    kind: different
    description: They narrow, fork and wind, and they are all different.
    exits: {north: winding5, south: winding6, east: winding10, west: winding7, northeast: winding9,
            northwest: winding1, southeast: winding2, southwest: winding8, up: winding3, down: winding11}
  winding5:
    kind: different
    description: They fork, wind and narrow, and they are all different.
    exits: {north: winding9, south: winding2, east: winding8, west: winding4, northeast: winding6,
            northwest: winding10, southeast: winding11, southwest: winding7, up: winding1, down: winding3}
  winding6:
    kind: different
    description: They fork, narrow and wind, and they are all different.
    exits: {north: winding3, south: winding9, east: winding7, west: winding11, northeast: winding1,
            northwest: winding4, southeast: winding5, southwest: winding2, up: winding10, down: winding8}
  winding7:
    kind: different
    description: They wind, dip and fork, and they are all different.
    exits: {north: winding1, south: winding5, east: winding6, west: winding8, northeast: winding10,
            northwest: winding11, southeast: winding3, southwest: winding9, up: winding2, down: winding4}
  winding8:
    kind: different
    description: They dip, wind and narrow, and they are all different.
    exits: {north: winding2, south: winding7, east: winding1, west: winding3, northeast: winding11,
            northwest: winding9, southeast: winding10, southwest: winding5, up: winding4, down: winding6}
  winding9:
    kind: different
    description: They fork, dip and wind, and they are all different.
    exits: {north: winding8, south: winding4, east: winding11, west: winding2, northeast: winding3,
            northwest: winding7, southeast: winding1, southwest: winding10, up: winding6, down: winding5}
  winding10:
    kind: different
    description: They narrow, dip and fork, and they are all different.
    exits: {north: winding7, south: winding8, east: winding3, west: winding6, northeast: winding4,
            northwest: winding2, southeast: winding9, southwest: winding11, up: winding5, down: winding1}
  winding11:
    kind: different
    description: They dip, fork and narrow, and they are all different.
    exits: {north: winding6, south: winding10, east: winding4, west: winding5, northeast: winding2,
            northwest: winding3, southeast: winding8, southwest: winding1, up: winding9, down: winding7}

  vending_corner:
    kind: deep
    name: The Vending Corner
    description: The maze ends in a nook, with a strip of linoleum.
    exits:
      north: winding2
      out: winding2
      south: {to: hewn_corridor, if: items.machine.swung}
    scenery:
      linoleum: Scuffed in a quarter circle, in front of the machine.

  hewn_corridor:
    kind: deep
    name: The Hewn Corridor
    description: Somebody chopped this corridor north and south through the rock, apparently with a club.
    exits: {north: vending_corner, south: ogres_hall}

  ogres_hall:
    kind: deep
    name: The Ogre's Hall
    description: A big, frowsty room, with openings west and north. The walls are chipped all over, as if by knives.
    exits:
      west: hewn_corridor
      north:
        to: storeroom
        if: items.ogre.location == ()
        blocked: The ogre puts one finger on your chest and walks you backward.

  storeroom:
    kind: deep
    name: The Storeroom
    description: The ogre kept his good things in here. There was only ever the one.
    exits: {south: ogres_hall, out: ogres_hall}

items:
  machine:
    name: vending machine
    at: vending_corner
    fixed: true
    props: {swung: false}
    in_room: |-
      A vending machine ${if me.swung { "stands out from the wall, with a passage behind it" }
        else { "hums against the south wall" }}.
    description: It offers batteries to anyone who drops coins here. The side is dented, at about the height of a fist.
    text: LAMP FAILING? FRESH BATTERIES. COINS ONLY. DO NOT STRIKE THE MACHINE.
    before:
      fight: thump_machine()
      strike: thump_machine()
      kick: thump_machine()
      put: if noun == "coins" { spend_coins(); }
  batteries:
    name: batteries
    plural: true
    article: some
    aliases: [battery]
    description: Keep them by the lamp, and you will change them when the time comes.
  scrawl:
    name: scrawl
    aliases: [message]
    fixed: true
    in_room: 'Somebody has scrawled on the linoleum: "Wrong maze, matey."'
    description: It is signed with a skull and two bones.
    text: Wrong maze, matey.
