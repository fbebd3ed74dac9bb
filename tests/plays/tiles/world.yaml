title: Tile tests
player: {name: Wren, at: yard}

locations:
  yard:
    name: The Yard
    exits: {north: hall, down: crypt}
  hall:
    name: The Hall
    grid: |
      #####
      #...#
      #...#
      #####
    exits:
      south: yard
      up: {to: roof, door: hatch}
  roof:
    name: The Roof
    grid: |
      ...
      ...
      ...
    exits: {east: yard, down: hall}
  crypt:
    name: The Crypt
    dark: true
    grid: "@.."
    exits: {up: yard}

items:
  arch: {kind: scenery, name: arch, symbol: A, exit: south, at: hall, x: 3, y: 4}
  hatch: {kind: door, name: hatch, symbol: H, exit: up, at: hall, x: 2, y: 2}
  ladder: {kind: scenery, name: ladder, symbol: L, exit: down, at: roof, x: 1, y: 1}
  coin: {name: coin, at: hall, x: 4, y: 2}
