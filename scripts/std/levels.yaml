# The vars and tables that come with `std:levels`. A world can override any of them.
vars: {xp: 0, level: 1}
data:
  # Level 2 comes at this much `xp`, level 3 at four times as much, and level 4 at nine times.
  # Each level adds the `hp` and the `skill`.
  levels: {xp: 10, hp: 5, skill: 1}

on_death: reward_kill()
after:
  score: show_level()
