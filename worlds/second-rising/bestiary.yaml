# The monsters. What they do with their turns is in `scripts/second-rising.rhai`.
kinds:
  # A `texture` of dough or crust decides which weapon works.
  bake:
    extends: monster
    hostile: true
    props: {texture: dough}
    before_hit: feel_the_weapon()
  dumpling:
    extends: bake
    name: dumpling
    description: A fist of raw dough, with the manners of one.
    hp: 8
    skill: 5
    power: 4
    props: {xp: 4}
    swansong: say("The dumpling sighs, and lies flat.")

monsters:
  weevil:
    name: weevil
    description: It has had sixty sacks' worth of crumbs, and is the size of a spaniel.
    at: flour_store
    hostile: true
    guards: [north]
    hp: 12
    skill: 5
    power: 4
    bounty: 5
    props: {xp: 5}
    swansong: say("It was the greater of two weevils. The other is seen leaving.")
  fat_dumpling: {kind: dumpling, name: fat dumpling, hp: 12, at: proving_room, guards: [down], bounty: 5}
  thin_dumpling: {kind: dumpling, name: thin dumpling, at: proving_room, guards: [down], bounty: 5}
  imp:
    name: pepper imp
    description: Small, hot, and armed with a grinder.
    at: spice_vault
    hostile: true
    hp: 18
    skill: 7
    power: 4
    bounty: 10
    props: {xp: 12}
    tactics: strike_with("sneezing")
    swansong: say("The imp sneezes once, and is seasoning.")
  mould:
    name: creeping mould
    description: Blue-veined, and well past its best. It looks as if it would burn.
    at: blue_gallery
    hostile: true
    guards: [east]
    hp: 34
    skill: 7
    power: 4
    bounty: 10
    props: {xp: 16}
    tactics: strike_with("poison")
    before_hit: if noun == "scorch" { hit.damage *= 2; say("It goes up like a net curtain."); }
    swansong: say("The mould shrivels. It would have gone well with a pear.")
  pudding:
    kind: bake
    name: ancient pudding
    description: >-
      Black, dense, and as tall as you. It is asleep. It has no crust and is long past being dough, so any weapon will
      do, if you must.
    at: pudding_hole
    hostile: false
    guards: [north]
    hp: 56
    skill: 8
    power: 7
    bounty: 15
    props: {xp: 40, texture: pudding, beat: 0}
    methods:
      wind_up: say("The pudding sets light to itself, and takes a run-up.", "danger")
      let_fly: crush("It hits you like the whole of Christmas.", "2d6+8")
    tactics: wind_up_or_attack(4)
    swansong: say("The pudding falls into twelve generous portions.")
  sentry:
    kind: bake
    name: gingerbread sentry
    aliases: [man]
    description: Seven feet tall and all crust, with a piped smile. His halberd is barley sugar, sucked to a point.
    at: gingerbread_gate
    guards: [north]
    hp: 32
    skill: 8
    power: 7
    bounty: 15
    props: {xp: 25, texture: crust, beat: 0}
    methods:
      wind_up: say("The sentry raises his halberd high over his head. Next turn it will come down.", "danger")
      let_fly: crush("The halberd comes down.", "2d6+6")
    tactics: wind_up_or_attack(3)
    swansong: say("The sentry snaps. He turns out to be catchable after all.")
  baguette:
    kind: bake
    name: stale baguette
    description: A fencer, and crust from end to end.
    at: millrace
    guards: [down, east]
    hp: 24
    skill: 10
    power: 6
    bounty: 5
    props: {xp: 12, texture: crust}
    swansong: say("The baguette salutes, and becomes croutons.")
  batter:
    kind: bake
    name: wave of batter
    description: Runny dough, with ambitions.
    at: millrace
    hp: 22
    skill: 8
    power: 6
    bounty: 5
    props: {xp: 12}
    swansong: say("The batter subsides, and is left to rest.")
  mother:
    kind: boss
    name: the Mother
    aliases: [loaf]
    pronoun: she
    description: >-
      ${if me.texture == "dough" { "Eleven tons of raw dough, four centuries old and three days hungry." }
      else { "A cob the size of a chapel, all crust, and too hot to reason with." }}
    at: great_oven
    hostile: true
    hp: 150
    skill: 9
    power: 17
    bounty: 20
    props: {xp: 0, texture: dough, beat: 0}
    methods:
      wind_up: say("The Mother tips up on her edge and begins to roll. Next turn she will arrive.", "danger")
      let_fly: crush("She rolls over you.", "3d6+14")
    before:
      give: feed_the_mother()
    tactics: mother_moves()
    before_hit: feel_the_weapon()
    after_hit: if me.texture == "dough" && me.hp <= me.max_hp / 2 { bake_the_mother(); }
    swansong: break_bread()
