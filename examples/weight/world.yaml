# Weight counts all that a thing holds. Capacity counts only what is directly held.
title: The Apple Run
win: locations.kitchen.has("basket") && items.basket.items.len() == 3
player: {at: orchard, capacity: 2, max_weight: 8}

kinds:
  apple: {extends: item, name: apple, weight: 1, at: orchard}

locations:
  orchard: {name: The Orchard, exits: {in: kitchen}}
  kitchen: {name: The Kitchen, exits: {out: orchard}}

items:
  basket: {name: basket, container: true, capacity: 4, weight: 2, at: orchard}
  pumpkin: {name: pumpkin, weight: 7, at: orchard}
  apple1: {kind: apple}
  apple2: {kind: apple}
  apple3: {kind: apple}
