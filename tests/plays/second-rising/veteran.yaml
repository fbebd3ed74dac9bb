# An apprentice whose every blow lands and fells anything but the Mother, and whom no ordinary blow can touch.
extends: second-rising
player:
  skill: 100
  decide_blow: if hit.target == "mother" { 20 } else { 200 }
