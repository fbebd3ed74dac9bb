verbs:
  # More ways to say standard verbs.
  give:
    patterns: [show/feed <noun> to <second>, show/feed <second> <noun>, feed <second> with <noun>]
  talk:
    patterns: [consult <noun>]
  eat: {adds: true, patterns: [taste/lick <noun>], help: ""}
  turn:
    adds: true
    patterns: [push/pull/press/move <noun>, push/pull <noun> with <second>]
    help: work a handle, a lever or the like
  hint: {adds: true, help: find out where to ask}

  # These only refuse. A thing that can be hooked or harnessed says so in its own `before`.
  hook:
    patterns:
      - hook/poke/prod/reach <noun>
      - hook/poke/prod/reach/knock/take/get <noun> with <second>
      - knock/hook <noun> down
    help: get at something out of reach
    run: refuse("Nothing comes of prodding that.")
  harness:
    patterns: [harness/hitch/tie <noun>, harness/hitch/tie/attach <noun> to <second>]
    help: ""
    run: refuse("You were never good at knots.")

  dial:
    patterns: [dial/type <text>, turn/set dial/safe to <text>, dial <text> on safe]
    usage: dial NUMBER
    help: try a combination
    run: dial(text)

# The library's replies, in the voice of this game.
messages:
  reply_turn_thing: "{noun} {is|are} settled in {its|their} ways."
  reply_touch_thing: You make no impression.
  reply_listen: &silence ${what_is_heard()}
  reply_listen_thing: *silence
  reply_smell: &stink After nineteen days of low water, everything smells the same.
  reply_smell_thing: *stink
  reply_swim: ${if quests.tide.stage == "run" { "You will get your chance, if you do not run." } else { "First things first." }}
  reply_hint: Madame Zenobia, on the pier, knows all.
  reply_jump: &dignity You remember in time that you represent the Tables.
  reply_shout: *dignity
  reply_sing: *dignity
  reply_kick_thing: *dignity
  reply_kiss: *dignity
  reply_break: *dignity
  reply_throw: *dignity
