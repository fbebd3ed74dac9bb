# Most of these only refuse. A thing that can be turned, hooked or eaten says so in its own `before`.
verbs:
  # More ways to say standard verbs.
  give:
    patterns: [show/feed <noun> to <second>, show/feed <second> <noun>, feed <second> with <noun>]
  talk:
    patterns: [consult <noun>]

  turn:
    patterns: [turn/wind/push/pull/press/move <noun>, turn/wind/push/pull <noun> with <second>]
    help: work a handle, a lever or the like
    run: stop("It is settled in its ways.")
  hook:
    patterns:
      - hook/poke/prod/reach <noun>
      - hook/poke/prod/reach/take/get <noun> with <second>
      - knock/hook <noun> down
    help: get at something out of reach
    run: stop("Nothing comes of prodding that.")
  dial:
    patterns: [dial <text>, turn/set dial/safe to <text>, dial <text> on safe]
    phrases: ["742"]
    help: try a combination
    run: dial(text)
  light:
    patterns: [light <noun>, turn/switch on <noun>, turn/switch <noun> on]
    help: set a lantern burning
    run: stop("Arson is outside your instructions.")
  douse:
    patterns: [douse/extinguish <noun>, put/blow out <noun>, put/blow <noun> out, turn/switch off <noun>, turn/switch <noun> off]
    help: put it out again
    run: stop("It is not alight.")
  use:
    patterns: [use <noun>, use <noun> on/with <second>]
    help: ""
    run: use_plainly()

  # These are only for colour, so they take no time and stay out of `help`.
  eat:
    patterns: [eat/taste/lick <noun>]
    help: ""
    takes_time: false
    run: stop("You had a sandwich on the train.")
  climb:
    patterns: [climb/ride/mount/board <noun>, climb/get on/onto/in/into/up <noun>]
    help: ""
    takes_time: false
    run: stop("Not in these trousers.")
  rest:
    patterns: [sit/sleep/rest, sit/lie down, sit/lie/sleep on/in <noun>]
    help: ""
    takes_time: false
    run: stop("Time and tide wait for no man. Well, time.")
  touch:
    patterns: [touch/feel/stroke/pat/knock/ring <noun>, knock on/at <noun>]
    help: ""
    takes_time: false
    run: stop("You make no impression.")
  listen:
    patterns: [listen, listen to <noun>]
    help: ""
    takes_time: false
    run: listen()
  smell:
    patterns: [smell/sniff, smell/sniff <noun>]
    help: ""
    takes_time: false
    run: stop("After nineteen days of low water, everything smells the same.")
  swim:
    patterns: [swim/paddle/dive]
    help: ""
    takes_time: false
    run: stop("First things first.")
  hint:
    patterns: [hint/hints]
    help: ""
    takes_time: false
    run: stop("Madame Zenobia, on the pier, knows all.")
