id: dungeon
title: Dungeon
summary: Cross rooms of tiles, empty their chests and find the way out.
intro: >-
  The door behind you has no handle on this side. Nor, you are told, do any of
  the others. Somewhere ahead is daylight, and between here and there is
  whatever the last owner could not take with him. Walk with w, a, s and d;
  h explains the rest.
scripts: [../scripts/dungeon.rhai]

# The importer makes a `room` of each file, and a thing of each chest, door and exit.
importer: dungeon
import: dungeon/gatehouse.txt

vars: {escaped: false}
win: escaped()
player:
  props: {tiles_visited: 1}
after:
  go: count_step()

keys: {w: north, a: west, s: south, d: east, g: gold, h: legend, f: any path, b: path, q: quit}
standard_verbs: [go, look, map, path, any_path]
verbs:
  go:
    usage: w, a, s, d
    help: step up, left, down or right
  gold:
    patterns: [gold/score]
    help: show your gold
    takes_time: false
    run: show_gold()
  legend:
    help: show the keys, and what each symbol means
    takes_time: false
    run: show_legend()

kinds:
  room:
    extends: location
    description: ${describe_room()}
  chest:
    extends: scenery
    name: chest
    symbol: $
    props: {gold: 0, looted: false}
    on_step: loot_chest()
  doorway:
    extends: scenery
    name: door
    symbol: D
  shut_door:
    extends: scenery
    name: bricked-up door
    symbol: X
    solid: true
  way_out:
    extends: scenery
    name: exit
    symbol: E
    goal: true
    on_step: reach_daylight()

messages:
  status_line: "{place}  Gold: {score}  Turns: {turns}"
  final_score: ${tally()}
  help_end: A run of keys, such as ssdd, is so many steps.

data:
  descriptions:
    gatehouse: The guards left in a hurry, and between them forgot one week's pay.
    cistern: Black water stands between the pillars. Something has been keeping it stirred.
    ossuary: The bones are shelved by size, with a gap at about yours. One door goes on; the other smells of the gatehouse.
    labyrinth: The architect was paid by the corner.
    counting_house: Four strongrooms, one ledger and a draught that smells of wet grass.
