// Functions and constants, which any hook can use by name.

const KNOCKS_NEEDED = 2;

// `me` is the owner of the hook that called this: the door.
fn answer_knock() {
    vars.knocks += 1;
    if vars.knocks == KNOCKS_NEEDED {
        me.locked = false;
        say("Something lands on the latch, and it lifts.");
    }
}

fn startle_owl() {
    if !here.visited { say("An owl looks at you as if you were late."); }
}
