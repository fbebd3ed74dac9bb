id: colossal-cave
title: Colossal Cave
summary: The first adventure, retold. Twenty treasures, one lamp, and dwarves.
author: Will Crowther and Don Woods, retold for Questline after Open Adventure's 430-point version
intro: >-
  They say that there is a cave under these hills with twenty treasures in it, that magic
  works there, and that most of those who went to see are there still. Bring what you find
  back to the well house. A perfect visit scores 430.


  (Will Crowther and Don Woods made this game in the 1970s. The map and puzzles are theirs,
  as Open Adventure preserves them, and the words are new.)
include:
  - colossal-cave/verbs.yaml
  - colossal-cave/surface.yaml
  - colossal-cave/upper.yaml
  - colossal-cave/lower.yaml
  - colossal-cave/canyons.yaml
  - colossal-cave/chasm.yaml
  - colossal-cave/mazes.yaml
  - colossal-cave/repository.yaml
  - colossal-cave/creatures.yaml
  - colossal-cave/treasures.yaml
scripts:
  - ../scripts/colossal-cave/rules.rhai
  - ../scripts/colossal-cave/treasures.rhai
  - ../scripts/colossal-cave/liquids.rhai
  - ../scripts/colossal-cave/magic.rhai
  - ../scripts/colossal-cave/creatures.rhai
  - ../scripts/colossal-cave/dwarves.rhai
  - ../scripts/colossal-cave/closing.rhai

vars:
  lives: 3
  treasures_unfound: 20
  dwarves_left: 5
  been_deep: false
  crystal_bridge: false
  dragon_slain: false
  knows_birdsong: false
  knows_lake_word: false
  lake_parted: false
  bridge_fallen: false
  chanted: 0          # how much of FEE FIE FOE FOO has been said
  turns_to_closing: 30  # counted in the deep cave, once every treasure is found

data:
  # Times in a hundred. An extension can make the cave kinder, or calm it altogether.
  odds:
    fall_in_the_dark: 35
    dwarf_appears: 6
    dwarf_gives_up: 5
    knife_hits: 6
    axe_hits: 75
    pirate_roams: 1
    pirate_at_home: 30

player:
  name: Adventurer
  description: Muddy to the knees, and it is early yet.
  at: road
  capacity: 7
  score: 32  # 2 for turning up, and 10 for each life

on_turn: pass_time()
before:
  go: mind_the_way()
  listen: if here.has("bird") && (noun == () || noun == "bird") { hear_the_bird(); }

kinds:
  outdoors: {extends: location}
  forest:
    extends: outdoors
    name: The Forest
    description: |-
      Trees in all directions. ${pick(["A jay laughs at you.", "The path was here a moment ago.",
        "You may have passed that oak before.", "Somewhere, water is running."])}
  underground: {extends: location, dark: true}
  # Below the first steps. Where it is `haunted`, the dwarves and the pirate can find you.
  deep:
    extends: underground
    props: {haunted: true}
    on_enter: reach_the_deep()
  remote:
    extends: deep
    props: {haunted: false}
  window:
    extends: deep
    name: A Window on the Shaft
    before:
      jump: die("The shadowy figure jumps too. It is some comfort to have company.")
      wave: if noun == () { done("The figure waves back at once, with the other hand."); }
  chasm_side:
    extends: deep
    props: {way_over: ""}
    before:
      go: if direction == me.way_over { test_the_bridge(); }
      jump: refuse("Not even for a bet.")
      cross: instead("go", me.way_over)
    on_enter: troll_returns()

  # What the bottle can hold, and where it can be filled.
  liquid:
    extends: item
    article: some
    before:
      take: instead("take", items.bottle)
      drop: instead("pour", me)
      pour: pour_from_bottle()
  source:
    extends: scenery
    props: {liquid: ""}
    before:
      take: fill_bottle()

messages:
  no_exit: ${no_way()}
  darkness: It is as black as the inside of a boot, and the floor is full of pits.
  hands_full: Seven things is all that you can manage. Something will have to go.
  immovable: "{noun} {is|are} staying here."
  reply_xyzzy: Nothing happens, in a marked manner.
  reply_say: The echo tries it over once or twice, and does not think much of it.
  reply_listen: Nothing that you had not heard already.
  reply_swim: You never learned, and this is no place to start.
  reply_dig: With these hands, in this rock?
  reply_hint: Read what is written, examine what is odd, and wave what can be waved. Switch the lamp off in daylight.
  status: You have scored {score} of 430, in {turns} turns, which makes you ${rank()}.
  status_line: "{place}  Score: {score}  Turns: {turns}"
  final_score: You scored {score} of 430, in {turns}, and will be remembered as ${rank()}.
