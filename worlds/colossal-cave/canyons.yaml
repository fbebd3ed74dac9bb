# The secret canyons, the reservoir, and the cliff beyond it.
locations:
  canyon_crossing:
    kind: deep
    name: The Canyon Crossing
    description: >-
      A hidden canyon runs east and west, and strides over a thinner one on the way. You
      could drop into that, but you would not get back.
    exits:
      east: kings_hall
      down: wide_place
      west:
        - {if: "!vars.dragon_slain", to: dragon_east}
        - to: dragon_bend

  # The bend is three locations: one on each side of the living dragon, and one for afterwards.
  dragon_east:
    kind: deep
    name: The Bend, from the East
    description: The canyon comes from the east and turns north. The walls are sooty.
    exits:
      east: canyon_crossing
      out: canyon_crossing
      north: &dragon_in_the_way {blocked: "That way is full of dragon."}

  dragon_north:
    kind: deep
    name: The Bend, from the North
    description: The canyon comes from the north and turns east. The walls are sooty.
    exits:
      north: long_canyon
      out: long_canyon
      east: *dragon_in_the_way

  dragon_bend:
    kind: deep
    name: The Dragon's Bend
    description: The canyon turns a sooty corner, between north and east.
    exits: {north: long_canyon, east: canyon_crossing}

  long_canyon:
    kind: deep
    name: The Long Canyon
    description: A hidden canyon runs north and south. Through a gap by your feet you can see down into a round room.
    exits:
      north: mirror_canyon
      down: slab_room
      reservoir: {to: south_shore, hidden: true}
      south:
        - {if: "!vars.dragon_slain", to: dragon_north}
        - to: dragon_bend

  mirror_canyon:
    kind: deep
    name: Mirror Canyon
    description: >-
      Mist from the north lies ankle deep between two towering walls, each with one small
      window high up. Midway between the windows hangs a mirror the size of a barn, silvered
      on both sides. The dwarves like to see how their beards are coming on.
    brief: The great mirror hangs overhead.
    exits:
      north: south_shore
      south: long_canyon
      reservoir: {to: south_shore, hidden: true}
    scenery:
      mirror/windows/window: Anyone at one of those windows would see a shadowy figure at another.

  high_canyon:
    kind: deep
    name: The High Canyon
    description: You straddle a hidden canyon that runs north and south. There is a gallery below your boots.
    exits: {north: three_canyons, south: stalactite_top, down: bedquilt}

  three_canyons:
    kind: deep
    name: Three Canyons
    description: Canyons meet here from the south and southeast, and go on north, one standing on the other's shoulders.
    exits: {north: west_window, south: high_canyon, southeast: bedquilt}

  west_window:
    kind: window
    description: >-
      You lean from a window in the wall of a huge shaft. Far below, mist lies on the
      floor, thicker to the left. Straight across is another window, with a light in it.
    exits: {west: three_canyons}

  stalactite_top:
    kind: deep
    name: The Stalactite
    description: >-
      The canyon from the north ends at the root of a huge stalactite. You could slide down it
      and drop off the tip, after which it would be out of reach.
    exits:
      north: high_canyon
      down:
        - {chance: 40, to: twisty6}
        - {chance: 50, to: twisty9}
        - to: twisty4
    before:
      climb: instead("go", "down")
      jump: instead("go", "down")
    scenery:
      stalactite/root/tip: It points down at some twisty little passages.

  south_shore:
    kind: deep
    name: The Reservoir
    description: >-
      A black lake stretches north under a lid of mist. Somewhere out there a stream falls into
      it from the roof. There is no boat, and the only path goes back south.
    brief: The lake lies north.
    exits:
      south: mirror_canyon
      out: mirror_canyon
      north: &between_the_waters {to: lake_bed, if: vars.lake_parted, blocked: The lake is deep and you are no swimmer.}

  lake_bed:
    kind: deep
    name: The Bed of the Lake
    description: The water stands up on either hand, trembling with the effort. A blind fish watches you go by.
    exits: {north: north_shore, south: south_shore}
    scenery:
      blind fish: It is not really watching. It only has that sort of face.

  north_shore:
    kind: deep
    name: The Far Shore
    description: A strip of shingle on the north side of the lake. A passage climbs sharply to the northwest.
    exits:
      northwest: scree
      out: scree
      up: {to: scree, hidden: true}
      south: *between_the_waters

  scree:
    kind: deep
    name: The Scree
    description: For every two steps up this passage, the stones take one back as commission.
    exits:
      northwest: steep_slope
      southeast: north_shore
      up: {to: steep_slope, hidden: true}
      down: {to: north_shore, hidden: true}

  steep_slope:
    kind: deep
    name: The Steep Slope
    description: The passage broadens as it climbs, and you begin to need your hands.
    exits:
      northwest: cliff_foot
      southeast: scree
      up: {to: cliff_foot, hidden: true}
      down: {to: scree, hidden: true}

  cliff_foot:
    kind: deep
    name: The Foot of the Wall
    description: >-
      The slope stands up and becomes a wall. There are footholds of a sort. The people who
      have tried them are lying about at the bottom, and none of them looks lucky.
    brief: The wall goes up, and the bones stay here.
    exits:
      southeast: steep_slope
      up: cliff_face
      down: {to: steep_slope, hidden: true}
      climb: {to: cliff_face, hidden: true}
    scenery:
      bones/people/footholds: Good climbers, by their boots. Skill was evidently not enough.

  cliff_face:
    kind: deep
    name: On the Wall
    description: You are spread on the rock like a moth on a window. The last stretch looks the worst.
    exits:
      down: cliff_foot
      up:
        to: cliff_top
        say: A foothold snaps. Your flailing hand lands, by the purest luck, on the only root for miles.
    before:
      go: |
        if direction == "up" && !player.has("rabbit_foot") {
            die("A foothold snaps. With a little luck you would have caught something.");
        }

  cliff_top:
    kind: deep
    name: The Top of the Wall
    description: There is just room here to lie and be thankful. A crawl goes northeast.
    exits:
      northeast: shrine
      down: cliff_face
      climb: {to: cliff_face, hidden: true}

  shrine:
    kind: deep
    name: The Niche
    description: The crawl ends at a niche, hollowed out by somebody who wanted very few visitors.
    exits: {southwest: cliff_top, out: cliff_top}

items:
  lake:
    name: lake
    aliases: [reservoir, waters]
    at: [south_shore, north_shore]
    in_room: |-
      ${if vars.lake_parted { "A lane of wet stones runs through the middle of the lake." }
        else { "The lake lies flat, and waits to be spoken to." }}
    description: It would take a miracle, or the right word.
