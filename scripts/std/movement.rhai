// Characters who move. Call one of these from the `on_turn` of a person or a monster.

// Goes wherever the player has gone.
fn follow_player() {
    if me.location == here { return; }
    me.move_to(here);
    if player.can_see(me) { say(`${capital(the(me))} follows you.`, "aside"); }
}

// Takes one step round a loop of locations: `patrol(["yard", "hall", "gate"])`.
fn patrol(route) {
    walk_to(route[(route.index_of(me.location.id) + 1) % route.len()]);
}

// Takes an exit at random, to one of these locations.
fn wander(haunts) {
    let choices = me.location.exits.values().filter(|place| place in haunts);
    if !choices.is_empty() { walk_to(choices[roll(`d${choices.len()}`) - 1]); }
}

// Moves `me`, and tells a player who sees it leave or arrive.
fn walk_to(place) {
    if me.location == place { return; }
    if player.can_see(me) { say(`${capital(the(me))} leaves${way_to(place)}.`); }
    me.move_to(place);
    if player.can_see(me) { say(`${capital(the(me))} arrives.`); }
}

fn way_to(place) {
    let way = here.exits.filter(|way, to| to == place).keys().get(0);
    if way == () { "" } else { `, going ${way}` }
}
