# `obeys` says which orders are carried out. Hooks under `before_anyone` see everybody's actions.
title: The Retriever
win: player.has("ball")
player: {at: bank}

locations:
  bank:
    name: The Bank
    description: Your ball is out on the ice, to the north.
    in_view: locations.ice
    exits:
      north: {to: ice, if: actor != player, blocked: It would never bear you.}
  ice:
    name: The Ice
    exits: {south: bank}

items:
  ball:
    name: ball
    at: ice
    after_anyone:
      take: actor.report("{actor} {looks|look} very pleased.")

characters:
  floss:
    name: Floss
    aliases: [dog]
    pronoun: she
    at: bank
    obeys: |
      if verb == "drop" { refuse("Floss has never seen the point of that."); }
      verb in ["go", "take", "give"]
