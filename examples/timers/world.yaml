# `schedule` calls a function after some turns, `cancel` calls it off, and `turns_until` looks ahead.
title: The Egg
scripts: [egg.rhai]
on_start: put_the_egg_on()
player: {name: Jeeves, at: kitchen}

locations:
  kitchen:
    name: The Kitchen
    description: He likes it done for four turns, or five at the outside.
    on_turn: say("The pan bubbles.")

items:
  egg:
    name: egg
    description: ${egg_report()}
    at: kitchen
    props: {ready: false}
    before:
      take: if !me.ready { stop("It would run all over the tray."); }
    after:
      take: egg_taken()
  tray:
    kind: supporter
    name: tray
    at: kitchen
    fixed: true
    after:
      put: win("Upstairs, right on time, a bell rings.")
