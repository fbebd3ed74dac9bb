# `at` can name a kind of location. `in_view` shows what cannot be touched, and `in_reach` what cannot be seen.
title: The Lookout
win: player.has("flag")
player: {at: tower}

kinds:
  outdoors: {extends: location}

locations:
  tower:
    kind: outdoors
    name: The Tower
    description: The lawn is spread out below.
    in_view: locations.lawn
    exits: {down: stair}
  stair:
    name: The Stair
    dark: true
    in_reach: items.cord
    on_enter: if me.dark { say("A cord brushes your face."); }
    exits: {up: tower, down: lawn}
  lawn:
    kind: outdoors
    name: The Lawn
    exits: {up: stair}

items:
  moon: {kind: scenery, name: moon, description: It has followed you here., at: [outdoors]}
  flag: {name: flag, description: It has blown off its pole., at: lawn}
  cord:
    kind: scenery
    name: cord
    at: stair
    before:
      push: here.dark = false; done("Click.")

verbs:
  push: {adds: true, patterns: [pull <noun>]}
