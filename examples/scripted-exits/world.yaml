# An exit can wait on a condition, be only a message, have any name, or be made by a script.
title: The Library
vars: {stamped: false}
win: here == "street"
player: {name: Reader, at: library}

locations:
  library:
    name: The Library
    description: A turnstile guards the way out. One red book stands proud of its shelf.
    exits:
      out:
        to: street
        if: vars.stamped
        blocked: The turnstile will not pass anyone who has not been stamped.
      up:
        blocked: The gallery is reserved for the dead.
  office:
    name: The Secret Office
    description: A brass arm stamps your forehead with a date three weeks from now.
    exits: {chute: library}
    on_enter: vars.stamped = true
    on_leave: |
      locations.library.remove_exit("north");
      say("As you slide, you hear the bookcase swing shut.");
  street:
    name: The Street
    description: You are due back on the ninth.

items:
  book:
    kind: scenery
    name: red book
    description: "Secret Passages: A Practical Introduction."
    at: library
    before:
      take: |
        here.add_exit("north", "office");
        done("The book tilts, and a bookcase swings open to the north.");
