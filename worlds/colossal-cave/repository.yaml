# Where the cave keeps its props. The player is put away here when it closes.
kinds:
  repository:
    extends: location
    before:
      shout: wake_the_dwarves("Your voice carries splendidly.")
      sing: wake_the_dwarves("Your voice carries splendidly.")

locations:
  store_northeast:
    kind: repository
    name: The Repository, Northeast
    description: >-
      Torches burn high over a warehouse as long as a street. This is where the cave keeps
      its spares: crates of lamps, racks of bottles, seedlings in trays, oysters by the gross,
      and star-tipped rods in bundles. A mirror runs the whole length of one wall. Dwarves are
      asleep all over the floor, hundreds of them, in rows. The other end is southwest.
    brief: The dwarves snore in their rows.
    exits: {southwest: store_southwest}
    scenery:
      spares/crates/lamps/bottles/seedlings/trays/bundles/torches: >-
        All ready for the next visitor. You had thought that you were special.

  store_southwest:
    kind: repository
    name: The Repository, Southwest
    description: >-
      At this end are pillows in bales, a pit of snakes, and shelves of caged birds, all off
      duty. A grate in the floor is labelled TREASURY: APPLY AT HEAD OFFICE FOR KEY. The far
      end, to the northeast, is a good safe distance away.
    brief: The birds and the snakes ignore you.
    exits:
      northeast: store_northeast
      down: {blocked: "The grate is locked, and Head Office is on the other side of the wall."}
    scenery:
      stores/pillows/bales/snakes/pit/birds/cages/shelves: They are resting between engagements.
      treasury grate/label: You would need the key, or a way of doing without walls.

items:
  sleepers:
    kind: scenery
    name: sleeping dwarves
    aliases: [dwarf]
    plural: true
    at: store_northeast
    description: Each has a knife under his pillow. Behind them is a wall, and behind that, faintly, a typewriter.
    before:
      any: if verb in ["wake", "fight", "kick", "poke", "touch", "take"] { wake_the_dwarves("One of them opens an eye."); }
  long_mirror:
    kind: scenery
    name: mirror
    at: repository
    description: So that is who the shadowy figure was.
    before:
      break: wake_the_dwarves("It comes down with a noise like the end of the world's largest dinner party.")
  spare_oyster:
    name: spare oyster
    aliases: [oysters]
    at: store_northeast
    initial: One oyster has been left out, with something written on its shell.
    description: &clue >-
      The shell says, "Not every rod is a wand. Some are for making doors. Stand well back, and
      say BLAST."
    text: *clue
  dynamite:
    name: marked rod
    aliases: [black rod, mark, dynamite]
    at: store_southwest
    initial: A black rod has rolled from a bundle. It has a rusty mark where the others have a star.
    description: It is lighter than the one you knew, and waxy, and has a bit of string at one end.
    before:
      wave: refuse("Something tells you to stop doing that.")
      burn: blast()
