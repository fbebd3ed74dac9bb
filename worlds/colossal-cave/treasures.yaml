# The twenty treasures. Each scores 2 when first picked up, and its whole `value` in the well house.
kinds:
  prize:
    extends: treasure
    value: 16
    props: {found: false}
    after:
      take: find_treasure(me)
  gem:
    extends: prize
    before:
      drop: roll_into_socket()

items:
  gold:
    kind: prize
    name: gold nugget
    value: 12
    at: nugget_room
    initial: A gold nugget as big as a loaf is denting the floor.
    description: It weighs about as much as you do, and is worth a good deal more.
  diamonds:
    kind: prize
    name: diamonds
    plural: true
    article: some
    value: 12
    at: west_bank
    initial: Diamonds are scattered along the edge, like frost.
    description: Your lamp goes in once and comes out a hundred times.
  silver:
    kind: prize
    name: silver bars
    plural: true
    article: some
    value: 12
    at: low_passage
    initial: Somebody has stacked silver bars against the wall, and not come back.
    description: Each is stamped with a mountain wearing a crown.
  jewelry:
    kind: prize
    name: jewelry
    aliases: [jewellery, jewels]
    article: some
    value: 12
    at: south_chamber
    initial: A tangle of jewelry lies where it was taken off.
    description: It would take a week to undo, and a lifetime to pay for.
  coins:
    kind: prize
    name: rare coins
    plural: true
    article: some
    value: 12
    at: west_chamber
    initial: Rare coins stand about in little piles.
    description: No two show the same king. It would be a pity to spend them.
    before:
      drop: if here == "vending_corner" { spend_coins(); }
  chest:
    kind: prize
    name: treasure chest
    value: 14
    in_room: |-
      ${if !me.found { "A pirate's chest stands in the corner, looking exactly as it should." }}
    description: Oak, iron and barnacles. It chinks.
    before:
      open: refuse("The pirate has the key. It is worth as much shut.")
  eggs:
    kind: prize
    name: golden eggs
    aliases: [egg, nest]
    plural: true
    article: some
    at: giant_room
    initial: A clutch of golden eggs lies in a nest like a cartwheel.
    description: Still warm. They have the look of eggs that know their way home.
  trident:
    kind: prize
    name: jewelled trident
    at: waterfall
    initial: A jewelled trident leans in the spray.
    description: A sea god's oyster fork.
  vase:
    kind: prize
    name: Ming vase
    at: oriental_room
    initial: A Ming vase stands in a niche, holding its breath.
    description: So thin that the light comes through. You would want something soft to put it down on.
    before:
      drop: set_down_the_vase()
      put: if second == "pillow" && here == second.holder { instead("drop", me); }
      break: if player.has(me) { shatter_vase("You let it go from a good height."); }
      fill: if player.has(me) && here.has("stream") { shatter_vase("The cold is too much for it."); }
  shards:
    name: shards
    aliases: [vase, pottery]
    plural: true
    fixed: true
    in_room: The floor is strewn with blue and white shards.
    description: Five hundred years, and then you.
  emerald:
    kind: gem
    name: emerald
    at: plover_room
    initial: An emerald lies here, as big as the egg of a plover.
    description: As green as a signal to go. Magic seems to slide off it.
  pyramid:
    kind: prize
    name: platinum pyramid
    at: dark_room
    initial: A platinum pyramid squats in the middle of the floor.
    description: A hand's breadth each way, and too wide for any slot.
  pearl:
    kind: prize
    name: pearl
    description: The size of a fist. It must have itched terribly.
  rug:
    kind: prize
    name: Persian rug
    aliases: [carpet]
    at: [dragon_east, dragon_north]
    props: {hovering: false}
    in_room: |-
      ${if me.hovering { "The Persian rug hangs in the air at knee height, ready to fly." }
        else if !vars.dragon_slain { "A Persian rug shows here and there under the dragon." }}
    description: The pattern is all clouds and birds, seen from above.
    before:
      take: |
        if !vars.dragon_slain { refuse("There is a dragon on it."); }
        if me.hovering { refuse("It bobs away from your hand."); }
      drive: board_the_rug()
      enter: board_the_rug()
      sit: board_the_rug()
  spices:
    kind: prize
    name: rare spices
    aliases: [spice]
    plural: true
    article: some
    at: boulder_chamber
    initial: Rare spices have been laid out on a boulder to dry.
    description: One sniff, and you can see Zanzibar.
  chain:
    kind: prize
    name: golden chain
    aliases: [padlock]
    at: barren_room
    fixed: true
    initial: |-
      ${if me.fixed { "A golden chain runs from the bear's collar to a padlock in the wall." }
        else { "The golden chain lies in a heap." }}
    description: Every link is solid gold, and has tooth marks.
    before:
      unlock: unchain_bear()
      open: unchain_bear()
      take: if me.fixed { refuse("It is locked to the wall at one end, and a bear at the other."); }
  ruby:
    kind: gem
    name: ruby
    at: storeroom
    initial: A ruby sits on the only shelf, glowing like a coal.
    description: As red as a signal to stop.
  necklace:
    kind: prize
    name: jade necklace
    description: Forty beads, each carved as a different frog.
  amber:
    kind: gem
    name: amber
    aliases: [gemstone]
    article: some
    description: The colour of a signal to wait. The fly inside has been doing so for some time.
  sapphire:
    kind: gem
    name: star sapphire
    at: ledge
    initial: A star sapphire lies at the very edge.
    description: The star follows you round, like the eyes in a portrait.
  statuette:
    kind: prize
    name: ebony statuette
    aliases: [statue]
    at: shrine
    initial: An ebony statuette looks out of the niche, surprised to see anyone.
    description: A small black god, with his fingers crossed.
