# How things are named and listed, and text that changes each time it is shown.
title: The Yard
author: Questline
version: 1.10
person: first
win: player.has("water")
player: {at: yard}

kinds:
  goose: {extends: character, name: goose, at: yard}

locations:
  yard:
    name: The Yard
    description: Cobbles slope to a pump. ${cycle(["A tile drips.", "A hinge creaks."])}
    brief: The yard again.
    exits:
      north: {to: lane, door: gates}
  lane:
    name: The Lane
    description: ${sequence(["So this is the famous lane.", "It has not improved."])} I should go ${link("back", "back")}.
    exits:
      south: {to: yard, door: gates}

items:
  gates: {kind: door, name: gates, plural: true}
  bucket: {name: bucket, initial: 'A bucket stands ${em("exactly")} where I left it.', container: true, at: yard}
  water: {name: water, article: some, at: bucket}

characters:
  goose1: {kind: goose}
  goose2: {kind: goose}
