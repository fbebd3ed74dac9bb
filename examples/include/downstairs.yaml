locations:
  scullery:
    name: The Scullery
    description: Twelve bells hang on the wall. Eleven have been stuffed with socks.
    exits: {up: bedroom}

items:
  tea:
    name: cup of tea
    at: scullery
    after:
      give: say(`"Cold," she says, with deep satisfaction.`)
