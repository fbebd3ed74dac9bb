locations:
  steps:
    name: The Ninety-Nine Steps
    description: >-
      Halfway up the cliff, a bench has been placed by someone who got this far.
      The steps go on up to the west, and back down to the east.
    exits: {east: square, down: square, west: churchyard, up: churchyard}

  churchyard:
    name: St Elmo's Churchyard
    description: >-
      The gravestones all lean inland. You can see daylight through the church
      tower, where the bell should be. A path goes west, and the steps east.
    exits: {east: steps, down: steps, west: headland}

  headland:
    name: The Headland
    description: >-
      Below you the sea bed runs out to the horizon, with a boat on it, and a wreck,
      and far to the south a black wall. A round hut with a lens in its roof stands
      to the north. The churchyard is east.
    exits:
      east: churchyard
      north: {to: obscura, door: hut_door}
      in: {to: obscura, door: hut_door}

  obscura:
    kind: indoors
    name: The Camera Obscura
    description: >-
      A handle hangs from the ceiling over a round white table. ${if obscura_is_dark()
      { "On the table, in perfect silence and full colour, lies a picture of the town." }
      else { "There may be a picture on the table, but the light washes it out." }}
    exits:
      south: {to: headland, door: hut_door}
      out: {to: headland, door: hut_door}

items:
  steps_steps_s:
    kind: scenery
    name: steps
    aliases: [stairs]
    at: steps
    description: You make it a hundred and two, and itch to tell someone.
  steps_cliff_s:
    kind: scenery
    name: cliff
    aliases: [chalk, creatures]
    at: steps
    description: Chalk, full of small creatures who also thought the sea would be back.
  steps_bench_s:
    kind: scenery
    name: bench
    aliases: [seat, plaque]
    at: steps
    description: IN MEMORY OF EDWIN LUSH, WHO SAID HE WOULD CATCH US UP.
  churchyard_gravestones_s:
    kind: scenery
    name: gravestones
    aliases: [graves, stones, headstones, churchyard]
    at: churchyard
    description: Most say LOST AT SEA. On one, somebody has pencilled "worth another look now".
  churchyard_church_tower_s:
    kind: scenery
    name: church tower
    aliases: [belfry, daylight]
    at: churchyard
    description: Empty. Something has climbed the outside of it, sideways.
  churchyard_bell_s:
    kind: scenery
    name: bell
    aliases: [receipt]
    at: churchyard
    description: There is only a receipt. "One bell, seized for ringing without a licence. Bronze, two inches thick, sleeps one."
  churchyard_steps_s:
    kind: scenery
    name: steps
    aliases: []
    at: churchyard
    description: East, and all downhill from here.
  churchyard_path_s:
    kind: scenery
    name: path
    aliases: []
    at: churchyard
    description: Trodden by sheep, to a sheep's standards.
  headland_sea_bed_s:
    kind: scenery
    name: sea bed
    aliases: [seabed, headland]
    at: headland
    description: Brown, ribbed and embarrassed, like anyone surprised without their clothes.
  headland_horizon_s:
    kind: scenery
    name: horizon
    aliases: []
    at: headland
    description: It has been lowered about eleven fathoms.
  headland_boat_s:
    kind: scenery
    name: boat
    aliases: []
    at: headland
    description: ${if characters.mr_oake.location == "fishing_ground" { "Someone is sitting in it, facing away from the town." } else { "Nobody is in it now." }}
  headland_wreck_s:
    kind: scenery
    name: wreck
    aliases: [steamer]
    at: headland
    description: A steamer, off to the east of the boat.
  headland_black_wall_s:
    kind: scenery
    name: black wall
    aliases: [bond, line]
    at: headland
    description: Along the top of it runs a thin, bright, trembling line.
  headland_round_hut_s:
    kind: scenery
    name: round hut
    aliases: [camera obscura, roof]
    at: headland
    description: CAMERA OBSCURA, it says. SEE YOUR NEIGHBOURS FROM ABOVE.
  headland_lens_s:
    kind: scenery
    name: lens
    aliases: []
    at: headland
    description: It peers at the town like an aunt.
  headland_churchyard_s:
    kind: scenery
    name: churchyard
    aliases: [town]
    at: headland
    description: East, leaning.
  obscura_ceiling_s:
    kind: scenery
    name: ceiling
    aliases: [lens, mirror]
    at: obscura
    description: Painted black, with a lens at the top.
  obscura_light_s:
    kind: scenery
    name: light
    aliases: [daylight]
    at: obscura
    description: ${stray_light()}
  hut_door:
    kind: door
    name: hut door
    open: true
    description: Edged with black felt. PATRONS WILL KINDLY SHUT THE DOOR.
    after:
      close: show_the_picture()
  picture:
    kind: scenery
    name: picture
    aliases: [round white table, town, image, stain]
    at: obscura
    description: >-
      ${if obscura_is_dark() { "Little Ebbing, a yard across. The handle would bring other parts of it round." }
      else { "A faint stain, like tea. " + stray_light() }}
  handle:
    kind: scenery
    name: handle
    aliases: [crank]
    at: obscura
    description: Turning it turns the lens.
    before:
      turn: sweep_the_town()
