# The tables are from David Mar's One Page GamIng System (1987).
id: opigs
title: OPIGS
summary: Take a road of duels and challenges, by David Mar's One Page GamIng System.
intro: >-
  There is one road, and everyone on it is in your way. Behind each of them is
  something that cannot be settled by hitting it. You may rest as long as you
  like between the one and the next, but once you advance, the dice do the talking.
scripts: [../scripts/opigs.rhai]

# The importer fills in the player, and joins a row of encounters to the camp.
importer: opigs
import: opigs/the-long-way-to-market.txt

player: {kind: adventurer, at: camp}

locations:
  camp:
    name: The Camp
    description: The fire is out, the bacon is eaten, and ${player.name} has run out of reasons to stay.
    on_enter: offer_menu()

kinds:
  adventurer:
    extends: player
    props: &sheet
      beef: 15
      brains: 15
      hammer: 15
      coruba: 15
      hit_dice: 1
      hit_die_sides: 6
      level: 1
      xp: 0
      cash: 0
      weapon_grade: None
      weapon_description: ""
  opponent:
    extends: monster
    proper: true
    props: *sheet
  challenge:
    extends: scenery
    props: {attribute: beef, level: 0, damage: 0, xp: 0, gold: 0}
  encounter:
    extends: location
    props: {opponent: "", challenge: ""}
    on_enter: meet_opponent()

# Each choice of the menu is a verb, so `help` lists it and an extension can hook it.
standard_verbs: [map]
verbs:
  advance:
    help: go on to the next encounter
    run: advance()
  resign:
    help: give up the adventure
    run: resign()
  rest:
    help: regain up to 10 hit points
    run: rest()
  sleep:
    help: regain up to 30 hit points
    run: sleep_deeply()
  inventory:
    patterns: [inventory]
    help: show your character in full
    run: show_sheet()
  look:
    patterns: [look]
    help: see every opponent and challenge ahead
    run: look_ahead()

messages:
  exits: ""
  no_exits: ""
  monsters: ""
  status_line: "{place}  HP: {hp}/${player.max_hp}  Level: ${player.level}  Gold: ${player.cash}"
  final_score: ${tally()}
  help_end: Answer a question with a choice, its number or its first letters.

data:
  attributes: [beef, brains, hammer, coruba]
  highest_attribute: 28
  gold_per_xp: 1000
  healing: {rest: 10, sleep: 30}
  weapons: {None: 0, Wimpy: 1, Normal: 2, Beefy: 3, Mega: 4}

  # In both tables a row covers the numbers from its `from` up to the row above.
  bonuses:
    - {from: 28, bonus: 4}
    - {from: 26, bonus: 3}
    - {from: 23, bonus: 2}
    - {from: 18, bonus: 1}
    - {from: 13, bonus: 0}
    - {from: 8, bonus: -1}
    - {from: 5, bonus: -2}
    - {from: 3, bonus: -3}
    - {from: 2, bonus: -4}
  attacks:
    - {from: 12, name: Instant Kill, effect: kill}
    - {from: 11, name: Critical Hit, effect: hit, dice: 2d10}
    - {from: 10, name: Excellent Hit, effect: hit, dice: 2d8}
    - {from: 9, name: Good Hit, effect: hit, dice: 2d6}
    - {from: 8, name: Hit, effect: hit, dice: 2d4}
    - {from: 7, name: Scratch, effect: hit, dice: d4}
    - {from: 6, name: Near Miss, effect: miss, edge: -1}
    - {from: 5, name: Miss, effect: miss}
    - {from: 4, name: Bad Miss, effect: miss, edge: 1}
    - {from: 3, name: Self Hit, effect: self_hit, dice: 2d4}
    - {from: 2, name: Critical Jam, effect: jam}
    - {from: 1, name: Critical Backfire, effect: backfire}
