locations:
  station:
    name: Little Ebbing Station
    description: >-
      The line ends here, at a pair of buffers and a tub of geraniums. A poster
      is peeling off the fence. The High Street runs downhill to the south.
    exits:
      south: high_street
      north:
        blocked: You have a return ticket, but not the face to use it.

  high_street:
    name: The High Street
    description: >-
      Every shop has its shutters up but Tench's chandlery, to the east. Opposite,
      a boarding house called Sea View is brazening it out. The station is north
      and the square south.
    exits: {north: station, east: chandlery, south: square, west: sea_view}

  chandlery:
    kind: indoors
    name: Tench's Chandlery
    description: >-
      Rope hangs from the beams in every thickness from parcel to battleship. What
      Mr Tench still hopes to sell is on the counter, where you can browse it.
    exits: {west: high_street, out: high_street}

  sea_view:
    kind: indoors
    name: The Parlour at Sea View
    description: >-
      The table is laid for two, with a teapot in command. An aspidistra blocks
      most of the window${if items.card.holder == me { ", and a card blocks the rest" }}.
      The rules of the house hang by the stairs.
    exits: {east: high_street, out: high_street, up: bedroom}

  bedroom:
    kind: indoors
    name: The Back Bedroom
    description: >-
      The last lodger left in a hurry. The bed has not been slept in, but the
      coal scuttle has. A wardrobe takes up the rest of the floor.
    exits: {down: sea_view}

  square:
    name: Alderman Square
    description: >-
      A bronze Alderman in an enormous hat points out to sea, or did. A gull
      patrols his plinth. The High Street is north, the gardens east and the quay
      south; steps climb the cliff to the west.
    exits: {north: high_street, east: gardens, south: quay, west: steps}

  quay:
    name: The Quay
    description: >-
      Mooring ropes hang straight down from the bollards. A notice is nailed up
      beside the harbour office, to the west. The promenade leads east, the square
      is north, and a slipway runs south.
    exits:
      north: square
      east: promenade
      south: slipway
      west: {to: office, door: office_door}

  office:
    kind: indoors
    name: The Harbour Office
    description: >-
      Everything on the desk has been snipped in half, apparently by accident,
      except the daybook. A safe squats under the barometer.
    exits:
      east: {to: quay, door: office_door}
      out: {to: quay, door: office_door}

items:
  station_railway_line_s:
    kind: scenery
    name: railway line
    aliases: [rails, track, platform, station]
    at: station
    description: It goes back to London, where the Tables are still believed.
  station_pair_of_buffers_s:
    kind: scenery
    name: pair of buffers
    aliases: []
    at: station
    description: Polished by trains that could hardly credit this was all.
  station_tub_of_geraniums_s:
    kind: scenery
    name: tub of geraniums
    aliases: [flowers]
    at: station
    description: They won second prize in a class of one.
  station_fence_s:
    kind: scenery
    name: fence
    aliases: []
    at: station
    description: Creosoted against a salt spray that has stopped coming.
  station_high_street_s:
    kind: scenery
    name: High Street
    aliases: []
    at: station
    description: It slopes hopefully towards the harbour.
  high_street_shutters_s:
    kind: scenery
    name: shutters
    aliases: [shops, shop]
    at: high_street
    description: Each has BACK AT HIGH TIDE chalked on it.
  high_street_tench_s_chandlery_s:
    kind: scenery
    name: Tench's chandlery
    aliases: [door]
    at: high_street
    description: The open door, to the east, has a pleading look.
  high_street_boarding_house_s:
    kind: scenery
    name: boarding house
    aliases: [sea view, net curtain, storeys]
    at: high_street
    description: Three storeys of net curtain, one of which has just moved.
  high_street_station_s:
    kind: scenery
    name: station
    aliases: []
    at: high_street
    description: Uphill, with its back turned.
  high_street_square_s:
    kind: scenery
    name: square
    aliases: []
    at: high_street
    description: Downhill. You can see the hat from here.
  high_street_high_street_s:
    kind: scenery
    name: High Street
    aliases: [cobbles]
    at: high_street
    description: You could fire a cannon down it, and Mr Tench would sell you the cannon.
  chandlery_rope_s:
    kind: scenery
    name: rope
    aliases: [ropes, thickness]
    at: chandlery
    description: Sold by the fathom, and there are no fathoms.
  chandlery_beams_s:
    kind: scenery
    name: beams
    aliases: []
    at: chandlery
    description: Out of a ship, and homesick.
  sea_view_table_s:
    kind: scenery
    name: table
    aliases: [chair, chairs, place, plate]
    at: sea_view
    description: ${if characters.mr_oake.location == here { "Both places are spoken for." } else { "One chair has been pulled out, pointedly, for nineteen days." }}
  sea_view_aspidistra_s:
    kind: scenery
    name: aspidistra
    aliases: [plant]
    at: sea_view
    description: It has seen off four lodgers.
  sea_view_window_s:
    kind: scenery
    name: window
    aliases: [view, mud]
    at: sea_view
    description: A fine prospect of mud.
  sea_view_stairs_s:
    kind: scenery
    name: stairs
    aliases: [staircase, wallpaper]
    at: sea_view
    description: The wallpaper is scraped on both sides, as if by someone wider than he was long.
  bedroom_bed_s:
    kind: scenery
    name: bed
    aliases: []
    at: bedroom
    description: Made so tightly that it hums.
  bedroom_coal_scuttle_s:
    kind: scenery
    name: coal scuttle
    aliases: [seaweed]
    at: bedroom
    description: Lined with seaweed, and split down one side like a pair of trousers.
  bedroom_floor_s:
    kind: scenery
    name: floor
    aliases: [linoleum, dents]
    at: bedroom
    description: The linoleum is pricked all over with little dents, in sets of four.
  bedroom_last_lodger_s:
    kind: scenery
    name: last lodger
    aliases: []
    at: bedroom
    description: Gone, with the soap.
  square_bronze_alderman_s:
    kind: scenery
    name: bronze Alderman
    aliases: [statue, finger]
    at: square
    description: Twelve feet tall. He used to look as if he were presenting the view, and now as if he were reporting a theft.
  square_gull_s:
    kind: scenery
    name: gull
    aliases: [seagull, bird, eye]
    at: square
    description: It has the eye of a receiver of stolen goods.
  square_sea_s:
    kind: scenery
    name: sea
    aliases: []
    at: square
    description: Not where he says it is.
  square_high_street_s:
    kind: scenery
    name: High Street
    aliases: []
    at: square
    description: Uphill, and shut.
  square_gardens_s:
    kind: scenery
    name: gardens
    aliases: []
    at: square
    description: A municipal blaze of begonia, to the east.
  square_quay_s:
    kind: scenery
    name: quay
    aliases: []
    at: square
    description: Southward, with nothing to be the edge of.
  square_steps_s:
    kind: scenery
    name: steps
    aliases: [cliff]
    at: square
    description: There seem to be a great many, going west.
  quay_mooring_ropes_s:
    kind: scenery
    name: mooring ropes
    aliases: [rope, dinghy]
    at: quay
    description: On the end of one a dinghy is revolving slowly, like a ham.
  quay_bollards_s:
    kind: scenery
    name: bollards
    aliases: []
    at: quay
    description: Iron, and unemployed.
  quay_harbour_office_s:
    kind: scenery
    name: harbour office
    aliases: [quay, building]
    at: quay
    description: A stout little building with one door and no welcome.
  quay_promenade_s:
    kind: scenery
    name: promenade
    aliases: []
    at: quay
    description: It stretches away east, all dressed up.
  quay_square_s:
    kind: scenery
    name: square
    aliases: []
    at: quay
    description: North, under the hat.
  quay_slipway_s:
    kind: scenery
    name: slipway
    aliases: []
    at: quay
    description: Green and steep, to the south.
  office_barometer_s:
    kind: scenery
    name: barometer
    aliases: [needle]
    at: office
    description: The needle has gone past VERY DRY and is feeling its way along the wall.
  office_snipped_halves_s:
    kind: scenery
    name: snipped halves
    aliases: [half, pencils, ruler, cup]
    at: office
    description: Half a ruler, half a cup, and a great many very short pencils.
  poster:
    kind: scenery
    name: poster
    at: station
    text: >-
      AT THE PIER PAVILION: "FARTHEST NORTH!" Captain Frobisher-Tubb in WAX, wearing
      the ACTUAL SNOWSHOES. Also on the pier, MADAME ZENOBIA, who knows what you
      should do next.

  counter:
    kind: furniture
    name: counter
    aliases: [hollows]
    at: chandlery
    description: Worn into two hollows by Mr Tench's elbows.
  lantern:
    name: storm lantern
    aliases: [lamp, light, wick, matches]
    at: counter
    props: {price: 3}
    description: Sold full, with matches. It is ${if me.light { "burning steadily" } else { "not lit" }}.
    before:
      light: set_flame(true)
      douse: set_flame(false)
      put: keep_hold_in_the_dark()
  boathook:
    kind: weapon
    name: boathook
    aliases: [boat hook, pole, beak]
    at: counter
    power: 2
    props: {price: 4}
    description: Eight feet of ash with a brass beak, for things that are out of reach or ought to be.
  rock:
    name: stick of rock
    aliases: [peppermint, sweet, candy]
    at: counter
    props: {price: 1}
    description: Pink peppermint. It says LITTLE EBBING all the way through, in case you lose heart.
    before:
      eat: stop("It would take better teeth than yours. Longer, and yellower.")
  ginger_beer:
    kind: potion
    name: ginger beer
    aliases: [bottle]
    at: counter
    strength: 12
    props: {price: 2}
    description: The only thing in town still under pressure, apart from you.

  teapot:
    kind: scenery
    name: teapot
    aliases: [tea, pot]
    at: sea_view
    description: Brown, bottomless, and good for wounds. Mrs Oake pours for those who ask.
    before:
      drink: pour_tea()
  rules:
    kind: scenery
    name: rules of the house
    at: sea_view
    text: NO SAND. NO SINGING. BATHS BY ARRANGEMENT. And, in fresher ink, NO NIPPING.
  card:
    name: VACANCIES card
    aliases: [sign, vacancy, string]
    at: sea_view
    fixed: true
    unlisted: true
    text: VACANCIES, it says, and under that, ROOMY. There is a loop of string to hang it by.
    before:
      take: mind_the_card()
  pie:
    name: mutton pie
    aliases: [dinner, crust]
    description: Still hot. The crust has been crimped by someone with a grievance.
    before:
      eat: stop("She would know.")

  wardrobe:
    kind: cupboard
    name: wardrobe
    at: bedroom
    description: Mahogany. The lodger tried it for a week, but it was hard on the stairs.
  jacket:
    kind: armour
    name: cork jacket
    aliases: [lifejacket, life jacket]
    at: wardrobe
    protection: 2
    description: Lifeboat issue, three inches thick. You would bob, and little could get a grip on you.

  plinth:
    kind: scenery
    name: plinth
    aliases: [inscription]
    at: square
    text: ALDERMAN JOSIAH STOAT. HE FOUND THIS TOWN DAMP, AND LEFT IT.
  hat:
    kind: scenery
    name: enormous hat
    aliases: [brim, crown, nest]
    at: square
    props: {holds_key: true}
    description: ${how_the_hat_looks()}
    before:
      hook: fish_for_key()
      take: fish_for_key()
  # It stands in for the key while that is known of and out of reach.
  glint:
    kind: scenery
    name: glint of a key
    aliases: [brass key]
    description: Twelve feet up, in the hat. You are five foot six.
    before:
      hook: fish_for_key()
      take: fish_for_key()
  office_key:
    name: brass key
    aliases: [label]
    description: The label says HARBOUR OFFICE, under what the gull has added.

  notice:
    kind: scenery
    name: notice
    at: quay
    text: >-
      WHEREAS the Sea has entered this Harbour twice daily for six hundred years
      without paying Dues, it was on the evening of SEPTEMBER 3RD placed under
      Arrest, and is held in the Bond until it does. By Order, THE HARBOURMASTER.
    after:
      read: learn_of_the_arrest()
      examine: learn_of_the_arrest()
  office_door:
    kind: door
    name: office door
    aliases: [lock, keyhole]
    locked: true
    key: office_key
    description: Oak, with a stout lock. Chalked on it is SPARE KEY AT TENCH'S.
  desk:
    kind: furniture
    name: desk
    at: office
    description: There is no chair. Whoever works here has legs enough without one.
  daybook:
    name: daybook
    aliases: [day book, diary, ledger]
    at: desk
    text: |-
      "Arrested the Sea at the very minute of high water, when it was all in one place. Have set the safe to the time, as a memento.
      "Uniform tight again. Have seized the church bell, in case of need.
      "Seized a bathing machine. Much roomier than the bell! But nothing on it says whether it is vacant, and one does not like to knock."
  safe:
    kind: cupboard
    name: safe
    aliases: [dial, combination]
    at: office
    locked: true
    description: It has a dial and no keyhole. You could dial a number, of three figures.
    before:
      unlock: mind_the_dial()
      turn: mind_the_dial()
  bond_key:
    name: iron key
    aliases: [bond key]
    at: safe
    description: As long as your forearm, and stamped THE BOND.
