# A character takes a gift only where a hook provides for one. `noun` is the gift.
title: The Toll
win: player.has("ticket")
player: {name: Gruff, at: bridge}

locations:
  bridge:
    name: The Bridge
    description: The troll has gone over to a ticket system.

items:
  coin: {name: coin, at: player}
  sandwich: {name: sandwich, at: player}
  ticket: {name: ticket, at: troll}

characters:
  heron: {name: heron, description: It is only here for the fish., at: bridge}
  troll:
    name: troll
    greeting: '"No goats since Tuesday. I could eat a table."'
    at: bridge
    before:
      give: if noun != "sandwich" { stop(`The troll bites ${the(noun)} and hands it back.`); }
    after:
      give: |
        me.remove_item(noun);
        player.add_item("ticket");
        say("It goes down in one, paper and all. He tears you off a ticket.");
