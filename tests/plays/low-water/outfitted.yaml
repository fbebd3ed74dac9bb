# Low Water with every errand run, so that a test can walk straight to the scene it is about.
title: Low Water, outfitted
extends: ../../../worlds/low-water.yaml
items:
  lantern: {at: player, light: true}
  snowshoes: {at: player, worn: true}
  jacket: {at: player, worn: true}
  cutlass: {at: player}
  card: {at: player, fixed: false}
  rock: {at: player}
  office_door: {locked: false, open: true}
  bond_gate: {locked: false, open: true}
  hut_door: {open: true}
  hatch: {open: true}
