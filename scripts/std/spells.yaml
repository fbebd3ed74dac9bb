# The kind, vars and verbs that come with `std:spells`. A world can override any of them.
scripts: [std:effects]
vars: {mana: 10, max_mana: 10}

kinds:
  spell:
    extends: item
    proper: true
    props:
      cost: 1
      # Whom it is for unless the player says: `foe`, `foes` (all of them), `self`, or `none` for a spell that is
      # cast on no character. Without one, a spell that harms is for a foe and any other for the caster.
      aim: null
      # A number or dice. No armour stops the harm.
      harm: null
      heal: null
      # An entry of `data.effects`.
      effect: null
    methods:
      # Override this for a spell that does anything else.
      work(target): work_spell(me, target)

after:
  score: show_mana()

verbs:
  cast:
    patterns: [cast <noun>, cast <noun> at/on <second>]
    usage: cast SPELL [at WHOM]
    help: cast a spell that you know
    touches: false
    run: cast(noun, second)
  spells:
    patterns: [spells/mana]
    help: list your spells and what they cost
    takes_time: false
    run: list_spells()
