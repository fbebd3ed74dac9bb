id: fantasy-quest
title: Fantasy Quest
summary: Fight through a ruined university and take the Eldritch Ring.
intro: >-
  Ninety years ago the Provost borrowed the Eldritch Ring from the university
  collection, for a fortnight. He has not aged since. The scholars have fled,
  worse things have taken their rooms, and eleven reminders have gone
  unanswered. You are the twelfth.
include: [fantasy-quest/scenery.yaml]
scripts: [../scripts/fantasy-quest.rhai]
win: ring_recovered()
listing: lists
player: {name: Tamsin, at: central_nexus, skill: 6, hp: 50, armour: 0}

verbs:
  drink:
    patterns: [d]

locations:
  central_nexus:
    name: The Central Nexus
    description: Three roads meet at a dry fountain. The signpost has been turned so often that it now points down.
    exits: {north: guildhall, east: harold_temple, west: abercromby_gates}
  abercromby_gates:
    name: The Great Abercromby Gates
    description: Forty feet of black iron, rusted shut. All the bolts are on the outside.
    exits: {east: central_nexus}
    on_enter: first_visit()
  guildhall:
    name: The Guildhall of Scholars
    description: Two rows of benches face each other, a little more than an inkwell's throw apart. The floor between them is blue.
    exits: {north: observatory, east: chatham_archives, south: central_nexus, west: sidney_vault}
  observatory:
    name: The Thompson Observatory
    description: The dome has jammed half open. The great telescope is trained on the Provost's window.
    exits: {north: scholars_ascent, east: octagon_spire, south: guildhall}
    on_enter: first_visit()
  scholars_ascent:
    name: The Scholar's Ascent
    description: Three hundred steps, each named for a graduate. The lower ones are much more worn.
    exits: {south: observatory, west: fenwick_rift}
  fenwick_rift:
    name: The Fenwick Rift
    description: A chasm runs through what was the School of Alchemy. Half a blackboard on the brink reads "perfectly sa".
    exits: {east: scholars_ascent, south: final_gateway}
    on_enter: first_visit()
  final_gateway:
    name: The Final Gateway
    description: A marble arch, carved with warnings in six languages. The money ran out before it could lead anywhere.
    exits: {north: fenwick_rift}
  octagon_spire:
    name: The Octagon Spire
    description: Eight walls, eight windows, eight separate draughts. Frost furs the bridge to the north.
    exits: {north: victoria_spire, west: observatory}
    on_enter: first_visit()
  victoria_spire:
    name: The Victoria Spire
    description: A red-brick study behind the face of a stopped clock. Eleven envelopes prop up one leg of the desk.
    exits: {south: octagon_spire}
    on_enter: provost_looks_up()
  chatham_archives:
    name: The Chatham Archives
    description: Nine miles of shelving hold the minutes of every meeting. Even the mice gave up at the second volume.
    exits: {west: guildhall}
    on_enter: first_visit()
  sidney_vault:
    name: The Sidney Vault
    description: The door is a yard thick and has never been forced. The combination is chalked on the front.
    exits: {east: guildhall}
  harold_temple:
    name: The Forbidden Harold Temple
    description: Nobody remembers who forbade it. A path has been worn across the nave by people taking the short cut.
    exits: {north: holt_enclave, east: mountford_keep, south: rendall_arena, west: central_nexus}
    on_enter: first_visit()
  holt_enclave:
    name: The Holt Enclave
    description: A walled garden, laid out for silent thought. Someone has been cooking on the sundial.
    exits: {east: guilded_forge, south: harold_temple}
  mountford_keep:
    name: The Mountford Keep
    description: Built to withstand a ten-year siege. It fell in an afternoon, to a man with a delivery.
    exits: {north: guilded_forge, south: reilly_battlegrounds, west: harold_temple}
  rendall_arena:
    name: The Rendall Arena
    description: Stone tiers circle a floor of sand. Theses were defended here, and the drains are excellent.
    exits: {north: harold_temple, west: reilly_battlegrounds}
    on_enter: first_visit()
  reilly_battlegrounds:
    name: The Reilly Battlegrounds
    description: Thistles cover the field where History met Geography. Geography lost, and the paths have been wrong ever since.
    exits: {north: mountford_keep, east: rendall_arena}
  guilded_forge:
    name: The Guilded Forge
    description: The smiths swore the spelling was deliberate. Their anvil has a dip in it like an old mattress.
    exits: {south: mountford_keep, west: holt_enclave}
    on_enter: first_visit()

monsters:
  raider:
    name: Raider
    description: He came for one night's pillage and has put in beans.
    at: holt_enclave
    skill: 3
    hp: 30
    power: 10
    armour: 5
    bounty: 20
    swansong: raider_falls()
  warrior:
    name: Warrior
    description: She has run out of countries and is looking into the moon.
    at: observatory
    skill: 4
    hp: 40
    power: 12
    armour: 8
    bounty: 30
    swansong: warrior_falls()
  brute:
    name: Brute
    description: He has had one idea, and it has always worked.
    at: fenwick_rift
    skill: 2
    hp: 50
    power: 15
    armour: 10
    bounty: 40
    swansong: brute_falls()
  troll:
    name: Troll
    description: It has secured the chasm and is waiting for a bridge.
    at: fenwick_rift
    skill: 2
    hp: 60
    power: 18
    armour: 12
    bounty: 60
    swansong: troll_falls()
  bandit:
    name: Bandit
    description: He wears a stolen gown and calls it a tuition fee.
    at: guildhall
    skill: 4
    hp: 45
    power: 20
    armour: 7
    bounty: 45
    swansong: bandit_falls()
  wraith:
    name: Wraith
    description: A doctoral student, very nearly finished.
    at: scholars_ascent
    skill: 2
    hp: 35
    power: 8
    armour: 4
    bounty: 25
    swansong: wraith_falls()
  knight:
    name: Knight
    description: Sworn to stop all who pass, he has rusted facing the wall.
    at: octagon_spire
    skill: 5
    hp: 50
    power: 18
    armour: 12
    bounty: 70
    swansong: knight_falls()
  sprite:
    name: Sprite
    description: Six inches tall and undefeated, by its own count.
    at: rendall_arena
    skill: 1
    hp: 25
    power: 10
    armour: 3
    bounty: 10
    swansong: sprite_falls()
  boss:
    kind: boss
    name: Provost Ashgrave
    aliases: [boss, provost, ashgrave]
    description: A neat grey man whose shadow has gone on ageing without him.
    at: victoria_spire
    skill: 24
    hp: 120
    power: 45
    armour: 10
    bounty: 500
    swansong: provost_falls()

items:
  leather_armour:
    kind: armour
    name: Leather Armour
    description: Let out twice, by force.
    at: brute
    protection: 5
  plate_armour:
    kind: armour
    name: Plate Armour
    description: Proof against all but an itch.
    at: knight
    protection: 20
  steel_shield:
    kind: armour
    name: Steel Shield
    description: The dents are all on the outside, so far.
    at: mountford_keep
    protection: 10
  red_potion:
    kind: potion
    name: Red Healing Potion
    description: It tastes of red.
    at: raider
    strength: 40
  blue_potion:
    kind: potion
    name: Blue Healing Potion
    description: It hums when shaken.
    at: sprite
    strength: 50
  green_potion:
    kind: potion
    name: Green Healing Potion
    description: The bits are said to be the good part.
    at: central_nexus
    strength: 30
  ultimate_healing:
    kind: potion
    name: Ultimate Healing
    description: The label just says "Yes".
    at: final_gateway
    strength: 200
  diamond:
    kind: treasure
    name: Diamond
    description: Lately used for cracking nuts.
    at: raider
    value: 100
  gold_crown:
    kind: treasure
    name: Gold Crown
    description: Four owners, none careful.
    at: warrior
    value: 150
  gold_coin:
    kind: treasure
    name: Gold Coin
    description: Ringed with tiny tooth marks.
    at: sprite
    value: 50
  gemstone:
    kind: treasure
    name: Gemstone
    description: Geology declined to be more specific.
    at: sprite
    value: 75
  silver_coin:
    kind: treasure
    name: Silver Coin
    description: The king on it looks ready to leave.
    at: abercromby_gates
    value: 25
  scholars_medallion:
    kind: treasure
    name: Scholar's Medallion
    description: Awarded for attendance.
    at: guildhall
    value: 50
  ruby_gemstone:
    kind: treasure
    name: Ruby Gemstone
    description: All that is left of the pension fund.
    at: sidney_vault
    value: 70
  celestial_orb:
    kind: treasure
    name: Celestial Orb
    description: The night sky, with corrections.
    at: octagon_spire
    value: 150
  silver_key:
    kind: treasure
    name: Silver Key
    description: It has outlived its lock.
    at: bandit
    value: 20
  ancient_scroll:
    kind: treasure
    name: Ancient Scroll
    description: One line of prophecy, nine feet of footnotes.
    at: warrior
    value: 30
  mystic_amulet:
    kind: treasure
    name: Mystic Amulet
    description: It wards off conclusions.
    at: wraith
    value: 40
  eldritch_ring:
    kind: treasure
    name: Eldritch Ring
    description: Cold, heavy, and stamped "Reference only".
    at: boss
    value: 200
    after:
      take: closing_words()
  troll_axe:
    kind: weapon
    name: Great Axe
    description: The handle is still in leaf.
    at: troll
    power: 15
  knight_axe:
    kind: weapon
    name: Great Axe
    description: Oiled daily and never swung.
    at: knight
    power: 15
  iron_sword:
    kind: weapon
    name: Iron Sword
    description: Three owners' names are scratched out.
    at: bandit
    power: 12
  rusty_sword:
    kind: weapon
    name: Rusty Sword
    description: Deadly, given a week or two.
    at: central_nexus
    power: 5
  ceremonial_dagger:
    kind: weapon
    name: Ceremonial Dagger
    description: Sharper than any ceremony should need.
    at: harold_temple
    power: 8
  knights_sword:
    kind: weapon
    name: Knight's Sword
    description: Worn flat on one side from dubbing.
    at: mountford_keep
    power: 12
  gladiators_spear:
    kind: weapon
    name: Gladiator's Spear
    description: It makes one point, at length.
    at: rendall_arena
    power: 10
  battle_axe:
    kind: weapon
    name: Battle Axe
    description: History's closing argument.
    at: reilly_battlegrounds
    power: 14
  masters_hammer:
    kind: weapon
    name: Master's Hammer
    description: It has opinions about the shape of things.
    at: guilded_forge
    power: 18
  enchanted_staff:
    kind: weapon
    name: Enchanted Staff
    description: The last of the permanent staff.
    at: octagon_spire
    power: 15
