# Fights in rounds, with an ally, guards, dice for damage, levels and spells. It needs no script of its own.
title: The Barrow
intro: The old king under the hill has taken the village bell, saying that it kept him awake. Bring it back.
scripts: [std:levels, std:spells, std:movement]

combat: rounds
parting_blows: always
healing: capped

win: player.has("bell") && here == "green"
player: {at: green, hp: 30, skill: 5}
vars: {mana: 6, max_mana: 6}
data:
  levels: {xp: 8, hp: 4}

locations:
  green:
    name: The Village Green
    description: An empty belfry, and a path north to the barrow.
    exits: {north: ditch}
  ditch:
    name: The Ring Ditch
    description: Nettles, and a doorway made of three stones.
    exits: {south: green, north: passage}
  passage:
    name: The Low Passage
    description: It was built for people who were carried in.
    exits: {south: ditch, north: tomb}
  tomb:
    name: The Tomb
    description: A stone bed, slept in.
    exits: {south: passage}

items:
  dagger: {kind: weapon, name: dagger, power: 1, damage: d6+2, at: player}
  sword: {kind: weapon, name: bronze sword, power: 3, damage: 2d4+3, at: skeleton}
  red: {kind: potion, name: red potion, strength: 15, at: player}
  blue: {kind: potion, name: blue potion, strength: 15, at: rat}
  bell: {name: village bell, at: king}
  blast: {kind: spell, name: blast, description: Does 2d6 damage., part_of: player, props: {cost: 3, harm: 2d6}}
  heal: {kind: spell, name: heal, description: Heals 10., part_of: player, props: {cost: 3, heal: 10}}

characters:
  bran:
    name: Bran
    description: The bell-ringer, who has nothing else to do.
    at: green
    ally: true
    hp: 16
    skill: 6
    damage: d4
    on_turn: follow_player()

kinds:
  foe:
    extends: monster
    hostile: true
    guards: [north]
    # One time in four it goes for the last of its foes, who is Bran while he lasts.
    tactics: me.attack(if roll("d4") == 1 { me.foes[-1] } else { noun })

monsters:
  rat: {kind: foe, name: giant rat, at: ditch, hp: 12, skill: 5, power: 3, props: {xp: 10}}
  skeleton: {kind: foe, name: skeleton, at: passage, hp: 24, skill: 7, power: 5, props: {xp: 20}}
  king: {kind: foe, name: barrow king, at: tomb, guards: null, hp: 40, skill: 8, power: 8, props: {xp: 50}}
