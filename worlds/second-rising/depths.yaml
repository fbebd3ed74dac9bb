# What the bakery was built on.
locations:
  undercroft:
    name: The Undercroft
    description: >-
      Squat pillars hold up the parish. A warm smell of nutmeg comes from the west and a cold blue one from the east.
      To the north, somebody has been building.
    exits: {up: long_stair, west: spice_vault, east: blue_gallery, north: gingerbread_gate}
    scenery:
      pillars/pillar: Each has a crack that was not there on Monday.
  spice_vault:
    name: The Spice Vault
    description: >-
      Three hundred little drawers, all hanging open. The air is brown. A low arch to the west is chalked NOT BEFORE
      CHRISTMAS.
    exits: {east: undercroft, west: pudding_hole}
    scenery:
      drawers/drawer: Mace, Mace (Ceremonial), Mustard, Myrrh.
      arch/chalk: It does not say which Christmas.
  pudding_hole:
    name: The Pudding Hole
    description: >-
      Puddings are left here to mature. One was overlooked, and has matured a great deal. Behind it, to the north, is
      the cupboard where the brandy is kept.
    exits: {east: spice_vault, north: brandy_cupboard}
    scenery:
      cupboard: Nobody has been past the pudding to dust it.
  brandy_cupboard:
    name: The Brandy Cupboard
    description: Just large enough for one baker and a bad day.
    exits: {south: pudding_hole}
  blue_gallery:
    name: The Blue Gallery
    description: >-
      A cheese was once stored here. Its descendants hang from the roof in curtains. Cold air comes from the east.
    dark: true
    exits: {west: undercroft, east: ice_house}
    scenery:
      curtains/cheese/roof: Velvety, and turning to follow the lantern.
  ice_house:
    name: The Ice House
    description: >-
      Blocks of a pond that was filled in a century ago, packed in straw. Nothing has risen in here.
    exits: {west: blue_gallery}
    scenery:
      blocks/ice/straw/pond: One has a surprised perch in it.
  gingerbread_gate:
    name: The Gingerbread Gate
    description: >-
      The passage north has been fortified, with battlements, arrow slits and piped icing. You recognise the dough. It
      was your practical examination.
    exits: {south: undercroft, north: millrace}
    scenery:
      gate/battlements/icing/slits: It has come out much better without you.
  millrace:
    name: The Millrace
    description: >-
      A plank bridge crosses the buried river, which is running thick and white. The wheelhouse is east. Steps go down
      on the far bank.
    exits: {south: gingerbread_gate, east: wheelhouse, down: founders_tomb}
    scenery:
      river/water/batter: Batter, to be exact.
      bridge/plank/steps: Slippery, but less so than the river.
  wheelhouse:
    name: The Wheelhouse
    description: >-
      The old wheel turns, the old stones grind, and the flour goes down a chute to be eaten. She has been doing her own
      milling.
    exits:
      west: millrace
      down: {to: founders_tomb, say: You go down the chute like a sack of best white.}
    scenery:
      wheel/stones/millstones: Kept in better repair than you ever managed.
      chute: One way only.
  founders_tomb:
    name: The Founder's Tomb
    description: >-
      Ezekiel Tansy lies on top of himself in marble, under the words HE IS NOT RISEN, YET GIVE HIM TIME. It is very hot,
      and the heat comes from the north.
    exits: {up: millrace, north: threshold}
    scenery:
      ezekiel/founder/tomb/marble/words: His feet rest on a faithful cottage loaf.
  threshold:
    name: The Feeding Step
    description: >-
      This is where you stand on Tuesdays, with the bucket. Something to the north breathes in, for about a minute.
      This would be a good place to rest.
    exits: {south: founders_tomb, north: great_oven}
    scenery:
      step: A ring is worn in it, where the bucket goes.
  great_oven:
    name: The Great Oven
    description: >-
      A vault like a cathedral, with the founder's own oven roaring at the end of it. The pieces of a crock lie about
      the floor.
    exits: {south: threshold}
    scenery:
      oven/fire: Built to take a thousand loaves, or one.
      crock/pieces: It held four gallons. You cannot think how.

items:
  knife:
    kind: weapon
    name: bread knife
    description: Its teeth do half as much again to any crust. In dough they only get stuck.
    initial: Somebody has been sawing ice with the good bread knife, and has left it there.
    at: ice_house
    power: 2
    damage: 2d4+3
  label:
    kind: recipe
    name: spice label
    description: There is a recipe on the back.
    text: FOR A GOOD CRUST. Stand in a hot place and think the worst of everybody.
    at: imp
    props: {teaches: crust}
  slate:
    kind: recipe
    name: frosted slate
    description: A recipe is scratched on it.
    text: TO HOLD BACK A DOUGH. Look at it as Mrs Tansy looks at a late delivery.
    at: ice_house
    props: {teaches: chill}
  brandy:
    kind: potion
    name: bottle of brandy
    description: For culinary use.
    at: brandy_cupboard
    strength: 35
  mitts:
    kind: armour
    name: oven mitts
    aliases: [gloves]
    plural: true
    description: Quilted, scorched, and proof against nearly anything.
    at: brandy_cupboard
    protection: 2
  sixpence:
    kind: treasure
    name: lucky sixpence
    description: It was not lucky for the pudding.
    at: pudding
    value: 6
  cocoa:
    kind: potion
    name: flask of cocoa
    description: The miller's. He will not be wanting it.
    at: wheelhouse
    strength: 20
  urn:
    kind: tea
    name: funerary urn
    description: Full of strong tea, as his will requires. It brings back all your mana.
    at: founders_tomb
  spoonful:
    name: spoonful of starter
    aliases: [sourdough]
    description: All that is left of her. It blows a small, contrite bubble.
    at: mother
