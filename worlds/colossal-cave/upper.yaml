# From the grate to the Mountain King's Hall, and the rooms around it.
locations:
  below_grate:
    kind: underground
    name: Below the Grate
    dark: false
    description: Daylight falls in squares on the floor of a cramped cell. The only way on is west, on your knees.
    exits:
      west: cobble_crawl
      in: {to: cobble_crawl, hidden: true}
      pit: {to: pit_top, hidden: true}
      debris: {to: debris_room, hidden: true}
      up: &up_through_grate {to: depression, door: grate}
      out: {<<: *up_through_grate, hidden: true}

  cobble_crawl:
    kind: underground
    name: The Cobble Crawl
    dark: false
    description: Every cobble in this low tunnel has a word with your knees. The last of the daylight lies to the east.
    exits:
      east: below_grate
      west: debris_room
      out: below_grate
      in: {to: debris_room, hidden: true}
      debris: {to: debris_room, hidden: true}
      pit: {to: pit_top, hidden: true}
    scenery:
      cobbles/cobble: Rounded by a river that has since moved out.

  debris_room:
    kind: underground
    name: The Debris Room
    description: >-
      Everything that the floods ever stole has fetched up here, in a bank of sticks and
      mud. A finger has written in it: XYZZY. The cobbles are east, and a canyon climbs west.
    brief: The mud still says XYZZY.
    exits:
      east: cobble_crawl
      west: awkward_canyon
      up: {to: awkward_canyon, hidden: true}
      in: {to: awkward_canyon, hidden: true}
      entrance: {to: below_grate, hidden: true}
      pit: {to: pit_top, hidden: true}
      xyzzy: {to: well_house, hidden: true, say: The world blinks.}
      depression: &to_depression {to: depression, if: items.grate.open, blocked: The grate is shut., hidden: true}

  awkward_canyon:
    kind: underground
    name: The Awkward Canyon
    description: The canyon tilts up to the west, and leans as well, so that you go along it like a sofa on a staircase.
    exits:
      east: debris_room
      west: bird_chamber
      up: {to: bird_chamber, hidden: true}
      down: {to: debris_room, hidden: true}
      in: {to: bird_chamber, hidden: true}
      entrance: {to: below_grate, hidden: true}
      debris: {to: debris_room, hidden: true}
      pit: {to: pit_top, hidden: true}
      depression: *to_depression

  bird_chamber:
    kind: underground
    name: The Orange Chamber
    description: >-
      Stone the colour of marmalade has poured down these tall walls for a million years,
      and has nearly reached the floor. There are ways east and west.
    brief: The orange stone is still pouring.
    exits:
      east: awkward_canyon
      west: pit_top
      entrance: {to: below_grate, hidden: true}
      debris: {to: debris_room, hidden: true}
      pit: {to: pit_top, hidden: true}
      depression: *to_depression
    scenery:
      orange stone/marmalade/column: It looks sticky, and is not.

  pit_top:
    kind: underground
    name: The Top of the Steps
    description: >-
      The passage from the east ends at a pit, where rough steps go down into a slow
      breath of mist. A crack runs on westward, and something green glints far inside it.
    brief: Steps go down into the mist.
    exits:
      east: bird_chamber
      entrance: {to: below_grate, hidden: true}
      debris: {to: debris_room, hidden: true}
      down: hall_of_mists
      west: {blocked: The crack would do for a sparrow. It will not do for you.}
      depression: *to_depression
    before:
      go: |
        if direction == "down" && player.has("gold") {
            die("The gold takes the steps faster than you do, and you hold on.");
        }
    scenery:
      crack/glint: |-
        ${if items.necklace.location == () { "Only something small and badly startled would go in there." }
          else { "There is nothing in it now." }}

  hall_of_mists:
    kind: deep
    name: The Hall of Mists
    description: >-
      The walls fall back and your light gives up. A hall runs west for longer than you can
      see, and mist walks about in it like guests who have not been introduced. Steps climb
      to the dome overhead, a broad stair descends to the north, and there is a low opening south.
    brief: The mist makes room for you.
    exits:
      north: kings_hall
      south: nugget_room
      west: east_bank
      down: {to: kings_hall, hidden: true}
      y2: {to: jumble, hidden: true}
      up: &up_the_dome
        to: pit_top
        if: |
          !player.has("gold")
        blocked: With all that gold, you cannot so much as reach the second step.
      east: {<<: *up_the_dome, hidden: true}
    scenery:
      broad stair/staircase/stairs/dome: Cut for a procession. A cold wind is coming up it.

  nugget_room:
    kind: deep
    name: The Low Room
    description: You stoop into a side room. A note has been pinned to the wall, at some cost in pins.
    exits: {north: hall_of_mists, out: hall_of_mists}

  east_bank:
    kind: deep
    name: East of the Fissure
    description: >-
      A fissure cuts the hall from wall to wall, brimming with mist. The floor resumes a good
      way to the west.
    exits:
      east: hall_of_mists
      west: &bridge_west {to: west_bank, if: vars.crystal_bridge, blocked: The fissure is much too wide.}
      cross: {<<: *bridge_west, hidden: true}
    before:
      jump: jump_the_fissure()

  west_bank:
    kind: deep
    name: West of the Fissure
    description: The fissure lies east of you. The hall goes on west, and a flat crawl slides away north.
    exits:
      west: mists_end
      north: {to: mists_end, say: You wriggle along behind the wall of the hall.}
      east: &bridge_east {to: east_bank, if: vars.crystal_bridge, blocked: The fissure is much too wide.}
      cross: {<<: *bridge_east, hidden: true}
    before:
      jump: jump_the_fissure()

  mists_end:
    kind: deep
    name: The End of the Mists
    description: >-
      The great hall dwindles to a pair of crawls, west and north. In the south wall, at the
      height of your hat, is a twisty little passage. It looks harmless.
    brief: The hall ends here.
    exits:
      south: twisty1
      east: west_bank
      west: long_hall_east
      up: {to: twisty1, hidden: true}
      climb: {to: twisty1, hidden: true}
      north: {to: west_bank, say: You wriggle along behind the wall of the hall.}

  long_hall_east:
    kind: deep
    name: The Long Hall, East
    description: >-
      A hall sets off westward with nothing whatever in it. A crawl rises east, and a round hole
      slopes down to the north.
    exits:
      north: crossover
      east: mists_end
      west: long_hall_west
      up: {to: mists_end, hidden: true}
      down: {to: crossover, hidden: true}

  long_hall_west:
    kind: deep
    name: The Long Hall, West
    description: The hall, having had no ideas since its east end, runs into a thin passage going north and south.
    exits: {north: crossover, south: winding1, east: long_hall_east}

  crossover:
    kind: deep
    name: The Crossover
    description: A high passage steps over a low one here, and you may have any of their four ends.
    exits: {north: blind_passage, south: long_hall_west, east: west_chamber, west: long_hall_east}

  blind_passage:
    kind: deep
    name: A Blind Passage
    description: The passage thinks better of it.
    exits: {south: crossover, out: crossover}

  kings_hall:
    kind: deep
    name: The Mountain King's Hall
    description: >-
      The pillars grew here by themselves, and the King is out. Doorways open north, south
      and west, and the broad stair goes up to the east. The shadows are deepest in the southwest.
    brief: The King is still out.
    exits:
      east: hall_of_mists
      up: {to: hall_of_mists, hidden: true}
      secret: {to: canyon_crossing, hidden: true}
      north: &past_the_snake
        to: low_passage
        if: items.snake.location == ()
        blocked: The snake pours itself across your path.
      south: {<<: *past_the_snake, to: south_chamber}
      west: {<<: *past_the_snake, to: west_chamber}
      southwest:
        - {chance: 35, to: canyon_crossing}
        - {<<: *past_the_snake, to: canyon_crossing}
    scenery:
      pillars/doorways/shadows: Very grand, in a damp way.

  south_chamber:
    kind: deep
    name: The South Chamber
    description: A snug recess off the hall. It might have been the Queen's dressing room.
    exits: {north: kings_hall, out: kings_hall}

  west_chamber:
    kind: deep
    name: The West Chamber
    description: The King did his counting here, by the look of the ledges. A passage rises to the west.
    exits:
      east: kings_hall
      west: crossover
      out: kings_hall
      up: {to: crossover, hidden: true}

  low_passage:
    kind: deep
    name: The Low Passage
    description: You go north or south bent double, which is how you come to notice the hole in the floor.
    exits: {north: y2, south: kings_hall, down: dirty_passage, out: kings_hall}
    scenery:
      hole: There is another passage underneath, going its own way.

  y2:
    kind: deep
    name: Y2
    description: >-
      Some surveyor has marked a boulder Y2, and so this big room has no other name.
      Passages go south and west, and to the east a slope of rubble climbs out of sight.
    brief: The boulder says what it always says.
    exits:
      south: low_passage
      east: jumble
      west: east_window
      plugh: {to: well_house, hidden: true, say: The world blinks.}
      plover: {to: plover_room, hidden: true, say: The world blinks.}
    before:
      go: leave_the_emerald()
      listen: done(`Very low down, the rock is saying "Plugh."`)
    on_enter: if !me.visited { say(`A voice like an empty barrel remarks, "Plugh."`); }
    scenery:
      boulder/y2/rubble: There is no sign of a Y1.

  jumble:
    kind: deep
    name: The Jumble
    description: Broken rock is heaped every which way. You can scramble up it or slither down.
    exits: {up: hall_of_mists, down: y2}

  east_window:
    kind: window
    description: >-
      You lean from a window in the wall of a huge shaft. Far below, mist lies on the
      floor, thicker to the right. Straight across is another window, with a light in it.
    exits: {east: y2}

items:
  cage:
    name: wicker cage
    at: cobble_crawl
    container: true
    initial: A wicker cage lies on its side among the cobbles.
    description: It has a perch, and a little door that swings shut by itself.
    before:
      put: if second == me { refuse("It is meant for a bird."); }
      open: if me.has("bird") { instead("drop", items.bird); }
  rod:
    name: black rod
    aliases: [star, wand]
    at: debris_room
    initial: A black rod sticks out of the mud, tipped with a rusty star.
    description: A yard long, with a star on the end. It is hard to hold it without wanting to wave it.
    before:
      wave: flourish_rod()
  mud:
    kind: scenery
    name: mud
    aliases: [sticks, writing, word, debris]
    at: debris_room
    description: The letters are quite fresh. They always are.
    text: XYZZY. It looks as though it wants saying aloud.
  note:
    kind: scenery
    name: note
    at: nugget_room
    description: &advice It says, "Not by the steps. Believe me."
    text: *advice
  steps:
    kind: scenery
    name: rough steps
    plural: true
    aliases: [pit]
    at: [pit_top, hall_of_mists]
    description: Steep, wet, and no place to be carrying anything heavy.
    before:
      climb: instead("go", if here == "pit_top" { "down" } else { "up" })
  fissure:
    name: fissure
    aliases: [crystal bridge, bridge]
    at: [east_bank, west_bank]
    in_room: |-
      ${if vars.crystal_bridge { "A bridge of crystal arches over the fissure." }
        else { "Nothing crosses the fissure but mist." }}
    description: There is a worn place on each lip, as though a bridge were sometimes here.
    before:
      cross: instead("go", "cross")
  figure:
    name: shadowy figure
    aliases: [shadow, window]
    at: window
    in_room: A shadowy figure at the other window is taking a keen interest in you.
    description: About your height, and holding a lamp. It looks as if it could do with a wash.
  mist:
    kind: scenery
    name: mist
    at: [pit_top, hall_of_mists, east_bank, west_bank, mists_end, window, misty_cavern, mirror_canyon, south_shore, near_side]
    description: White, cold, and on its way somewhere.
  rock:
    kind: scenery
    name: rock
    aliases: [wall, walls, floor, ceiling, roof, passage, passages, cave, canyon, corridor, crawl, hall, maze, slope]
    at: underground
    description: Limestone. There is a great deal more where that came from.
