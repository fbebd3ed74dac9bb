# `include` joins files into one world. Any file may use another's ids, and none may define one twice.
title: Upstairs, Downstairs
include: [downstairs.yaml]
win: characters.duchess.has("tea")
player: {name: Rose, at: bedroom}

locations:
  bedroom:
    name: The Bedroom
    description: The bell pull is still swinging.
    exits: {down: scullery}

characters:
  duchess:
    name: duchess
    greeting: '"Tea."'
    at: bedroom
