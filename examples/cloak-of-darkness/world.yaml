# Cloak of Darkness, the game by which authors compare systems. The design is Roger Firth's.
title: Cloak of Darkness
intro: November rain has chased you across the square and into the Opera House. Nobody else seems to have come.
vars: {scuffs: 0}
doomed: vars.scuffs > 1  # `explore` takes this dead end as meant.
player: {name: Operagoer, at: foyer}

locations:
  foyer:
    name: The Foyer
    description: Red plush, gilt cherubs, and chandeliers blazing for no one. The bar is south and the cloakroom west.
    exits:
      south: bar
      west: cloakroom
      north:
        blocked: The rain is still out there, waiting for you.
  cloakroom:
    name: The Cloakroom
    description: Of a hundred hooks, one is left.
    exits: {east: foyer}
  bar:
    name: The Bar
    description: Far seedier than the foyer, and quite empty. Someone has traced a message in the sawdust.
    dark: true
    exits: {north: foyer}
    before:
      any: |
        if !me.dark || direction == "north" || verb in ["look", "inventory", "score"] { return; }
        vars.scuffs += if verb == "go" { 2 } else { 1 };
        stop("You blunder about in the dark. Something soft scuffs underfoot.");

items:
  cloak:
    name: velvet cloak
    description: So black that the room looks dimmer for it.
    at: player
    wearable: true
    worn: true
    before:
      drop: if here != "cloakroom" { stop("Good velvet does not go on this floor."); }
    after:
      any: locations.bar.dark = player.has(me)
  hook:
    kind: supporter
    name: brass hook
    aliases: [peg]
    description: Small, firmly screwed to the wall, and glad of the work.
    at: cloakroom
    fixed: true
    after:
      put: if noun == "cloak" { player.score = 1; }
  message:
    kind: scenery
    name: message
    aliases: [sawdust, floor]
    at: bar
    before:
      examine: perform("read", me)
      read: |
        if vars.scuffs > 1 { lose("Your own footprints have all but erased it. It says: YOU HAVE LOST."); }
        player.score += 1;
        win("The letters are crisp and clear. They say: YOU HAVE WON.");
