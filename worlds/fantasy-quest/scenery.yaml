# What the descriptions mention. Each is a part of its location, so that it is not among the `items` to be found there.
items:
  central_nexus/fountain:
    name: dry fountain
    aliases: [basin]
    part_of: central_nexus
    description: Full of coins, each with a note asking for it back.
  central_nexus/signpost:
    name: signpost
    aliases: [sign]
    part_of: central_nexus
    description: Its three arms agree that everything is underground.
  central_nexus/roads:
    name: roads
    aliases: [road]
    plural: true
    part_of: central_nexus
    description: North, east and west. All three are better going than coming.

  abercromby_gates/gates:
    name: gates
    aliases: [gate, black iron, rust]
    plural: true
    part_of: abercromby_gates
    description: They were built to keep something in, and the fees suggest that it was the students.
  abercromby_gates/bolts:
    name: bolts
    plural: true
    part_of: abercromby_gates
    description: Nine of them, each as thick as a leg, and all out of your reach.

  guildhall/benches:
    name: benches
    aliases: [bench, rows]
    plural: true
    part_of: guildhall
    description: Government on the left, opposition on the right, and no record of which was which.
  guildhall/floor:
    name: blue floor
    aliases: [ink, inkwell]
    part_of: guildhall
    description: Four centuries of points of order.

  observatory/dome:
    name: dome
    part_of: observatory
    description: It lets in half the sky and all of the rain.
  observatory/telescope:
    name: great telescope
    part_of: observatory
    description: Through it you can see a desk, and on the desk a hand that has not aged.
  observatory/window:
    name: Provost's window
    part_of: observatory
    description: High in a spire to the north-east, with the lamp still burning.

  scholars_ascent/steps:
    name: steps
    aliases: [step, names, graduates]
    plural: true
    part_of: scholars_ascent
    description: The top forty are still blank.

  fenwick_rift/chasm:
    name: chasm
    aliases: [rift, brink]
    part_of: fenwick_rift
    description: A smell of almonds comes up it, and now and then a page.
  fenwick_rift/blackboard:
    name: blackboard
    aliases: [board]
    part_of: fenwick_rift
    description: The working is correct as far as it goes.
  fenwick_rift/alchemy:
    name: School of Alchemy
    aliases: [ruins]
    part_of: fenwick_rift
    description: It was looking for a universal solvent, and may be said to have found one.

  final_gateway/arch:
    name: marble arch
    aliases: [gateway]
    part_of: final_gateway
    description: Beyond it is a nettle.
  final_gateway/warnings:
    name: warnings
    aliases: [languages, carvings]
    plural: true
    part_of: final_gateway
    description: The sixth translates as "see above".

  octagon_spire/walls:
    name: walls
    aliases: [wall]
    plural: true
    part_of: octagon_spire
    description: Eight, and not one with room for a bookcase.
  octagon_spire/windows:
    name: windows
    aliases: [window, draughts]
    plural: true
    part_of: octagon_spire
    description: Each has a view, and a complaint pinned under it.
  octagon_spire/bridge:
    name: bridge
    aliases: [frost]
    part_of: octagon_spire
    description: One line of footprints goes north across it.

  victoria_spire/clock:
    name: stopped clock
    aliases: [face]
    part_of: victoria_spire
    description: From behind, it says ten past ninety years ago.
  victoria_spire/envelopes:
    name: envelopes
    aliases: [reminders]
    plural: true
    part_of: victoria_spire
    description: Unopened. The handwriting gets larger towards the top of the pile.
  victoria_spire/desk:
    name: desk
    aliases: [leg]
    part_of: victoria_spire
    description: Perfectly level.
  victoria_spire/study:
    name: red brick study
    aliases: [bricks]
    part_of: victoria_spire
    description: Snug, for somewhere so cold.

  chatham_archives/shelving:
    name: shelving
    aliases: [shelves]
    part_of: chatham_archives
    description: It goes back further than the building does.
  chatham_archives/minutes:
    name: minutes
    aliases: [volumes, volume]
    plural: true
    part_of: chatham_archives
    description: You open one. It was resolved that the matter be deferred.
  chatham_archives/mice:
    name: mice
    aliases: [mouse]
    plural: true
    part_of: chatham_archives
    description: One is asleep in the index.

  sidney_vault/door:
    name: door
    part_of: sidney_vault
    description: It stands open, out of something like despair.
  sidney_vault/combination:
    name: combination
    aliases: [chalk]
    part_of: sidney_vault
    description: One, two, three, four. Underneath, somebody has added DO NOT RUB OUT.

  harold_temple/nave:
    name: nave
    aliases: [temple]
    part_of: harold_temple
    description: Vast, dim and awful, apart from the bicycle rack.
  harold_temple/path:
    name: path
    aliases: [short cut]
    part_of: harold_temple
    description: It saves eleven seconds.

  holt_enclave/garden:
    name: walled garden
    aliases: [wall, walls]
    part_of: holt_enclave
    description: The beans are doing well.
  holt_enclave/sundial:
    name: sundial
    part_of: holt_enclave
    description: Half past gravy.

  mountford_keep/keep:
    name: keep
    aliases: [walls, battlements]
    part_of: mountford_keep
    description: Not a scratch on it. The receipt is still nailed to the gate.

  rendall_arena/tiers:
    name: stone tiers
    aliases: [seats]
    plural: true
    part_of: rendall_arena
    description: The examiners sat on the shady side.
  rendall_arena/sand:
    name: sand
    aliases: [floor]
    part_of: rendall_arena
    description: Freshly raked, over something.
  rendall_arena/drains:
    name: drains
    aliases: [drain]
    plural: true
    part_of: rendall_arena
    description: They really are excellent.

  reilly_battlegrounds/thistles:
    name: thistles
    aliases: [field]
    plural: true
    part_of: reilly_battlegrounds
    description: They are the only side that held its ground.
  reilly_battlegrounds/paths:
    name: paths
    aliases: [path]
    plural: true
    part_of: reilly_battlegrounds
    description: Each sets off confidently for somewhere else.

  guilded_forge/anvil:
    name: anvil
    aliases: [dip]
    part_of: guilded_forge
    description: You could sleep in it, and one of the smiths did.
  guilded_forge/forge:
    name: forge
    aliases: [spelling, sign]
    part_of: guilded_forge
    description: The U has been gilded, to make the point.
