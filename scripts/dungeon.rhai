// The Dungeon. Walking, drawing and path finding are the engine's.

// An `after` hook runs only when the step was taken, so walls are not counted.
fn count_step() { player.tiles_visited += 1; }

fn describe_room() { data.descriptions[me.id] ?? "" }

fn loot_chest() {
    if me.looted { return; }
    me.looted = true;
    me.symbol = "_";
    player.score += me.gold;
    say(`The chest holds ${me.gold} gold. You have ${player.score}.`);
}

// Every door's exit has these as its `if` and its `blocked`.
fn unvisited(room) { !locations[room].visited }
fn no_way_back() { "That door leads back to a room you have been in, and will not open." }

// Winning here would end the turn before this last step was counted.
fn reach_daylight() {
    vars.escaped = true;
    say("You climb out into the rain. It has never looked so well.");
}

fn escaped() { vars.escaped }

fn show_gold() { say(`You have ${player.score} gold.`); }

fn tally() { `Gold: ${player.score}. Tiles visited: ${player.tiles_visited}.` }

const LEGEND = [
    "w a s d  step up, left, down, right   @  you     █  obstacle",
    "f  find a way out    g  show gold     D  door    X  shut door",
    "b  the shortest way  h  show this     $  chest   _  empty chest",
    "q  quit                               E  exit    →  the way found",
];

fn show_legend() { say(join(LEGEND, "\n"), "figure"); }
