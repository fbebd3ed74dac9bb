# The bakery, and the cellars that an apprentice is allowed in.
locations:
  shop:
    name: The Shop
    description: >-
      The shelves are bare and the counter is on a slant. Outside, the queue has begun to form. The bakehouse is north.
    exits:
      north: bakehouse
      south: {blocked: "Forty people are waiting for bread out there. You would rather face the cellar."}
    scenery:
      counter/shelves/shelf/floor: Higher than yesterday, and slightly warm.
      queue/people/customers: The one in front has brought a stool.
  bakehouse:
    name: The Bakehouse
    description: >-
      The ovens are cold for the first time in living memory. Steps lead down through an open trapdoor, and a smell of
      vinegar leads up.
    exits: {south: shop, down: flour_store}
    scenery:
      ovens/oven: Ticking reproachfully.
      trapdoor/steps: It was opened from below.
  flour_store:
    name: The Flour Store
    description: >-
      Sixty sacks stood here on Monday. They are still standing, from habit, but they are empty. The larder is east, and
      a sticky trail leads north.
    exits: {up: bakehouse, east: larder, north: proving_room}
    scenery:
      sacks/sack: Sucked dry.
      trail: A yard wide, with Mrs Tansy's bootprints down the middle.
  larder:
    name: The Larder
    description: Slate shelves, a cold draught, and a great many clean circles where things used to be.
    exits: {west: flour_store}
    scenery:
      shelves/circles/slate: She has even had the pickled walnuts.
  proving_room:
    name: The Proving Room
    description: >-
      Warm, damp, and breathing. Every trough has overflowed. The scullery is west, and in the far corner is the stair
      that you go down on Tuesdays.
    exits:
      south: flour_store
      west: scullery
      down: long_stair
    scenery:
      troughs/trough/dough: It leans toward you as you pass.
      stair/stairs: Worn in the middle by more reliable apprentices.
  scullery:
    name: The Scullery
    description: Your own domain. Even in the present crisis, nothing has touched the washing-up.
    exits: {east: proving_room}
  long_stair:
    name: The Long Stair
    description: >-
      Ninety steps, from brick down to stone. The names of past apprentices are cut in the wall, some with a second date
      rather soon after the first.
    exits: {up: proving_room, down: undercroft}
    scenery:
      names/wall/dates: There is a space at the bottom, about the length of yours.
      steps/stair: They go down further than the deeds allow.

items:
  spoon:
    kind: weapon
    name: wooden spoon
    description: Regulation issue.
    at: player
    damage: d4+1
  pin:
    kind: weapon
    name: rolling pin
    description: Two feet of beech. It does half as much again to anything made of dough, and bounces off a crust.
    at: bakehouse
    power: 1
    damage: d6+3
  lantern:
    name: lantern
    aliases: [lamp]
    description: Lit, and smelling of lard.
    at: bakehouse
    light: true
  buttermilk:
    kind: potion
    name: jug of buttermilk
    description: The one thing in the larder that she would not touch.
    at: larder
    strength: 15
  washing:
    kind: scenery
    name: washing-up
    aliases: [washing, sink, pots]
    description: It has been piling up since Monday night. Anything could be under it.
    at: scullery
  bucket:
    name: feeding bucket
    description: ${if me.full { "Brimming with batter." } else { "Empty. It should hold flour and water, half and half." }}
    at: washing
    hidden: true
    props: {full: false}
    before:
      fill: |
        if here != "millrace" { refuse("There is no flour and water here."); }
        me.full = true;
        done("You dip the bucket in the river. Half and half, near enough.");
  lid:
    kind: armour
    name: stockpot lid
    description: It turns a blow about as well as it kept in soup.
    at: scullery
    protection: 1
  cold_tea:
    kind: tea
    name: mug of cold tea
    description: Yours, from some time ago. Tea brings back all your mana.
    at: scullery
  card:
    kind: recipe
    name: greasy card
    description: A recipe, in Mrs Tansy's square hand.
    text: TO MEND A TEAR. Wet the edges, press firmly, and tell it not to be so silly.
    at: larder
    props: {teaches: mend}
