# A switchable light shines while it is on. A part goes wherever its owner does.
title: The Shipping Forecast
win: items.radio.switched_on && vars.frequency == 198
player: {at: cellar}
vars: {frequency: 90}

locations:
  cellar:
    name: The Cellar
    dark: true

items:
  torch: {name: torch, light: true, switchable: true, at: player}
  radio: {name: radio, switchable: true, initial: A radio sulks on a shelf., at: cellar}
  dial:
    name: dial
    part_of: radio
    description: It points to ${vars.frequency}. Somebody has scratched a mark at 198.

verbs:
  tune:
    patterns: [tune/turn/set <noun> to <number>]
    run: |
      if noun !in [items.radio, items.dial] { refuse("That has no dial."); }
      vars.frequency = number;
      say("The needle slides along.");
