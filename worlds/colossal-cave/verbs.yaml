# Words that are directions everywhere. Each leads somewhere only from certain places.
directions:
  xyzzy: []
  plugh: []
  plover: [plove]
  upstream: []
  downstream: []
  building: [house]
  depression: []
  bedquilt: []

verbs:
  # Time in the cave is lamplight, and looking spends it.
  look: {takes_time: true}

  lamp_on:
    patterns: ["on", lamp on]
    usage: on, off
    help: work the lamp
    run: work_lamp("switch_on")
  lamp_off:
    patterns: ["off", lamp off]
    help: ""
    run: work_lamp("switch_off")

  water:
    patterns: [water <noun>]
    help: ""
    run: pour_on_purpose(items.water)
  oil:
    patterns: [oil/grease/lubricate <noun>]
    help: ""
    run: pour_on_purpose(items.oil)

  # Library verbs that do more here than give their stock reply.
  throw: {adds: true, help: throw it at whoever is here, run: throw_or_drop()}
  wave: {adds: true, patterns: [shake/swing <noun>], help: ""}

  # A magic word can be typed alone, or after `say`.
  say_direction: {patterns: [say <direction>], help: "", run: 'instead("go", direction)'}
  fee: {help: "", patterns: [say fee, fee], run: chant(1)}
  fie: {help: "", patterns: [say fie, fie], run: chant(2)}
  foe: {help: "", patterns: [say foe, foe], run: chant(3)}
  foo: {help: "", patterns: [say foo, foo], run: chant(4)}
  whole_chant:
    patterns: [fee fie foe foo/fum]
    help: ""
    run: refuse("A giant would take a breath between each. Say them one at a time.")
  fum:
    help: ""
    run: vars.chanted = 0; say("That is how it goes in the story. It is not how it goes on the wall.")
  lake_word: {patterns: ["n'beh/nbeh", "say n'beh/nbeh"], help: "", run: part_the_lake()}
  blast: {patterns: [blast/detonate, say blast, blast/detonate <noun>], help: "", run: blast()}
