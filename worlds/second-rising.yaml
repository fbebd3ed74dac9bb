id: second-rising
title: Second Rising
summary: Nobody fed the sourdough. Go down after it, with a rolling pin.
intro: |
  For four hundred years every loaf at Tansy's has been raised from one sourdough, called the Mother, who lives in a crock a long way under the shop and is fed on Tuesdays. Feeding her is the apprentice's job. You are the apprentice, and it is Friday.

  Mrs Tansy went down an hour ago to have a word with her. The floor has risen two inches since.

  (A fight goes one blow at a time. You can attack, wield, cast, drink or flee, and rest afterwards. Type help for more.)
include:
  - second-rising/cellars.yaml
  - second-rising/depths.yaml
  - second-rising/bestiary.yaml
scripts:
  - std:levels
  - std:spells
  - std:movement
  - ../scripts/second-rising.rhai

combat: rounds
parting_blows: always
healing: capped

on_turn: if player.has("spoonful") { finish(); }
on_death: if me == "tansy" { say("Mrs Tansy sits down heavily, and the dough closes over her hat.", "danger"); }

player:
  name: The Apprentice
  description: Floury to the elbows, and entirely to blame.
  at: shop
  hp: 30
  skill: 6

vars: {mana: 6, max_mana: 6}

data:
  levels: {xp: 12, hp: 5, skill: 1}
  effects:
    poison:
      begins: "{actor} {breathes|breathe} in a lungful of spores."
      ends: "{actor} {coughs|cough} up the last of the spores."
    shield:
      turns: 3
      armour: 9
      begins: A golden crust closes over {actor}.
      ends: The crust flakes away.
    stun:
      turns: 2
      begins: Frost races over {actor}.
      stuns: "{actor} {is|are} frozen stiff."
      ends: "{actor} {thaws|thaw}."
    sneezing:
      turns: 3
      skill: -3
      begins: "{actor} {starts|start} to sneeze, which spoils the aim."
      ends: "{actor} {stops|stop} sneezing."
    # A monster that is winding up has this for the one turn that the player gets to answer.
    poised: {turns: 2}

messages:
  died: "{you} {has|have} been folded in."

verbs:
  free:
    patterns: [free/rescue/release/unstick/pull <noun>, pull <noun> out/free, pull out <noun>]
    help: pull somebody out of the dough
    run: refuse(`${capital(the(noun))} can be left as things are.`)
  fill:
    patterns: [fill/dip <noun>, fill/dip <noun> with/from/in <second>]
    help: ""
    run: refuse("That does not want filling.")
  # Sizing up a monster should not cost a blow.
  examine: {takes_time: false}
  search:
    adds: true
    patterns: [wash <noun>]
  give:
    patterns: [feed <noun> to <second>, feed <second> with <noun>]
  rest:
    patterns: [rest/sleep]
    help: get back your hit points and mana, as the monsters do
    run: rest()
  advice:
    patterns: [advice/hint]
    help: ask Mrs Tansy what she would do
    takes_time: false
    run: give_advice()

kinds:
  # Reading one teaches its spell.
  recipe:
    extends: item
    aliases: [recipe]
    props: {teaches: scorch}
    after:
      read: learn_spell(items[me.teaches])
      examine: learn_spell(items[me.teaches])
  tea:
    extends: potion
    aliases: [tea]
    strength: 5
    after:
      drink: restore_mana(vars.max_mana)

items:
  scorch:
    kind: spell
    name: scorch
    description: Burns one foe for 2d6+4, and never misses. You learned it by accident, on a tray of buns.
    part_of: player
    props: {cost: 3, harm: 2d6+4}
  mend:
    kind: spell
    name: mend
    description: Gives back 2d4+8 hit points, to you or to a friend. It was meant for pastry.
    props: {cost: 3, heal: 2d4+8}
  crust:
    kind: spell
    name: crust
    description: Takes 9 from every blow, for three turns.
    props: {cost: 2, effect: shield}
  chill:
    kind: spell
    name: chill
    description: Freezes one foe for two turns, and it forgets what it was about to do.
    props: {cost: 4, effect: stun, aim: foe}

characters:
  tansy:
    name: Mrs Tansy
    aliases: [tansy, baker]
    pronoun: she
    description: >-
      Five feet of master baker, with forearms like hams and ${me.hp} of her ${me.max_hp} hit points.
    in_room: ${if !me.ally { "Mrs Tansy is sunk to the waist in a trough of dough. Somebody should pull her out." }}
    at: proving_room
    hp: 26
    skill: 9
    damage: d4+1
    greeting: '"Well?" says Mrs Tansy.'
    obeys: me.ally && verb == "fight"
    on_turn: if me.ally { follow_player(); }
    before:
      free: free_tansy()
      take: free_tansy()
    topics:
      mother:
        prompt: What has happened to the Mother?
        reply: >-
          "She got hungry, and then she got ideas. She's soft now, but she's been eyeing the Great Oven. If she bakes
          herself, you'll want something with teeth on it."
      weapons:
        prompt: What should I hit them with?
        aliases: [pin, knife, dough, crust]
        reply: '"Pin for dough, bread knife for crust. It''s the first thing I taught you."'
      danger:
        prompt: And when one of them winds up?
        aliases: [winding, spells]
        reply: '"Freeze it, get a crust on, or be in another room."'
      tuesday:
        prompt: About Tuesday...
        once: true
        reply: '"We will discuss Tuesday," says Mrs Tansy, "if you live."'
