// Colossal Cave: what holds everywhere. The turn, the lamp, the dark and death.

const TRAVEL_WORDS = ["plover", "plugh", "xyzzy"];
const LAMP_LOW = 30;
const FRESH_BATTERIES = 2500;

// The world's only `on_turn`.
fn pass_time() {
    if items.lamp.switched_on { drain_lamp(); }
    if items.bear.following { bear_follows(); }
    if here.is_a("deep") && vars.treasures_unfound == 0 { count_down_to_closing(); }
    if here.is_a("deep") && here.haunted && !is_closing() && !is_unlit(here) {
        pirate_prowls();
        dwarves_prowl();
    } else {
        items.dwarf.move_to(());
    }
}

// Whether something comes about, by its odds in `data`.
fn happens(event) { data.odds[event] > 0 && roll("d100") <= data.odds[event] }

// For a `before` hook: has the player do something else, in place of the action.
fn instead(action, target) {
    perform(action, target);
    stop();
}

fn work_lamp(action) {
    if items.lamp.location != here { refuse("You have no lamp here."); }
    instead(action, items.lamp);
}

fn drain_lamp() {
    let lamp = items.lamp;
    lamp.power_left -= 1;
    if lamp.power_left > LAMP_LOW { return; }

    let is_near = lamp.location == here;
    if is_near && items.batteries.location == here {
        items.batteries.move_to(());
        lamp.power_left += FRESH_BATTERIES;
        say("The lamp is failing, so you put in the fresh batteries. The walls jump back.");
    } else if lamp.power_left == 0 {
        lamp.switched_on = false;
        if is_near { say("The lamp shrinks to a red thread, and goes out.", "danger"); }
    } else if is_near && lamp.power_left == LAMP_LOW {
        say("The lamp is turning yellow. They say that batteries are sold in one of the mazes.", "danger");
    }
}

fn lamp_outlook() {
    if me.power_left > 200 { "It has hours in it yet." }
    else if me.power_left > LAMP_LOW { "It is past its best." }
    else { "It is all but spent." }
}

fn is_unlit(place) { place.dark && !(items.lamp.switched_on && items.lamp.location in [here, place]) }

// Runs before every step.
fn mind_the_way() {
    if !is_closing() && !is_unlit(here) { return; }
    let ahead = here.exits[direction];
    if ahead == () { return; }
    if is_closing() && ahead.is_a("outdoors") { turn_back_at_closing(); }
    if is_unlit(here) && is_unlit(ahead) && happens("fall_in_the_dark") { die("You find one of the pits."); }
}

fn no_way() {
    if direction in TRAVEL_WORDS { "Nothing happens. It may be the right word in the wrong place." }
    else { "You cannot get anywhere that way from here." }
}

fn lost_in_the_holes() {
    cycle([
        "You squirm through a good deal of rock, and come out where you went in.",
        "The hole turns left, left, down and left. Those are your own footprints.",
        "After some minutes you see an opening ahead, and crawl eagerly into the same place.",
    ])
}

fn die(how) {
    say(how, "danger");
    vars.lives -= 1;
    player.score -= 10;
    if is_closing() { lose("You are dead, and so near closing time that nobody will see to it today."); }
    if vars.lives == 0 { lose("You are dead again, and the management has run out of orange smoke."); }
    free_turn();  // so that no dwarf or pirate troubles the body
    items.dwarf.move_to(());
    let offer = if vars.lives == 2 { "That can often be put right." } else { "There is enough smoke for one more try." };
    ask(`You are dead. ${offer} Would you like to be put back together?`, ["yes", "no"], "revive");
}

// What the player carried stays where it fell, but for the lamp.
fn revive(answer) {
    if answer == "no" { lose("Very well. It is a fine cave to be buried in."); }
    if player.has("lamp") {
        items.lamp.switched_on = false;
        items.lamp.move_to("road");
    }
    for thing in player.items { thing.move_to(here); }
    items.bear.following = false;
    say("There is a thump, and a great deal of orange smoke. When it clears, most of you is in the right order.");
    player.move_to("well_house");
}
