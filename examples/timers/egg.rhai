fn put_the_egg_on() {
    schedule(4, "ready");
    schedule(6, "ruined");
}

fn ready() {
    items.egg.ready = true;
    say("The last of the sand runs through the glass.");
}

fn ruined() { lose("The egg could now be used for golf."); }

fn egg_report() {
    let left = turns_until("ready");
    if left == () { "It is perfect." } else { `Turns to go: ${left}.` }
}

fn egg_taken() { cancel("ruined"); }
