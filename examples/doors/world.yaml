# A door has no `at`. It is wherever an exit names it, so name it from both sides.
title: Locked Out
win: here == "kitchen"
player: {name: Ada, at: step}

locations:
  step:
    name: The Doorstep
    description: Through the window you can see your keys, and the cat sitting on them.
    scenery:
      cat/window: It can see you too.
    exits:
      north: {to: kitchen, door: back_door}
  kitchen:
    name: The Kitchen
    description: The cat asks what kept you.
    exits:
      south: {to: step, door: back_door}

items:
  back_door: {kind: door, name: back door, locked: true, key: spare_key}
  flowerpot: {kind: container, name: flowerpot, at: step, open: true}
  bicycle_key: {name: bicycle key, at: player}
  spare_key: {name: spare key, at: flowerpot}
