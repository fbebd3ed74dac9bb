locations:
  steps:
    name: The Ninety-Nine Steps
    description: >-
      Halfway up the cliff, a bench has been placed by someone who got this far.
      The steps go on up to the west, and back down to the east.
    exits: {east: square, down: square, west: churchyard, up: churchyard}
    scenery:
      cliff/chalk/creatures: Chalk, full of small creatures who also thought the sea would be back.
      bench/seat/plaque: IN MEMORY OF EDWIN LUSH, WHO SAID HE WOULD CATCH US UP.

  churchyard:
    name: St Elmo's Churchyard
    description: >-
      The gravestones all lean inland. You can see daylight through the church
      tower, where the bell should be. A path goes west, and the steps east.
    exits: {east: steps, down: steps, west: headland}
    scenery:
      gravestones/graves/stones/headstones/churchyard: Most say LOST AT SEA. On one, somebody has pencilled "worth another look now".
      church tower/belfry/daylight: Empty. Something has climbed the outside of it, sideways.
      bell/receipt: There is only a receipt. "One bell, seized for ringing without a licence. Bronze, two inches thick, sleeps one."
      steps: East, and all downhill from here.
      path: Trodden by sheep, to a sheep's standards.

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
    scenery:
      sea bed/seabed/headland: Brown, ribbed and embarrassed, like anyone surprised without their clothes.
      horizon: It has been lowered about eleven fathoms.
      boat: ${if characters.mr_oake.location == "fishing_ground" { "Someone is sitting in it, facing away from the town." } else { "Nobody is in it now." }}
      wreck/steamer: A steamer, off to the east of the boat.
      black wall/bond/line: Along the top of it runs a thin, bright, trembling line.
      round hut/camera obscura/roof: CAMERA OBSCURA, it says. SEE YOUR NEIGHBOURS FROM ABOVE.
      lens: It peers at the town like an aunt.
      churchyard/town: East, leaning.

  obscura:
    kind: indoors
    name: The Camera Obscura
    aliases: [hut]
    description: >-
      A handle hangs from the ceiling over a round white table. ${if items.picture.showing
      { "On the table, in perfect silence and full colour, lies a picture of the town." }
      else { "There may be a picture on the table, but the light washes it out." }}
    exits:
      south: {to: headland, door: hut_door}
      out: {to: headland, door: hut_door}
    scenery:
      ceiling/lens/mirror: Painted black, with a lens at the top.
      light/daylight: ${if items.hut_door.open { "It is pouring in at the door." } else { "There is only the picture." }}

items:
  flight:
    kind: entrance
    name: steps
    aliases: [stairs]
    at: steps
    props: {way: up}
    description: You make it a hundred and two, and itch to tell someone.
    before:
      count: done(me.description)

  hut_door:
    kind: door
    name: hut door
    description: Edged with black felt. PATRONS WILL KINDLY SHUT THE DOOR BEHIND THEM.
    after:
      close: show_the_picture()
      open: hide_the_picture()
  picture:
    kind: scenery
    name: picture
    aliases: [round white table, town, image, stain]
    at: obscura
    props: {showing: false}
    description: >-
      ${if me.showing { "Little Ebbing, a yard across. The handle would bring other parts of it round." }
      else { "A faint stain, like tea. It cannot compete with the open door." }}
  handle:
    kind: scenery
    name: handle
    aliases: [crank]
    at: obscura
    description: Turning it turns the lens.
    before:
      turn: sweep_the_town()
