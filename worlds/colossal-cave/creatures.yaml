# Each creature is a puzzle, and none can be beaten by dice. So they are items with hooks, and not monsters.
kinds:
  creature:
    extends: item
    fixed: true
    # `offered` answers `feed`, `give` and `throw` alike.
    abstract: [offered]
    before:
      give: if second == me { me.offered(noun); }
      feed: feed(me)
      talk: refuse(`You get no conversation out of ${the(me)}.`)

items:
  bird:
    kind: creature
    name: little bird
    fixed: false
    at: bird_chamber
    in_room: |-
      ${if me.holder == here { "A little bird is singing here, as if it were Sunday morning in an orchard." }}
    description: An ounce of feathers, and afraid of nothing but sticks.
    methods:
      offered(gift): refuse("It puts its head on one side. It was hoping for the open air.")
    before:
      take: catch_bird()
      catch: catch_bird()
      put: if second == "cage" { catch_bird(); }
      drop: free_bird()
      release: free_bird()
      fight: me.move_to(()); done("It is very easy. The cave is much quieter afterwards.")

  snake:
    kind: creature
    name: green snake
    at: kings_hall
    in_room: A green snake, as thick as a drainpipe, has arranged itself across all three doorways.
    description: It keeps glancing upward, as if it once had a bad experience with something that flew.
    methods:
      offered(gift): |
        if gift != "bird" { refuse("The snake prefers its meals alive."); }
        gift.move_to(());
        done("The snake takes the bird from your hand like a lozenge. That may have been a mistake.");
    before:
      fight: refuse("It is quicker than you, and there is a great deal more of it.")

  dragon:
    kind: creature
    name: dragon
    at: [dragon_east, dragon_north]
    in_room: |-
      ${if vars.dragon_slain { "The dragon lies along the wall, cooling." }
        else { "A green dragon fills the bend from side to side. One eye is open." }}
    description: >-
      No weapon ever made would get through those scales.
      You ${if vars.dragon_slain { "look at" } else { "might as well use" }} your hands.
    methods:
      offered(gift): |
        refuse(if gift == "axe" { "It would only bounce." } else { "The dragon has no appetite for that." })
    before:
      fight: challenge_dragon()
  blood:
    name: dragon's blood
    article: some
    fixed: true
    in_room: A little of its blood has pooled in the rock, and is steaming.
    description: Heroes used to swear by a sip of it, for languages.
    before:
      drink: drink_blood()
      taste: drink_blood()
      take: refuse("There is barely a mouthful.")

  # He is `hidden` whenever the bridge is free to cross, and off stage as well once he has fled.
  troll:
    kind: creature
    name: troll
    pronoun: he
    at: chasm_side
    in_room: A troll stands at the end of the bridge with his hand out. "One treasure," he says. "Throw it here."
    description: He is mostly granite, and the rest is avarice.
    methods:
      offered(gift): pay_troll(gift)
    before:
      fight: refuse("It would be like hitting a quarry. It would take something far bigger than you to shift him.")
      pay: refuse(`"Throw it here," says the troll. "Whatever it is."`)

  bear:
    kind: creature
    name: bear
    at: barren_room
    props: {fed: false, following: false}
    in_room: |-
      ${if me.fed { "The bear sits nearby, thinking about honey." }
        else { "A cave bear rears up at the end of its chain. It has not been fed for some time." }}
    description: Half a ton, and ${if me.fed { "all of it devoted to you" } else { "all of it hungry" }}.
    methods:
      offered(gift): feed_bear(gift)
    before:
      take: lead_bear()
      drop: release_bear()
      release: release_bear()
      unlock: unchain_bear()
      fight: |
        refuse(if me.fed { "The bear thinks it is a game, and you are lucky that it does." }
               else { "The bear would like that." })

  ogre:
    kind: creature
    name: ogre
    pronoun: he
    at: ogres_hall
    in_room: An ogre is leaning in the north doorway, and fits it exactly.
    description: Light on his feet for his size. He flinches at any sound like a small pair of boots.
    methods:
      offered(gift): if gift == "axe" { attack_ogre(); } else { refuse("The ogre has eaten, thank you."); }
    before:
      fight: attack_ogre()

  # The five dwarves come one at a time, so one entity plays them all.
  dwarf:
    kind: creature
    name: dwarf
    pronoun: he
    unlisted: true
    description: Three feet of beard and grievance, with no end of knives. He throws only at people who stand still.
    methods:
      offered(gift): |
        if gift == "axe" && verb == "throw" { throw_axe(); }
        else { refuse("He wants nothing of yours but your absence."); }
    before:
      fight: |
        if player.has("axe") { throw_axe(); }
        else { refuse("He keeps just out of reach. You need something to throw."); }
  axe:
    name: little axe
    description: Beautifully balanced for throwing.
