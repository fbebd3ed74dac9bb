# yaml-language-server: $schema=editor/world.schema.json
title: TITLE
# Players' saves go by this, wherever the world moves and whatever its title. A copy needs another.
id: WORLD_ID
# Catalogues of interactive fiction know the game by this. Keep it through every release.
ifid: WORLD_IFID
# All that follows is laid over this world, whose intro and ending stay unless you replace them.
# `questline map BASE --ids` shows the ids of its locations.
extends: builtin:BASE
scripts: [quest.rhai]

locations:
  # One of the base's locations gains an exit, and keeps all else.
  START:
    exits:
      WAY: wishing_well
  wishing_well:
    name: The Wishing Well
    description: Moss, cold stone and a long way down.
    exits:
      out: START
    # A hook is Rhai: a call into a script file, or a few lines in place.
    on_enter: quests.first_wish.start()

items:
  bent_penny:
    kind: treasure
    name: Bent Penny
    value: 1
    at: wishing_well

quests:
  first_wish:
    name: A Wish
    description: Take a penny, and wish at the well.

verbs:
  wish:
    help: make a wish
    run: make_wish()
