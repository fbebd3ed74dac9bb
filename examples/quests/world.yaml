# A quest is in the log once started. Scripts set its `stage`, then `complete` or `fail` it.
title: The Golden Ball
win: quests.lost_ball.status == "done"
lose: quests.lost_ball.status == "failed"
player: {name: Frog, at: garden}

quests:
  lost_ball:
    name: The Golden Ball
    description: There may be a kiss in it.
    stages:
      dive: The ball is down the well.
      deliver: Take the ball to the princess.

locations:
  garden:
    name: The Garden
    description: Someone is crying beside the well, and checking whether it is working.
    exits: {down: well}
  well:
    name: The Well
    description: Home. A drain gurgles in the corner.
    exits: {up: garden}

characters:
  princess:
    name: princess
    greeting: '"My ball! I would promise anything!"'
    at: garden
    after:
      talk: quests.lost_ball.start()

items:
  ball:
    name: golden ball
    at: well
    after:
      take: quests.lost_ball.stage = "deliver"
      give: quests.lost_ball.complete("She shook your hand.")
  drain:
    kind: container
    name: drain
    at: well
    open: true
    fixed: true
    after:
      put: quests.lost_ball.fail("It is on its way to the sea.")
