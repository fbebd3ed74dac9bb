# `verbs` adds commands, or new ways to type standard ones. `messages` rewords any standard response.
title: The Lamp
vars: {genie_out: false}
player: {name: Aladdin, at: cave}

verbs:
  rub:
    patterns: [rub/polish <noun>, rub/polish <noun> with <second>]
    help: give something a shine
    run: say(`You rub ${the(noun)}.`)
  wish:
    patterns: [wish for <text>, wish <text>]
    usage: wish for ANYTHING
    help: ask for your heart's desire
    phrases: [a door]  # what `solve` tries for <text>
    run: |
      if !vars.genie_out { refuse("Nobody is listening."); }
      win(`"Three thousand years," says the genie, "and he wants ${text}." But you get it.`);
  sigh:
    help: pass no time at all
    takes_time: false
    run: say("The cave sighs back.")
  take:
    patterns: [pinch <noun>]

messages:
  taken: You slip {noun} up your sleeve.
  no_exit: Your uncle has put a boulder there.

locations:
  cave:
    name: The Cave
    description: Rubies as far as the eye can see, and nothing to eat.

items:
  lamp:
    name: lamp
    description: It could do with a rub.
    at: cave
    after:
      rub: |
        vars.genie_out = true;
        say("A genie looks out of the spout, and waits for you to wish.");
