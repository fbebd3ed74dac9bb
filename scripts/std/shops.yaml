# The vars, kind and verbs that come with `std:shops`. A world can override any of them.
vars: {coins: 0}
data: {currency: coin}

kinds:
  shopkeeper:
    extends: character
    props: {buys: true}

before_anyone:
  take: mind_the_price(noun)
  eat: mind_the_price(noun)
  go: mind_the_price()
after:
  examine: show_price()
  inventory: show_purse()

verbs:
  buy:
    patterns: [buy/purchase <noun>, buy/purchase <noun> from <second>, pay for <noun>]
    help: pay the price of something in a shop
    touches: false
    run: buy(noun)
  sell:
    patterns: [sell <noun>, sell <noun> to <second>]
    help: sell a treasure to a shopkeeper
    run: sell(noun)
  browse:
    patterns: [browse/prices/wares]
    help: list what is for sale
    takes_time: false
    run: browse()
