# The world of the saves beside it, which hold every sort of state. Later versions must go on reading them.
id: keepsakes
scripts: [world.rhai]
player: {at: hall, props: {luck: 1}}
vars: {flag: false, count: 0, ratio: 0.5, word: "", nothing: 1, friend: null, list: [], table: {}}

kinds:
  pebble: {extends: item, name: pebble}

quests:
  errand: {name: Errand, stages: {begin: Begin it., finish: Finish it.}}
  chore: {name: Chore}

locations:
  hall:
    name: Hall
    exits: {north: garden, west: hall}
  garden:
    name: Garden
    grid: |
      @..
      ...

items:
  cloak: {name: cloak, at: hall, wearable: true}
  chest: {kind: container, name: chest, at: hall, locked: true, key: key}
  key: {name: key, at: hall}
  sword: {kind: weapon, name: sword, power: 3, at: hall}

monsters:
  rat: {name: rat, at: hall, hp: 3, bounty: 5}
  ogre: {name: ogre, at: garden, hp: 30, skill: 9, power: 2, x: 3, y: 2}

characters:
  cook:
    name: cook
    at: hall
    topics:
      soup: {prompt: Ask about the soup., reply: Leek., once: true}

verbs:
  meddle:
    run: meddle()
  ponder:
    run: ask("Which?", ["tea", 7, items.key], "chosen")
