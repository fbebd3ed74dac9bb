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

  harbour_bed:
    kind: seabed
    name: The Harbour Bed
    description: >-
      You flap across the mud between fishing smacks, which lie on their sides like
      cows before rain. The slipway is north, and the bar south.
    exits: {north: slipway, south: bar}

  bar:
    kind: seabed
    name: The Bar
    description: >-
      A buoy sits on the shingle with its chain folded beside it. Something broad
      has been wheeled south from here, leaving ruts. The harbour is north.
    exits: {north: harbour_bed, south: kelp}

  kelp:
    kind: seabed
    name: The Kelp Forest
    description: >-
      The whole forest is lying down, combed one way by the sea as it left. A boat
      sits to the west and a wreck to the east. The ruts go on south, and the bar
      is north.
    exits: {north: bar, west: fishing_ground, east: wreck, south: deeps}

  fishing_ground:
    kind: seabed
    name: The Fishing Ground
    description: >-
      The Patient Doris lies correctly at anchor on dry sand, with her nets spread
      round her. A sock flies from the mast. The kelp is east.
    exits: {east: kelp}

  wreck:
    kind: seabed
    name: The Wreck of the Punctual
    description: >-
      A paddle steamer, thirty years overdue. Oysters have taken all the seats on
      deck. A hatch gives on to the hold, and the kelp is west.
    exits:
      west: kelp
      down: {to: hold, door: hatch}

  hold:
    kind: seabed
    name: The Hold
    dark: true
    description: >-
      Lantern light slides over iron ribs and one last puddle. Among the passengers'
      luggage is a naval sea chest. A ladder leads up.
    exits:
      up: {to: wreck, door: hatch}

  deeps:
    kind: seabed
    name: Eleven Fathoms
    description: >-
      A black wall crosses the world from side to side, and sweats. The ruts end at
      an iron gate, south, under a brass plate. The kelp is north.
    exits:
      north: kelp
      south: {to: bond, door: bond_gate}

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

  sluice:
    kind: seabed
    name: The Sluice
    description: >-
      The sea stands behind a pair of sluice doors, eleven fathoms tall, ${if quests.tide.stage == "run"
      { "and is letting itself out" } else { "with a mackerel looking" }} through the crack. Chains
      run from them to a capstan. The arch is north, and the slipway a long way beyond it.
    exits: {north: bond}

items:
  slipway_green_stones_s:
    kind: scenery
    name: green stones
    aliases: [slipway]
    at: slipway
    description: They live up to the name.
  slipway_harbour_mud_s:
    kind: scenery
    name: harbour mud
    aliases: [surface, tracks, prints]
    at: slipway
    description: Deep, soft and patient. It is crossed by a line of prints the shape of tea trays, heading for the rock pools east of the beach.
  slipway_bowler_hat_s:
    kind: scenery
    name: bowler hat
    aliases: []
    at: slipway
    description: The man from the Ministry. He got out, but he will not talk about it.
  slipway_quay_s:
    kind: scenery
    name: quay
    aliases: []
    at: slipway
    description: North, and solid.
  harbour_bed_mud_s:
    kind: scenery
    name: mud
    aliases: [harbour bed]
    at: harbour_bed
    description: It kisses each snowshoe goodbye.
  harbour_bed_fishing_smacks_s:
    kind: scenery
    name: fishing smacks
    aliases: [boats, sides, provider, good intent, two brothers]
    at: harbour_bed
    description: The Provider, the Good Intent and the Two Brothers, who are not speaking.
  harbour_bed_slipway_s:
    kind: scenery
    name: slipway
    aliases: []
    at: harbour_bed
    description: North. It looks wonderfully firm.
  harbour_bed_bar_s:
    kind: scenery
    name: bar
    aliases: [shingle]
    at: harbour_bed
    description: A hump of shingle, to the south.
  bar_buoy_s:
    kind: scenery
    name: buoy
    aliases: [chain]
    at: bar
    description: It warns of shallow water, and has never been so nearly right.
  bar_shingle_s:
    kind: scenery
    name: shingle
    aliases: [bar]
    at: bar
    description: It has wrecked forty ships, and comes up to your shin.
  bar_ruts_s:
    kind: scenery
    name: ruts
    aliases: [tracks, footprints]
    at: bar
    description: Two wheels, and between them the footprints of somebody walking at right angles to where he was going.
  bar_harbour_s:
    kind: scenery
    name: harbour
    aliases: []
    at: bar
    description: North. You have never seen one from underneath.
  kelp_kelp_forest_s:
    kind: scenery
    name: kelp forest
    aliases: [weed, seaweed, fronds]
    at: kelp
    description: Every frond points south, like a witness.
  kelp_sea_s:
    kind: scenery
    name: sea
    aliases: []
    at: kelp
    description: It went that way.
  kelp_boat_s:
    kind: scenery
    name: boat
    aliases: [sock]
    at: kelp
    description: Upright, and flying a small sock.
  kelp_wreck_s:
    kind: scenery
    name: wreck
    aliases: [steamer, funnel]
    at: kelp
    description: A steamer, with her funnel over one eye.
  kelp_ruts_s:
    kind: scenery
    name: ruts
    aliases: [tracks]
    at: kelp
    description: Southward, without a waver.
  kelp_bar_s:
    kind: scenery
    name: bar
    aliases: []
    at: kelp
    description: North, and beyond it the town.
  fishing_ground_patient_doris_s:
    kind: scenery
    name: Patient Doris
    aliases: [boat, vessel]
    at: fishing_ground
    description: Named after Mrs Oake, by a man who had only just met her.
  fishing_ground_anchor_s:
    kind: scenery
    name: anchor
    aliases: []
    at: fishing_ground
    description: Holding well.
  fishing_ground_dry_sand_s:
    kind: scenery
    name: dry sand
    aliases: [fishing ground]
    at: fishing_ground
    description: Swept, for some yards round.
  fishing_ground_nets_s:
    kind: scenery
    name: nets
    aliases: [newspaper]
    at: fishing_ground
    description: So far they have caught a newspaper.
  fishing_ground_sock_s:
    kind: scenery
    name: sock
    aliases: [mast]
    at: fishing_ground
    description: Either a distress signal or washing.
  fishing_ground_kelp_s:
    kind: scenery
    name: kelp
    aliases: []
    at: fishing_ground
    description: East, lying down.
  wreck_paddle_steamer_s:
    kind: scenery
    name: paddle steamer
    aliases: [wreck, punctual, funnel, deck]
    at: wreck
    description: She was making up time.
  wreck_oysters_s:
    kind: scenery
    name: oysters
    aliases: [seats]
    at: wreck
    description: They have the look of season-ticket holders.
  wreck_hold_s:
    kind: scenery
    name: hold
    aliases: []
    at: wreck
    description: Below, and black as a boot.
  wreck_kelp_s:
    kind: scenery
    name: kelp
    aliases: []
    at: wreck
    description: West, lying down.
  hold_iron_ribs_s:
    kind: scenery
    name: iron ribs
    aliases: [hold]
    at: hold
    description: You know how Jonah felt about the accommodation.
  hold_puddle_s:
    kind: scenery
    name: puddle
    aliases: [water]
    at: hold
    description: A yard across, and all that is left of a considerable estate.
  hold_luggage_s:
    kind: scenery
    name: luggage
    aliases: [passengers, trunks]
    at: hold
    description: Labelled NOT WANTED ON VOYAGE, which proved true. The passengers walked ashore at Bognor.
  hold_ladder_s:
    kind: scenery
    name: ladder
    aliases: [rungs]
    at: hold
    description: Most of the rungs are oyster.
  deeps_black_wall_s:
    kind: scenery
    name: black wall
    aliases: [world, bond, sweat]
    at: deeps
    description: You put your ear to it. Something very large is pacing up and down.
  deeps_ruts_s:
    kind: scenery
    name: ruts
    aliases: [tracks]
    at: deeps
    description: They go under the gate.
  deeps_kelp_s:
    kind: scenery
    name: kelp
    aliases: []
    at: deeps
    description: North, and uphill.
  bond_brandy_kegs_s:
    kind: scenery
    name: brandy kegs
    aliases: [barrels, tickets]
    at: bond
    description: Each has a ticket, and none has a drop.
  bond_vault_s:
    kind: scenery
    name: vault
    aliases: [floor, bond, bricks]
    at: bond
    description: Brick, and dripping in a marked manner.
  bond_arch_s:
    kind: scenery
    name: arch
    aliases: []
    at: bond
    description: PRISONER'S ENTRANCE, it says.
  sluice_sea_s:
    kind: scenery
    name: sea
    aliases: [water, tide, eleven fathoms]
    at: sluice
    description: Green, folded very small, and nineteen days late.
  sluice_sluice_doors_s:
    kind: scenery
    name: sluice doors
    aliases: [pair, crack, gates]
    at: sluice
    description: Tarred oak, bulging like a waistcoat.
  sluice_mackerel_s:
    kind: scenery
    name: mackerel
    aliases: [fish]
    at: sluice
    description: ${if quests.tide.stage == "run" { "Well ahead of you." } else { "It mouths something." }}
  sluice_chains_s:
    kind: scenery
    name: chains
    aliases: [links]
    at: sluice
    description: Each link would make a collar for a bull.
  sluice_arch_s:
    kind: scenery
    name: arch
    aliases: []
    at: sluice
    description: North. You rehearse it in your mind.
  sluice_slipway_s:
    kind: scenery
    name: slipway
    aliases: []
    at: sluice
    description: Six times north. There would be no time for sightseeing.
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
    aliases: [inscription]
    at: conger
    text: Engraved inside, ERNEST FROM DORIS. DO NOT LOSE.
    before:
      wear: stop("You have seen what it commits a person to.")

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
      touch: stop("It tolls, probably for thee.")
  bathing_machine:
    kind: furniture
    name: bathing machine
    aliases: [striped hut, nail, wheels]
    at: bond
    description: A hut on wheels, far roomier than the bell. There is a nail on the front, where a sign might hang to say if it were free.
    before:
      open: stop("You peep in. It is empty, though nobody could tell from outside.")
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
    aliases: [eel, tooth, gold]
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
    aliases: [harbour master, hermit crab, uniform, cap, claws, eyes, buttons, epaulettes, braid]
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
    before:
      give: decline_bribe()
    before_hit: ring_off_the_bell()
    after_hit: burst_the_uniform()
    on_turn: look_for_vacancies()
    swansong: resign()
