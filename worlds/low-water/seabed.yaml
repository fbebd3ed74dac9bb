locations:
  slipway:
    name: The Slipway
    description: >-
      Green stones slope south into the harbour mud. A little way out, a bowler hat
      is lying on the surface. The quay is north.
    exits:
      north: quay
      south:
        to: harbour_bed
        if: items.snowshoes.worn
        blocked: >-
          You try one foot, and the mud takes it to the knee. To walk on that you
          would need to be wearing something much broader than shoes.
    on_enter: reach_the_shore()
    scenery:
      green stones/slipway: They live up to the name.
      harbour mud/surface/tracks/prints: Deep, soft and patient. It is crossed by a line of prints the shape of tea trays, heading for the rock pools east of the beach.
      quay: North, and solid.

  harbour_bed:
    kind: seabed
    name: The Harbour Bed
    description: >-
      You flap across the mud between fishing smacks, which lie on their sides like
      cows before rain. The slipway is north, and the bar south.
    exits: {north: slipway, south: bar}
    scenery:
      mud/harbour bed: It kisses each snowshoe goodbye.
      fishing smacks/boats/sides/provider/good intent/two brothers: The Provider, the Good Intent and the Two Brothers, who are not speaking.
      slipway: North. It looks wonderfully firm.
      bar/shingle: A hump of shingle, to the south.

  bar:
    kind: seabed
    name: The Bar
    description: >-
      A buoy sits on the shingle with its chain folded beside it. Something broad
      has been wheeled south from here, leaving ruts. The harbour is north.
    exits: {north: harbour_bed, south: kelp}
    before: {follow: lead_south("bar/ruts")}
    scenery:
      buoy/chain: It warns of shallow water, and has never been so nearly right.
      shingle/bar: It has wrecked forty ships, and comes up to your shin.
      ruts/tracks/footprints: Two wheels, and between them the footprints of somebody walking at right angles to where he was going.
      harbour: North. You have never seen one from underneath.

  kelp:
    kind: seabed
    name: The Kelp Forest
    description: >-
      The whole forest is lying down, combed one way by the sea as it left. A boat
      sits to the west and a wreck to the east. The ruts go on south, and the bar
      is north.
    exits: {north: bar, west: fishing_ground, east: wreck, south: deeps}
    before: {follow: lead_south("kelp/ruts")}
    scenery:
      kelp forest/weed/seaweed/fronds: Every frond points south, like a witness.
      sea: It went that way.
      boat/sock: Upright, and flying a small sock.
      wreck/steamer/funnel: A steamer, with her funnel over one eye.
      ruts/tracks: Southward, without a waver.
      bar: North, and beyond it the town.

  fishing_ground:
    kind: seabed
    name: The Fishing Ground
    aliases: [boat]
    description: >-
      The Patient Doris lies correctly at anchor on dry sand, with her nets spread
      round her. A sock flies from the mast. The kelp is east.
    exits: {east: kelp}
    scenery:
      Patient Doris/boat/vessel: Named after Mrs Oake, by a man who had only just met her.
      anchor: Holding well.
      dry sand/fishing ground: Swept, for some yards round.
      nets/newspaper: So far they have caught a newspaper.
      sock/mast: Either a distress signal or washing.
      kelp: East, lying down.

  wreck:
    kind: seabed
    name: The Wreck of the Punctual
    description: >-
      A paddle steamer, thirty years overdue. Oysters have taken all the seats on
      deck. A hatch gives on to the hold, and the kelp is west.
    exits:
      west: kelp
      down: {to: hold, door: hatch}
    scenery:
      paddle steamer/wreck/punctual/funnel/deck: She was making up time.
      oysters/seats: They have the look of season-ticket holders.
      kelp: West, lying down.

  hold:
    kind: seabed
    name: The Hold
    dark: true
    description: >-
      Lantern light slides over iron ribs and one last puddle. Among the passengers'
      luggage is a naval sea chest. A ladder leads up.
    exits:
      up: {to: wreck, door: hatch}
    scenery:
      iron ribs/hold: You know how Jonah felt about the accommodation.
      puddle/water: A yard across, and all that is left of a considerable estate.
      luggage/passengers/trunks: Labelled NOT WANTED ON VOYAGE, which proved true. The passengers walked ashore at Bognor.

  deeps:
    kind: seabed
    name: Eleven Fathoms
    description: >-
      A black wall crosses the world from side to side, and sweats. The ruts end at
      an iron gate, south, under a brass plate. The kelp is north.
    exits:
      north: kelp
      south: {to: bond, door: bond_gate}
    scenery:
      black wall/world/bond/sweat: You put your ear to it. Something very large is pacing up and down.
      ruts/tracks: They go under the gate.
      kelp: North, and uphill.

  bond:
    kind: seabed
    name: The Bond
    description: >-
      Here is everything the Harbourmaster ever seized. Brandy kegs rise to the
      vault; on the floor are a church bell and a striped bathing machine. An arch
      leads south, and the gate north.
    exits:
      north: {to: deeps, door: bond_gate}
      south:
        to: sluice
        if: '!monsters.harbourmaster.alive'
        blocked: A claw the size of an armchair bars the arch. "No visitors."
    on_enter: challenge()
    before: {go: lead_south("bond/arch")}
    scenery:
      brandy kegs/barrels/tickets: Each has a ticket, and none has a drop.
      vault/floor/bond/bricks: Brick, and dripping in a marked manner.
      arch: PRISONER'S ENTRANCE, it says.

  sluice:
    kind: seabed
    name: The Sluice
    description: >-
      The sea stands behind a pair of sluice doors, eleven fathoms tall, ${if quests.tide.stage == "run"
      { "and is letting itself out" } else { "with a mackerel looking" }} through the crack. Chains
      run from them to a capstan. The arch is north, and the slipway a long way beyond it.
    exits: {north: bond}
    scenery:
      sea/water/tide/eleven fathoms: Green, folded very small, and nineteen days late.
      mackerel/fish: ${if quests.tide.stage == "run" { "Well ahead of you." } else { "It mouths something." }}
      chains/links: Each link would make a collar for a bull.
      arch: North. You rehearse it in your mind.
      slipway: Six times north. There would be no time for sightseeing.

items:
  hold_mouth:
    kind: entrance
    name: hold
    at: wreck
    props: {way: down}
    description: Below, and black as a boot.
  ladder:
    kind: entrance
    name: ladder
    aliases: [rungs]
    at: hold
    props: {way: up}
    description: Most of the rungs are oyster.

  bowler:
    kind: scenery
    name: bowler hat
    at: slipway
    description: It belonged to the man from the Ministry. He got out, but he will not talk about it.
    before:
      hook: refuse("Better to leave it, as a warning to Ministries.")
  hatch:
    kind: door
    name: hatch
    description: Rusted to lace. Something long has been going in and out by the corner.
  chest:
    kind: cupboard
    name: sea chest
    aliases: [naval chest]
    at: hold
    description: The property of a Commander Bream, who travelled prepared.
  cutlass:
    kind: weapon
    name: cutlass
    aliases: [sword]
    at: chest
    power: 4
    description: Packed in goose grease and as good as new. It would open anything from a letter to a lobster.
  ring:
    name: wedding ring
    aliases: [inscription, gold]
    at: conger
    worn: true
    text: Engraved inside, ERNEST FROM DORIS. DO NOT LOSE.
    before:
      wear: refuse("You have seen what it commits a person to.")

  plate:
    kind: scenery
    name: brass plate
    at: deeps
    text: THE BOND. GOODS HELD UNTIL DUES ARE PAID. NO HAWKERS, NO CIRCULARS, NO MOON.
  bond_gate:
    kind: door
    name: iron gate
    aliases: [lock, keyhole]
    locked: true
    key: bond_key
    description: Twice as wide as it is high. The keyhole would take a key as long as your forearm.
  bell:
    kind: scenery
    name: church bell
    at: bond
    description: Two inches of bronze. ${if monsters.harbourmaster.home == "bell" { "It has legs." } else { "Someone has been measuring it for curtains." }}
    before:
      ring: &toll refuse("It tolls, probably for thee.")
      knock: *toll
      touch: *toll
      fight: refuse("It has survived four centuries of being hit, and enjoyed them.")
  bathing_machine:
    kind: furniture
    name: bathing machine
    aliases: [striped hut, nail, wheels]
    at: bond
    description: A hut on wheels, far roomier than the bell. There is a nail on the front, where a sign might hang to say if it were free.
    before:
      open: refuse("You peep in. It is empty, though nobody could tell from outside.")
      close: refuse("It is shut already, and gives nothing away.")
    after:
      put: notice_the_card()
  # The first phase of the fight leaves this behind.
  tatters:
    kind: scenery
    name: wreck of the uniform
    aliases: [buttons, epaulettes, braid]
    description: Past mending. It could be let out no further.
  sluice_doors:
    kind: scenery
    name: sluice doors
    plural: true
    aliases: [pair, crack, gates]
    at: sluice
    description: Tarred oak, bulging like a waistcoat.
    before:
      open: refuse("That is what the capstan is for.")
  capstan:
    kind: scenery
    name: capstan
    aliases: [bar, traces, hook]
    at: sluice
    description: Its one long bar ends in a pair of traces, at about the height of a donkey.
    before:
      turn: open_the_sluice()

monsters:
  conger:
    name: conger
    aliases: [eel, tooth]
    at: hold
    skill: 6
    hp: 16
    power: 4
    bounty: 5
    description: Seven feet of bad temper in a yard of water. Something gold is jammed on one tooth.
    swansong: conger_falls()

  harbourmaster:
    kind: boss
    name: Harbourmaster
    proper: false
    article: the
    aliases: [harbour master, hermit crab, uniform, cap, claws, eyes, buttons, epaulettes, braid, dues]
    at: bond
    skill: 8
    hp: 30
    power: 7
    bounty: 20
    # What he is living in: `uniform`, then `bell`, or `nothing` while he views the bathing machine.
    props: {home: uniform}
    description: ${how_he_looks()}
    greeting: '"The office is closed," says the ${me.name}, and bubbles slightly.'
    topics:
      sea:
        prompt: I have come about the sea.
        aliases: [tide, dues, water, release]
        reply: >-
          "Four hundred and twenty-three thousand entries at ninepence. It may go
          when it pays. So far it has offered me a boot and some wood."
      crab:
        prompt: Are you, by any chance, a crab?
        aliases: [himself, claw, claws]
        if: me.home == "uniform"
        reply: '"I am an officer of the Crown." One eye withdraws into the cap, and comes out of the collar.'
      vacancy:
        aliases: [vacant, machine, card]
        reply: '"Hearsay," says the ${me.name}. "It would have to be displayed on the premises."'
    before:
      give: decline_bribe()
      pay: refuse(`"Fifteen thousand eight hundred and sixty-two pounds ten," he says. You put your purse away.`)
      hook: if second != () { perform("fight", me, second); done(); }
    before_hit: ring_off_the_bell()
    after_hit: burst_the_uniform()
    on_turn: look_for_vacancies()
    swansong: resign()
