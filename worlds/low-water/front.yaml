locations:
  gardens:
    name: The Marine Gardens
    description: >-
      Deckchairs face a bandstand, out of habit. The floral clock is the pride of
      the borough. The square is west, and the promenade south.
    exits: {west: square, south: promenade}

  promenade:
    name: The Promenade
    description: >-
      Half a mile of railings keeps the public from falling into nothing. The pier
      strides off south, and a ramp goes down to the beach. The gardens are north,
      the quay west.
    exits: {north: gardens, west: quay, south: pier, down: beach}

  pier:
    name: The Pier
    description: >-
      Between the planks is a long drop. Madame Zenobia sits in a glass booth with
      a lever at her side. The pavilion is south, and the promenade north.
    exits: {north: promenade, south: pavilion}

  pavilion:
    kind: indoors
    name: The Pavilion
    dark: true
    description: >-
      Your lantern finds an iceberg, then a polar bear, then Captain
      Frobisher-Tubb, who has melted a little. Before him stands a showcase. There
      are ways out north and south.
    exits: {north: pier, south: pier_head}

  pier_head:
    name: The Pier Head
    description: >-
      An angler has left his rod propped on the rail, with the float dangling
      thirty feet above the mud. His creel is beside it. The pavilion is north.
    exits: {north: pavilion}

  beach:
    name: The Beach
    description: >-
      A sandcastle has stood here for nineteen days and is getting above itself.
      A board advertises donkey rides. You can go west under the pier, east to the
      rock pools, or up the ramp.
    exits: {up: promenade, north: promenade, west: under_pier, east: rock_pools}

  under_pier:
    name: Under the Pier
    description: >-
      Iron legs go up into stripes of daylight, wearing socks of mussels. Whatever
      has fallen through the planks has fallen into a bank of seaweed. The beach
      is east.
    exits: {east: beach}

  rock_pools:
    name: The Rock Pools
    description: >-
      These pools hold the last salt water in the parish, and a watering can stands
      by to keep it so. In the nearest, some hermit crabs have formed a queue. The
      beach is west.
    exits: {west: beach}

items:
  gardens_deckchairs_s:
    kind: scenery
    name: deckchairs
    aliases: [chairs]
    at: gardens
    description: Each holds the shape of someone who has gone to Bognor.
  gardens_bandstand_s:
    kind: scenery
    name: bandstand
    aliases: [music]
    at: gardens
    description: The band got as far as "I Do Like to Be Beside the" and could not go on.
  gardens_floral_clock_s:
    kind: scenery
    name: floral clock
    aliases: [begonias, flowers, gardens]
    at: gardens
    description: It is ten past begonia.
  gardens_borough_s:
    kind: scenery
    name: borough
    aliases: [square]
    at: gardens
    description: West, under the hat.
  gardens_promenade_s:
    kind: scenery
    name: promenade
    aliases: []
    at: gardens
    description: South, behind a great deal of railing.
  promenade_railings_s:
    kind: scenery
    name: railings
    aliases: [rail, promenade, lifebelt]
    at: promenade
    description: Someone has thrown the lifebelt, just to see. It lies where it landed.
  promenade_public_s:
    kind: scenery
    name: public
    aliases: []
    at: promenade
    description: You are it.
  promenade_pier_s:
    kind: scenery
    name: pier
    aliases: []
    at: promenade
    description: With the water gone it shows a shocking amount of leg.
  promenade_ramp_s:
    kind: scenery
    name: ramp
    aliases: [beach, hooves, prints]
    at: promenade
    description: Sandy, and printed with small neat hooves.
  promenade_gardens_s:
    kind: scenery
    name: gardens
    aliases: []
    at: promenade
    description: North, and very bright.
  promenade_quay_s:
    kind: scenery
    name: quay
    aliases: []
    at: promenade
    description: West, and very quiet.
  pier_planks_s:
    kind: scenery
    name: planks
    aliases: [drop, gaps, pier]
    at: pier
    description: The gaps are just wide enough for anything valuable.
  pier_pavilion_s:
    kind: scenery
    name: pavilion
    aliases: [dome]
    at: pier
    description: Domed like a sultan's jelly. Its lamps ran off a tide mill, so it is pitch dark inside.
  pier_promenade_s:
    kind: scenery
    name: promenade
    aliases: []
    at: pier
    description: North, where the land starts.
  pavilion_iceberg_s:
    kind: scenery
    name: iceberg
    aliases: [ice, canvas]
    at: pavilion
    description: Canvas. Nine-tenths of it is left to the imagination.
  pavilion_polar_bear_s:
    kind: scenery
    name: polar bear
    aliases: []
    at: pavilion
    description: Stuffed by someone who had had a bear described to him.
  pavilion_captain_frobisher_tubb_s:
    kind: scenery
    name: Captain Frobisher-Tubb
    aliases: [waxwork, wax, explorer, jaw, medals]
    at: pavilion
    description: He got within nine hundred miles of the Pole. One warm August has brought his jaw down to his medals.
  pavilion_ways_out_s:
    kind: scenery
    name: ways out
    aliases: [pavilion]
    at: pavilion
    description: North for the shore, south for the end of the pier.
  pier_head_rod_s:
    kind: scenery
    name: rod
    aliases: [float, line, angler, note]
    at: pier_head
    description: A note on it says "Gone to lunch. No worse than usual."
  pier_head_rail_s:
    kind: scenery
    name: rail
    aliases: []
    at: pier_head
    description: Rubbed bright by people looking at what used to be there.
  pier_head_mud_s:
    kind: scenery
    name: mud
    aliases: []
    at: pier_head
    description: It winks at you, slowly, here and there.
  pier_head_pavilion_s:
    kind: scenery
    name: pavilion
    aliases: []
    at: pier_head
    description: From behind, it is a shed.
  beach_sandcastle_s:
    kind: scenery
    name: sandcastle
    aliases: [castle, wing]
    at: beach
    description: Built to last an afternoon. It has since acquired a west wing.
  beach_sand_s:
    kind: scenery
    name: sand
    aliases: [beach]
    at: beach
    description: There is a great deal more than advertised.
  beach_pier_s:
    kind: scenery
    name: pier
    aliases: []
    at: beach
    description: West, on tiptoe.
  beach_rock_pools_s:
    kind: scenery
    name: rock pools
    aliases: []
    at: beach
    description: East. Somebody is bent double among them.
  beach_ramp_s:
    kind: scenery
    name: ramp
    aliases: []
    at: beach
    description: It leads up to the promenade.
  under_pier_iron_legs_s:
    kind: scenery
    name: iron legs
    aliases: [pier, barnacles]
    at: under_pier
    description: Barnacled to the thigh.
  under_pier_mussels_s:
    kind: scenery
    name: mussels
    aliases: [socks]
    at: under_pier
    description: Shut, and saying nothing until they have seen the sea.
  under_pier_planks_s:
    kind: scenery
    name: planks
    aliases: [stripes, daylight]
    at: under_pier
    description: From here you could study the soles of the public, if there were any.
  under_pier_beach_s:
    kind: scenery
    name: beach
    aliases: []
    at: under_pier
    description: East, in the sun.
  rock_pools_pools_s:
    kind: scenery
    name: pools
    aliases: [pool, salt water, rocks, anemones]
    at: rock_pools
    description: Standing room only.
  rock_pools_watering_can_s:
    kind: scenery
    name: watering can
    aliases: []
    at: rock_pools
    description: Miss Pell adds the salt by hand.
  rock_pools_hermit_crabs_s:
    kind: scenery
    name: hermit crabs
    aliases: [queue, hermits, shell, whelk]
    at: rock_pools
    description: They are lined up by size beside an empty whelk. Each in turn hauls its soft pink rear out of its own shell to try the bigger one.
  rock_pools_beach_s:
    kind: scenery
    name: beach
    aliases: [parish]
    at: rock_pools
    description: West, and dry as a biscuit.
  zenobia:
    kind: scenery
    name: Madame Zenobia
    proper: true
    aliases: [glass booth, lever, slot, machine, fortune teller]
    at: pier
    description: Plaster to the waist and clockwork thereafter. PULL THE LEVER AND KNOW WHAT TO DO. The slot has been jammed at "free" for years.
    before:
      turn: tell_fortune()
      talk: tell_fortune()
      ask: tell_fortune()

  showcase:
    kind: cupboard
    name: showcase
    aliases: [case, lid]
    at: pavilion
    description: Labelled THE ACTUAL SNOWSHOES. It is secured by an appeal to your better nature.
  snowshoes:
    name: snowshoes
    aliases: [snow shoes, pair]
    at: showcase
    wearable: true
    description: Like two tennis racquets that have let themselves go. They would bear you up on anything soft.
    before:
      any: keep_snowshoes_on()

  creel:
    kind: cupboard
    name: creel
    aliases: [basket]
    at: pier_head
    description: Wicker. It has never been troubled by a fish.
  flask:
    kind: potion
    name: flask of cocoa
    at: creel
    strength: 10
    description: Cold, but there is something in it besides cocoa.

  board:
    kind: scenery
    name: board
    aliases: [rides, sign]
    at: beach
    text: RIDES 2d. ALSO BOATS HAULED, MILLS TURNED, NOTHING TOO HEAVY. DO NOT GIVE HIM ROCK, HE WILL FOLLOW YOU HOME.

  seaweed:
    kind: scenery
    name: bank of seaweed
    aliases: [weed, bladderwrack]
    at: under_pier
    props: {searched: false}
    description: Bladderwrack, dried to a crackle.
    before:
      turn: search_seaweed()
      hook: search_seaweed()
      examine: search_seaweed()
  teeth:
    kind: treasure
    name: gold teeth
    aliases: [dentures, false teeth]
    value: 6
    description: A full upper set, still enjoying the joke. Mr Tench would buy them.
    before:
      wear: stop("You are not that short of teeth.")
