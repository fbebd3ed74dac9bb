# `${…}` in a description is worked out each time it is shown. A script can also set a new one.
title: The Portrait
vars: {sins: 0}
data:
  looks: [radiant, a little tired, like something found in a drain]
player: {name: Dorian, at: attic}

locations:
  attic:
    name: The Attic
    description: >-
      Your portrait leans on the wall.
      ${if items.cake.location == here { "A cake has been left here for the orphans." } else { "There are crumbs." }}

items:
  portrait:
    kind: scenery
    name: portrait
    description: You look ${data.looks[min(vars.sins, 2)]}.
    at: attic
    after:
      examine: if vars.sins == 2 { win("In the mirror, you have never looked better."); }
  cake:
    name: cake
    description: Whole, and iced with the words "For the orphans".
    at: attic

verbs:
  eat:
    patterns: [eat <noun>]
    help: give in to temptation
    run: |
      if noun != "cake" { stop("Even you have limits."); }
      vars.sins += 1;
      noun.description = `Half a cake, iced with the word "For".`;
      if vars.sins == 2 { noun.move_to(()); }
      say("It is delicious, and you feel no different.");
