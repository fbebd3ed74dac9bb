# A vehicle goes wherever its rider does, and a pushable thing wherever it is pushed.
title: The Ferry
win: items.barrel.location == "inn"
player: {at: bank}

locations:
  bank:
    name: The Near Bank
    exits:
      east:
        - {if: player.holder == "punt", say: You pole across., to: jetty}
        - blocked: It is too deep to wade.
  jetty:
    name: The Jetty
    exits:
      east:
        - {if: player.holder == "punt", blocked: The punt does not do gravel.}
        - to: inn
  inn:
    name: The Ferryman's Arms

items:
  punt: {name: punt, vehicle: true, fixed: true, at: bank}
  barrel: {name: barrel, pushable: true, fixed: true, at: jetty}
