id: low-water
title: Low Water
summary: The tide went out nineteen days ago. Find out who is keeping it.
intro: >-
  You compile the Tide Tables, and in eleven years you have never been out by
  more than a minute. At Little Ebbing you are now out by nineteen days. The
  tide left on schedule and has not been seen since. You have been sent to
  correct either the Tables or the sea, and the printers say the sea would be
  cheaper.
include:
  - low-water/verbs.yaml
  - low-water/people.yaml
  - low-water/town.yaml
  - low-water/cliff.yaml
  - low-water/front.yaml
  - low-water/seabed.yaml
scripts:
  - std:shops
  - std:movement
  - ../scripts/low-water/verbs.rhai
  - ../scripts/low-water/people.rhai
  - ../scripts/low-water/ashore.rhai
  - ../scripts/low-water/seabed.rhai

vars: {coins: 4, covered_for_oake: false}
data: {currency: shilling}

player:
  name: The Compiler
  description: Dressed for an office, and accurate to the minute.
  at: station
  hp: 40

before:
  drop: keep_hold_in_the_dark()
  fight: mind_bare_hands()

kinds:
  # Scripts ask `here.is_a(...)`: the donkey stays out of one, and the tide covers the other.
  indoors: {extends: location}
  seabed: {extends: location}
  furniture: {extends: supporter, fixed: true, unlisted: true}
  cupboard: {extends: container, fixed: true, unlisted: true}
  # Scenery that stands for an exit, so that `enter chandlery` and `climb ladder` work.
  entrance:
    extends: scenery
    props: {way: in}
    before:
      go: perform("go", me.way); done()

items:
  tables:
    name: Tide Tables
    plural: true
    article: your
    aliases: [book, page, tides, times]
    at: player
    description: Your life's work, pocket edition. It falls open at the page where things went wrong, and you can hardly bear to read it.
    text: |-
      HIGH WATER AT LITTLE EBBING
        September 2nd: morning 6.31, evening 6.54
        September 3rd: morning 7.18, evening 7.42
        September 4th: morning 8.05, evening 8.29

quests:
  tide:
    name: The Missing Tide
    stages:
      enquire: Find out where the sea has gone. The quay would be the place to start.
      office: The Harbourmaster has arrested the sea. His office may say how to get at it.
      bond: You have the key of the Bond, which lies due south across the sea bed.
      sluice: The Harbourmaster has resigned. Open the sluice.
      run: The sea is coming. Get north to the slipway.
  skipper:
    name: The Late Mr Oake
    stages:
      dinner: Take Mr Oake his pie. His boat is somewhere beyond the harbour bar.
      ring: Mr Oake will not go home without his wedding ring. A conger took it into the wreck.
      home: Mr Oake has gone home. Mrs Oake will want a word with you.

on_start: quests.tide.start()

messages:
  died: You are entered in the harbour accounts under Sundries.
  immovable: "{noun} had better stay put. The town has lost enough."
  unopenable: There is no opening or closing {noun}.
  no_switch: Arson is outside your instructions.
  no_way_in: Not in these trousers.
  no_seat: &restless You will rest when the Tables are right.
  not_a_seat: *restless
  final_score: "Final score: {score} out of 100, in {turns}."
  inedible: You had a sandwich on the train.
  no_reply: You get nothing out of {noun}.
  no_enemy: You have no quarrel with {noun}, and no time to start one.
  no_topic: "{noun} thinks it over, and remarks that it has turned out dry again."
