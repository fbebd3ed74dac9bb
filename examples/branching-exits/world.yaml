# The first branch that applies is taken. A hidden exit is in no list until it has been used.
title: The Marsh
win: here == "chapel"
player: {at: stile}
directions: {inland: [landward]}

locations:
  stile:
    name: The Stile
    description: Carved on the step is the word PAX.
    exits:
      pax: {to: causeway, hidden: true, say: The mist parts.}
      inland:
        - if: player.has("anvil")
          blocked: You would sink.
        - {chance: 50, say: You walk in a circle., to: stile}
        - to: causeway
  causeway:
    name: The Causeway
    exits: {inland: chapel, pax: stile}
  chapel:
    name: The Chapel

items:
  anvil: {name: anvil, at: player}
