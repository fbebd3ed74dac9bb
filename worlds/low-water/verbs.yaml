# Most of these only refuse. A thing that can be turned, hooked or eaten says so in its own `before`.
verbs:
  # More ways to say standard verbs.
  give:
    patterns: [show/feed <noun> to <second>, show/feed <second> <noun>, feed <second> with <noun>]
  examine:
    patterns: [look out of <noun>, rummage in/through <noun>]
  talk:
    patterns: [consult <noun>]

  turn:
    patterns: [turn/wind/push/pull/press/move <noun>, turn/wind/push/pull <noun> with <second>]
    help: work a handle, a lever or the like
    run: refuse("It is settled in its ways.")
  hook:
    patterns:
      - hook/poke/prod/reach <noun>
      - hook/poke/prod/reach/knock/take/get <noun> with <second>
      - knock/hook <noun> down
    help: get at something out of reach
    run: refuse("Nothing comes of prodding that.")
  dial:
    patterns: [dial/type <text>, turn/set dial/safe to <text>, dial <text> on safe]
    usage: dial NUMBER
    phrases: ["742"]
    help: try a combination
    run: dial(text)
  light:
    patterns: [light <noun>, turn/switch on <noun>, turn/switch <noun> on]
    help: set a lantern burning
    run: refuse("Arson is outside your instructions.")
  douse:
    patterns: [douse/extinguish <noun>, put/blow out <noun>, put/blow <noun> out, turn/switch off <noun>, turn/switch <noun> off]
    help: put it out again
    run: refuse("It is not alight.")
  harness:
    patterns: [harness/hitch/tie <noun>, harness/hitch/tie/attach <noun> to <second>]
    help: ""
    run: refuse("You were never good at knots.")
  use:
    patterns: [use <noun>, use <noun> on/with <second>]
    help: ""
    run: use_plainly()
  climb:
    patterns: [climb/ride/mount/board <noun>, climb/get on/onto/in/into/up <noun>]
    help: ""
    run: refuse("Not in these trousers.")

  # These are only for colour, so they stay out of `help`.
  eat:
    patterns: [eat/taste/lick <noun>]
    help: ""
    run: refuse("You had a sandwich on the train.")
  rest:
    patterns: [sit/sleep/rest, sit/lie down, sit/lie/sleep on/in <noun>]
    help: ""
    run: refuse("Time and tide wait for no man. Well, time.")
  touch:
    patterns: [touch/feel/stroke/pat/knock/ring <noun>, knock on/at <noun>]
    help: ""
    run: refuse("You make no impression.")
  listen:
    patterns: [listen, listen to <noun>]
    help: ""
    run: listen()
  smell:
    patterns: [smell/sniff, smell/sniff <noun>]
    help: ""
    run: refuse("After nineteen days of low water, everything smells the same.")
  swim:
    patterns: [swim/paddle/dive]
    help: ""
    run: refuse("First things first.")
  misbehave:
    patterns: [jump/shout/sing/dig/fish, kick/kiss/break/smash/dig/throw <noun>, throw <noun> at <second>]
    help: ""
    run: refuse("You remember in time that you represent the Tables.")
  hint:
    patterns: [hint/hints]
    help: ""
    run: refuse("Madame Zenobia, on the pier, knows all.")
