locations:
  gardens:
    name: The Marine Gardens
    description: >-
      Deckchairs face a bandstand, out of habit. The floral clock is the pride of
      the borough. The square is west, and the promenade south.
    exits: {west: square, south: promenade}
    scenery:
      deckchairs/chairs: Each holds the shape of someone who has gone to Bognor.
      bandstand/music: The band got as far as "I Do Like to Be Beside the" and could not go on.
      floral clock/begonias/flowers/gardens: It is ten past begonia.
      borough/square: West, under the hat.
      promenade: South, behind a great deal of railing.

  promenade:
    name: The Promenade
    description: >-
      Half a mile of railings keeps the public from falling into nothing. The pier
      strides off south, and a ramp goes down to the beach. The gardens are north,
      the quay west.
    exits: {north: gardens, west: quay, south: pier, down: beach}
    scenery:
      railings/rail/promenade/lifebelt: Someone has thrown the lifebelt, just to see. It lies where it landed.
      public: You are it.
      pier: With the water gone it shows a shocking amount of leg.
      ramp/beach/hooves/prints: Sandy, and printed with small neat hooves.
      gardens: North, and very bright.
      quay: West, and very quiet.

  pier:
    name: The Pier
    description: >-
      Between the planks is a long drop. Madame Zenobia sits in a glass booth with
      a lever at her side. The pavilion is south, and the promenade north.
    exits: {north: promenade, south: pavilion}
    scenery:
      planks/drop/gaps/pier: The gaps are just wide enough for anything valuable.
      promenade: North, where the land starts.

  pavilion:
    kind: indoors
    name: The Pavilion
    dark: true
    description: >-
      Your lantern finds an iceberg, then a polar bear, then Captain
      Frobisher-Tubb, who has melted a little. Before him stands a showcase. There
      are ways out north and south.
    exits: {north: pier, south: pier_head}
    scenery:
      iceberg/ice/canvas: Canvas. Nine-tenths of it is left to the imagination.
      polar bear: Stuffed by someone who had had a bear described to him.
      waxwork/Captain Frobisher-Tubb/wax/explorer/jaw/medals: He got within nine hundred miles of the Pole. One warm August has brought his jaw down to his medals.
      ways out/pavilion: North for the shore, south for the end of the pier.

  pier_head:
    name: The Pier Head
    description: >-
      An angler has left his rod propped on the rail, with the float dangling
      thirty feet above the mud. His creel is beside it. The pavilion is north.
    exits: {north: pavilion}
    scenery:
      rod/float/line/angler/note: A note on it says "Gone to lunch. No worse than usual."
      rail: Rubbed bright by people looking at what used to be there.
      mud: It winks at you, slowly, here and there.
      pavilion: From behind, it is a shed.

  beach:
    name: The Beach
    description: >-
      A sandcastle has stood here for nineteen days and is getting above itself.
      A board advertises donkey rides. You can go west under the pier, east to the
      rock pools, or up the ramp.
    exits: {up: promenade, north: promenade, west: under_pier, east: rock_pools}
    scenery:
      sandcastle/castle/wing: Built to last an afternoon. It has since acquired a west wing.
      sand/beach: There is a great deal more than advertised.
      pier: West, on tiptoe.
      rock pools: East. Somebody is bent double among them.
      ramp: It leads up to the promenade.

  under_pier:
    name: Under the Pier
    description: >-
      Iron legs go up into stripes of daylight, wearing socks of mussels. Whatever
      has fallen through the planks has fallen into a bank of seaweed. The beach
      is east.
    exits: {east: beach}
    scenery:
      iron legs/pier/barnacles: Barnacled to the thigh.
      mussels/socks: Shut, and saying nothing until they have seen the sea.
      planks/stripes/daylight: From here you could study the soles of the public, if there were any.
      beach: East, in the sun.

  rock_pools:
    name: The Rock Pools
    description: >-
      These pools hold the last salt water in the parish, and a watering can stands
      by to keep it so. In the nearest, some hermit crabs have formed a queue. The
      beach is west.
    exits: {west: beach}
    scenery:
      pools/pool/salt water/rocks/anemones: Standing room only.
      watering can: Miss Pell adds the salt by hand.
      hermit crabs/queue/hermits/shell/whelk: They are lined up by size beside an empty whelk. Each in turn hauls its soft pink rear out of its own shell to try the bigger one.
      beach/parish: West, and dry as a biscuit.

items:
  dome:
    kind: entrance
    name: pavilion
    aliases: [dome]
    at: pier
    props: {way: south}
    description: Domed like a sultan's jelly. Its lamps ran off a tide mill, so it is pitch dark inside.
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
    transparent: true
    aliases: [case, lid, glass]
    at: pavilion
    description: Labelled THE ACTUAL SNOWSHOES. It is secured by an appeal to your better nature.
  snowshoes:
    name: snowshoes
    plural: true
    aliases: [snow shoes, pair]
    at: showcase
    wearable: true
    description: Like two tennis racquets that have let themselves go. They would bear you up on anything soft.
    before:
      take_off: keep_snowshoes_on()
      drop: keep_snowshoes_on()
      put: keep_snowshoes_on()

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
      any: if verb in ["take", "turn", "hook", "examine"] && items.teeth.hidden { perform("search", me); done(); }
    after:
      search: if !me.searched && !items.teeth.hidden { pocket_the_teeth(); }
  teeth:
    kind: treasure
    name: gold teeth
    aliases: [dentures, false teeth]
    plural: true
    at: seaweed
    hidden: true
    value: 6
    description: A full upper set, still enjoying the joke. Mr Tench would buy them.
    before:
      wear: refuse("You are not that short of teeth.")
