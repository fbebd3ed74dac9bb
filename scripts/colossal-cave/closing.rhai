// Colossal Cave: closing time, and the way out of the repository.

const CLOSING_TURNS = 50;
const HURRIED_TURNS = 15;

fn is_closing() { vars.turns_to_closing == 0 }

fn count_down_to_closing() {
    if is_closing() { return; }
    vars.turns_to_closing -= 1;
    if !is_closing() { return; }

    say("A bell rings, a long way down, and a voice comes out of all the rock at once.");
    say(`"The cave is about to close. Visitors will kindly leave by way of Head Office."`, "danger");
    player.score += 25;
    vars.crystal_bridge = false;
    troll_leaves();
    schedule(CLOSING_TURNS, "close_cave");
}

// Rattling the doors only makes the staff hurry.
fn turn_back_at_closing() {
    if turns_until("close_cave") > HURRIED_TURNS {
        cancel("close_cave");
        schedule(HURRIED_TURNS, "close_cave");
    }
    stop(`"Not that way," says the voice. "Head Office, please."`);
}

fn close_cave() {
    for thing in player.items { thing.move_to(()); }
    items.lamp.switched_on = false;
    items.bear.following = false;
    say(`"The cave is closed," says the voice. Something picks you up, empties your pockets, and puts you away.`);
    player.move_to("store_northeast");
}

fn wake_the_dwarves(cause) {
    lose(`${cause} The snoring stops, one row at a time. You had not known that there were so many knives in the world.`);
}

fn blast() {
    if !here.is_a("repository") { refuse("You have nothing to do that with, and it does not help to swear."); }
    if items.dynamite.location == here {
        player.score += 29;
        lose("The marked rod turns out to be dynamite. You are distributed fairly among the stores.");
    }
    if here == "store_northeast" {
        player.score += 34;
        lose("The southwest end blows out. Behind it, as it happens, is the volcano, which comes in.");
    }
    player.score += 49;
    win("The northeast end goes up with a roar, and the wall comes down on the dwarves. You climb through the \
         gap into Head Office, where a roomful of elves have stopped typing. Then they are cheering, and you \
         are up on their shoulders, and they carry you out through the front door into the evening sun.");
}
