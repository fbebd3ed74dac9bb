# Most of these only refuse. A thing that can be turned or hooked says so in its own `before`.
verbs:
  # More ways to say standard verbs.
  give:
    patterns: [show/feed <noun> to <second>, show/feed <second> <noun>, feed <second> with <noun>]
  examine:
    patterns: [look out of <noun>]
  talk:
    patterns: [consult <noun>]
  switch_on: {adds: true, patterns: [light <noun>], help: set a lantern burning}
  switch_off: {adds: true, patterns: [douse/extinguish <noun>, put/blow out <noun>, put/blow <noun> out], help: put it out again}
  enter: {adds: true, patterns: [climb <noun>, climb/get up <noun>]}
  lie: {adds: true, patterns: [sleep/rest, sleep on/in <noun>]}
  eat: {adds: true, patterns: [taste/lick <noun>], help: ""}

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
  harness:
    patterns: [harness/hitch/tie <noun>, harness/hitch/tie/attach <noun> to <second>]
    help: ""
    run: refuse("You were never good at knots.")
  use:
    patterns: [use <noun>, use <noun> on/with <second>]
    help: ""
    run: use_plainly()

  # These are only for colour, so they stay out of `help`.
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
