id: banquet
title: The Banquet
summary: Send out the heroes, seat the guests and get a royal feast on the table.
intro: >-
  The Queen dines at eight. It is two o'clock, the cook is on the roof, the
  main course is still at large, and no two of the guests can stand each
  other. You have been Steward since breakfast, when the last one went out
  for parsley and took a horse.
scripts: [../scripts/banquet.rhai]
on_start: explain_duties()
player:
  name: the Steward
  description: The chain of office is still warm.
  at: hall
standard_verbs: [go, look, examine, take, talk, ask, wait, inventory, score, quests, again]

vars:
  hour: 2
  guests_seated: 2
  quests_completed: 0
  volunteer: null  # the hero who is waiting to be told where
  invitation: []   # name, role and diet, as far as they are known

data:
  chairs: 5
  dinner_hour: 8
  spell_cost: 8
  meatless: [vegetarian, vegan, pescatarian, no meat, no pork]
  guest_kinds:
    knight_guest: [knight, sir, dame, paladin]
    wizard_guest: [wizard, witch, mage, sorcerer, sorceress]
    royal_guest: [royal, royalty, king, queen, prince, princess, emperor, empress]

after:
  quests: show_progress()

messages:
  no_exit: The last Steward left by the door, and it has since been locked.

verbs:
  go:
    help: ""
  roster:
    patterns: [roster/court/heroes]
    help: list the heroes of the court
    takes_time: false
    run: show_roster()
  assign:
    patterns:
      - assign/send
      - assign/send <noun>
      - assign/send <noun> to/on/after/for <text>
    usage: assign [HERO [to QUEST]]
    help: send a hero on a quest, which takes an hour
    phrases: [cook, minstrel, boar, ghost]
    run: assign(noun, text)
  rest:
    patterns: [rest/heal]
    help: let an hour pass, and every hero recover
    run: rest()
  seating:
    patterns: [seating/chart/guests, seating chart]
    usage: seating
    help: show the seating chart
    takes_time: false
    run: show_seating()
  seat:
    patterns: [seat <text>]
    usage: seat NAME
    help: show a guest to the first empty chair
    phrases: [Queen, Osric, Hildegard, Pellam, Aunt Maud]
    run: seat(guest_named(text))
  unseat:
    patterns: [unseat <text>]
    usage: unseat NAME
    help: ask a guest to stand
    phrases: [Queen, Osric, Hildegard, Pellam, Aunt Maud]
    run: unseat(guest_named(text))
  invite:
    patterns: [invite, invite <text>]
    usage: invite [NAME, ROLE, DIET]
    help: invite a guest of any name, role and diet
    phrases: ["Aunt Maud, beekeeper, anything"]
    run: invite(text)
  serve:
    patterns:
      - serve
      - serve dinner/feast/banquet
      - ring/strike/bang/hit/sound gong
      - ring/strike/bang/hit/sound the gong
    usage: serve
    help: begin the feast
    run: serve()

kinds:
  # The court. Nobody can be a plain `hero`, for it leaves two methods abstract.
  hero:
    extends: character
    abstract: [damage(foe), way_past(obstacle)]
    methods:
      display: hero_display()
      wound(blow): blow
    after:
      examine: show_hero(me)
  knight:
    extends: hero
    props:
      armour_class: 10
      armour_bonus: 0
      weapon: {name: Sword, damage: 6, rarity: common}
    methods:
      display: inherited() + knight_details()
      damage(foe): steel_damage(foe, me.weapon.damage)
      wound(blow): inherited(through_armour(blow))
      way_past(obstacle): force_a_way(obstacle)
  wizard:
    extends: hero
    props: {spellbook: {}}
    methods:
      display: inherited() + wizard_details()
      damage(foe): spell_damage(foe)
      way_past(obstacle): conjure_a_way(obstacle)
  archer:
    extends: hero
    props: {bow_damage: 4, range: 50}
    methods:
      display: inherited() + archer_details()
      damage(foe): steel_damage(foe, me.bow_damage)
      way_past(obstacle): shoot_a_way(obstacle)

  # The guests. Each kind adds an objection of its own to those it inherits.
  guest:
    extends: character
    description: Came at an hour's notice, and has brought a bag for leftovers.
    greeting: '"I was only passing. Is there a pudding?"'
    props: {role: guest, diet: anything, chair: 0, expected: false}
    methods:
      display: guest_display()
      objections: diet_objections()
    after:
      examine: say(me.display())
  knight_guest:
    extends: guest
    props: {role: knight}
    methods:
      display: with_sword_checked(inherited())
      objections: inherited() + knightly_objections()
  wizard_guest:
    extends: guest
    props: {role: wizard}
    methods:
      display: with_candle_warning(inherited())
  royal_guest:
    extends: guest
    props: {role: royal}
    methods:
      display: with_fanfare(inherited())
      objections: inherited() + royal_objections()

  # The quests. `attempt` plays one out, and calls `succeed` if the hero does.
  quest:
    extends: quest
    abstract: [attempt(hero)]
    status: active
    props: {triumph: ""}
    methods:
      succeed(how): record_success(how)
  rescue_quest:
    extends: quest
    props: {captive: "", obstacle: "", setback: ""}
    methods:
      attempt(hero): attempt_rescue(hero)
      succeed(how): inherited(rescued(how))
  battle_quest:
    extends: quest
    props: {foe: {}}
    methods:
      attempt(hero): attempt_battle(hero)
      succeed(how): inherited(defeated(how))

locations:
  hall:
    name: The Great Hall
    description: >-
      Five chairs stand along the high table, between a gong and a clock that
      has struck ${vars.hour}. The heroes of the court are keeping close to the fire,
      in case it should need defending.
    scenery:
      gong/beater: Strike it and dinner is served, whether or not there is any.
      clock: It has struck ${vars.hour}, and will strike again when you send someone out or let them rest.
      fire/spit: The spit turns, empty, in a spirit of optimism.
      heroes/court: Three of them, all listed on the `roster`.

items:
  table:
    kind: scenery
    name: high table
    aliases: [chairs, chair]
    at: hall
    description: Laid with eleven forks a head. The boar will be carved in front of the last chair.
    after:
      examine: show_seating()

characters:
  brannoc:
    kind: knight
    name: Sir Brannoc
    aliases: [knight]
    description: He has never met a door he could not open, or tried the handle.
    greeting: '"Anything with a hinge or a tusk, Steward. I do not do ladders."'
    at: hall
    hp: 40
    props:
      armour_class: 16
      armour_bonus: 2
      weapon: {name: Last Word, damage: 10, rarity: legendary}
  ysolde:
    kind: wizard
    name: Ysolde
    aliases: [wizard]
    description: She can do anything at all, and then needs to lie down.
    greeting: '"Every spell takes it out of me. Save me for what steel cannot touch."'
    at: hall
    hp: 20
    props:
      spellbook: {height: Feather Step, door: Open Sesame, ghost: Last Orders}
  fen:
    kind: archer
    name: Fen
    aliases: [archer]
    description: She looks at everyone as though allowing for the wind.
    greeting: '"I can put a rope through any window you like. Just keep me away from the pig."'
    at: hall
    hp: 26
    props: {bow_damage: 6, range: 120}

  queen:
    kind: royal_guest
    name: Queen Aldith
    description: She has sat down six hours early, to be encouraging.
    greeting: '"We were a frog for the whole of last April. We do not sit next to wizards."'
    at: hall
    props: {role: sovereign, diet: boar, chair: 1, expected: true}
  pellam:
    kind: wizard_guest
    name: Archmage Pellam
    description: He maintains that it was a very good frog.
    greeting: '"Anywhere but by the carving. I have been a boar, and one does not forget."'
    at: hall
    props: {diet: vegetarian, chair: 2, expected: true}
  osric:
    kind: knight_guest
    name: Sir Osric
    description: Winner of the spring tournament, according to Sir Osric.
    greeting: '"Put me by another knight and I cannot answer for the crockery."'
    at: hall
    props: {diet: red meat, expected: true}
  hildegard:
    kind: knight_guest
    name: Dame Hildegard
    description: Winner of the spring tournament, according to everyone who saw it.
    greeting: '"I have nothing against Osric. I had a lance against him, briefly."'
    at: hall
    props: {diet: no shellfish, expected: true}

quests:
  cook:
    kind: rescue_quest
    name: The Cook on the Roof
    description: "Rescue: the geese learned of the menu, and Mrs Tansy is sixty feet up without a ladder."
    props:
      captive: Mrs Tansy
      obstacle: height
      setback: gets eleven feet up the ivy, and comes down among the geese
      triumph: She goes straight to the kitchen and puts goose back on the menu.
  minstrel:
    kind: rescue_quest
    name: The Minstrel in the Gaol
    description: "Rescue: Lark is behind an oak door for a rhyme about the gaoler, who has swallowed the key."
    props:
      captive: Lark
      obstacle: door
      setback: knocks, reasons and at last kicks, and limps home alone
      triumph: He has used the time to write nine more verses.
  boar:
    kind: battle_quest
    name: The Boar in the Orchard
    description: "Battle: the main course has 50 health, hits for 14, and has eaten the apple."
    props:
      foe: {name: the boar, nature: beast, health: 50, blow: 14}
      triumph: It takes six men to carry it in, and it still looks as if it is winning.
  ghost:
    kind: battle_quest
    name: The Ghost in the Cellar
    description: "Battle: the late butler will not release the wine. He has 24 health, hits for 3, and ignores steel."
    props:
      foe: {name: the butler, nature: ghost, health: 24, blow: 3}
      triumph: He fades away, recommending the red.
