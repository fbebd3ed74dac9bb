# A start at the vending machine, with the coins and a lamp that is about to dim.
extends: inside.yaml
player: {at: vending_corner}
items:
  lamp: {props: {power_left: 31}}
  coins: {at: player}
