# yaml-language-server: $schema=editor/world.schema.json
title: TITLE
# Players' saves go by this, wherever the world moves and whatever its title. A copy needs another.
id: WORLD_ID
# Catalogues of interactive fiction know the game by this. Keep it through every release.
ifid: WORLD_IFID
intro: The ferryman will not cross without his lantern, and his lantern is not in the boat.
scripts: [quest.rhai]

# The story's state. Scripts see it as `vars.knocks`.
vars:
  knocks: 0

# A Rhai condition, tested after every command.
win: characters.ferryman.has("lantern")

player:
  at: jetty

# Every location, item and character has an id, which is its key here.
locations:
  jetty:
    name: The Jetty
    description: Mist lies on the river. A path climbs north to a boathouse.
    # Things that are only to be looked at, as name/alias: description.
    scenery:
      mist/river: You can hear the far bank, but not see it.
    exits:
      north: path
  path:
    name: The Path
    description: Nettles lean in from both sides.
    exits:
      south: jetty
      north: {to: boathouse, door: door}
  boathouse:
    name: The Boathouse
    description: It smells of tar and of owl.
    exits:
      south: {to: path, door: door}
    # A hook is Rhai: a call into a script file, or a few lines in place.
    on_enter: startle_owl()

items:
  door:
    kind: door
    name: boathouse door
    description: It is latched on the inside. Somebody might answer a knock.
    locked: true
    after:
      knock: answer_knock()
  lantern:
    name: horn lantern
    at: boathouse
    light: true
    after:
      give: player.score += 10

characters:
  ferryman:
    name: ferryman
    at: jetty
    topics:
      lantern:
        prompt: Where is your lantern?
        reply: '"Boathouse. Knock twice, or the owl will not get up."'

verbs:
  knock:
    patterns: [knock on/at <noun>, knock <noun>]
    help: rap on something
    run: say(`You knock on ${the(noun)}.`)
