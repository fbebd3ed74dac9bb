locations:
  station:
    name: Little Ebbing Station
    description: >-
      The line ends here, at a pair of buffers and a tub of geraniums. A poster
      is peeling off the fence. The High Street runs downhill to the south.
    exits:
      south: high_street
      downhill: {to: high_street, hidden: true}
      north:
        blocked: You have a return ticket, but not the face to use it.
    scenery:
      railway line/rails/track/platform/station: It goes back to London, where the Tables are still believed.
      pair of buffers: Polished by trains that could hardly credit this was all.
      tub of geraniums/flowers: They won second prize in a class of one.
      fence: Creosoted against a salt spray that has stopped coming.
      High Street: It slopes hopefully towards the harbour.

  high_street:
    name: The High Street
    description: >-
      Every shop has its shutters up but Tench's chandlery, to the east. Opposite,
      a boarding house called Sea View is brazening it out. The station is north
      and the square south.
    exits: {north: station, east: chandlery, south: square, west: sea_view}
    scenery:
      shutters/shops/shop: Each has BACK AT HIGH TIDE chalked on it.
      station: Uphill, with its back turned.
      square: Downhill. You can see the hat from here.
      High Street/cobbles: You could fire a cannon down it, and Mr Tench would sell you the cannon.

  chandlery:
    kind: indoors
    name: Tench's Chandlery
    aliases: [shop]
    description: >-
      Rope hangs from the beams in every thickness from parcel to battleship. What
      Mr Tench still hopes to sell is on the counter, where you can browse it.
    exits: {west: high_street, out: high_street}
    scenery:
      rope/ropes/thickness: Sold by the fathom, and there are no fathoms.
      beams: Out of a ship, and homesick.

  sea_view:
    kind: indoors
    name: The Parlour at Sea View
    aliases: [boarding house]
    description: >-
      The table is laid for two, with a teapot in command. An aspidistra blocks
      most of the window. The rules of the house hang by the stairs.
    exits: {east: high_street, out: high_street, up: bedroom}
    scenery:
      table/chair/chairs/place/plate: ${if characters.mr_oake.location == here { "Both places are spoken for." } else { "One chair has been pulled out, pointedly, for nineteen days." }}
      aspidistra/plant: It has seen off four lodgers.
      window/view/mud: A fine prospect of mud.
      stairs/staircase/wallpaper: The wallpaper is scraped on both sides, as if by someone wider than he was long.

  bedroom:
    kind: indoors
    name: The Back Bedroom
    description: >-
      The last lodger left in a hurry. The bed has not been slept in, but the
      coal scuttle has. A wardrobe takes up the rest of the floor.
    exits: {down: sea_view}
    scenery:
      bed: Made so tightly that it hums.
      coal scuttle/seaweed: Lined with seaweed, and split down one side like a pair of trousers.
      floor/linoleum/dents: The linoleum is pricked all over with little dents, in sets of four.
      last lodger: Gone, with the soap.

  square:
    name: Alderman Square
    description: >-
      A bronze Alderman in an enormous hat points out to sea, or did. A gull
      patrols his plinth. The High Street is north, the gardens east and the quay
      south; steps climb the cliff to the west.
    exits: {north: high_street, east: gardens, south: quay, west: steps}
    scenery:
      gull/seagull/bird/eye: It has the eye of a receiver of stolen goods.
      sea: Not where he says it is.
      High Street: Uphill, and shut.
      gardens: A municipal blaze of begonia, to the east.
      quay: Southward, with nothing to be the edge of.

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
    scenery:
      mooring ropes/rope/dinghy: On the end of one a dinghy is revolving slowly, like a ham.
      bollards: Iron, and unemployed.
      sea/water/tide/harbour: Its place has been kept for it.
      harbour office/quay/building: A stout little building with one door and no welcome.
      promenade: It stretches away east, all dressed up.
      square: North, under the hat.
      slipway: Green and steep, to the south.

  office:
    kind: indoors
    name: The Harbour Office
    description: >-
      Everything on the desk has been snipped in half, apparently by accident,
      except the daybook. A safe squats under the barometer.
    exits:
      east: {to: quay, door: office_door}
      out: {to: quay, door: office_door}
    scenery:
      barometer/needle: The needle has gone past VERY DRY and is feeling its way along the wall.
      snipped halves/half/pencils/ruler/cup: Half a ruler, half a cup, and a great many very short pencils.

items:
  shopfront:
    kind: entrance
    name: chandlery
    aliases: [Tench's, door]
    at: high_street
    props: {way: east}
    description: The open door, to the east, has a pleading look.
  boarding_house:
    kind: entrance
    name: boarding house
    aliases: [sea view, net curtain, storeys]
    at: high_street
    props: {way: west}
    description: Three storeys of net curtain, one of which has just moved.
  cliff_steps:
    kind: entrance
    name: steps
    aliases: [cliff]
    at: square
    props: {way: west}
    description: There seem to be a great many, going west.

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
      switch_on: set_flame(true)
      switch_off: set_flame(false)
      put: keep_hold_in_the_dark()
  boathook:
    kind: weapon
    name: boathook
    aliases: [boat hook, pole, beak]
    at: counter
    power: 2
    props: {price: 4}
    description: Eight feet of ash with a brass beak, for things that are out of reach or ought to be.
    before:
      use: use_to("hook")
  rock:
    name: stick of rock
    aliases: [peppermint, sweet, candy]
    at: counter
    props: {price: 1}
    description: Pink peppermint. It says LITTLE EBBING all the way through, in case you lose heart.
    before:
      eat: refuse("It would take better teeth than yours. Longer, and yellower.")
  ginger_beer:
    kind: potion
    name: ginger beer
    article: some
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
      pour: pour_tea()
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
    initial: A card blocks the rest of the window.
    text: VACANCIES, it says, and under that, ROOMY. There is a loop of string to hang it by.
    before:
      take: mind_the_card()
  pie:
    name: mutton pie
    aliases: [dinner, crust]
    description: Still hot. The crust has been crimped by someone with a grievance.
    before:
      eat: refuse("She would know.")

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

  alderman:
    kind: scenery
    name: bronze Alderman
    aliases: [statue, finger]
    at: square
    description: Twelve feet tall. He used to look as if he were presenting the view, and now as if he were reporting a theft.
    before:
      hook: fish_for_key()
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
      open: mind_the_dial()
      unlock: mind_the_dial()
      turn: mind_the_dial()
  bond_key:
    name: iron key
    aliases: [bond key]
    at: safe
    description: As long as your forearm, and stamped THE BOND.
