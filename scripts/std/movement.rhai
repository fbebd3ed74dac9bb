// Characters who move. Call one of these from the `on_turn` of a person or a monster.
// They walk by the exits, so a closed door or a blocked exit holds them in.

// Goes wherever the player has gone.
fn follow_player() {
    if me.location == here { return; }
    let way = me.exit_to(here);
    if way != () { me.act_quietly("go", way); } else if way_to(here) == () { me.move_to(here); }
    if me.location == here { me.report("{actor} {follows|follow} {player}.", "aside"); }
}

// Takes one step round a loop of locations: `patrol(["yard", "hall", "gate"])`.
fn patrol(route) {
    walk_to(route[(route.index_of(me.location.id) + 1) % route.len()]);
}

// Takes an exit at random, to one of these locations.
fn wander(haunts) {
    let choices = me.location.exits.values().filter(|place| place in haunts && me.exit_to(place) != ());
    if !choices.is_empty() { walk_to(choices[roll(`d${choices.len()}`) - 1]); }
}

// Takes the exit to a location or, where no exit joins the two, goes straight there.
fn walk_to(place) {
    if me.location == place { return; }
    let way = me.exit_to(place);
    if way != () {
        me.act("go", way);
    } else if way_to(place) == () {
        me.report("{actor} {leaves|leave}.");
        me.move_to(place);
        me.report("{actor} {arrives|arrive}.");
    }
}

// The direction of an exit to a location, whether or not it can be passed, or `()`.
fn way_to(place) {
    let exits = me.location?.exits ?? #{};
    for way in exits.keys() { if exits[way] == place { return way; } }
}
