# `std:shops` brings `browse`, `buy` and `sell`, the kind `shopkeeper` and `vars.coins`.
title: Market Day
scripts: [std:shops]
vars: {coins: 2}
data: {currency: shilling}
win: player.has("beans")
player: {name: Jack, at: market}

locations:
  market:
    name: The Market
    description: Your mother said to come back with something sensible. You could browse.

characters:
  pedlar:
    kind: shopkeeper
    name: pedlar
    greeting: '"Fine cow. I buy cows."'
    at: market

items:
  cow: {kind: treasure, name: cow, value: 10, at: player}
  loaf: {name: sensible loaf, at: market, props: {price: 1}}
  beans: {name: bag of beans, at: market, props: {price: 11}}
