// Fantasy Quest's hooks. They only talk: none changes a number or rolls a die.

fn ring_recovered() { player.has("eldritch_ring") }

fn closing_words() {
    say("The ring is just your size, and mentions it. You seal it in an \
         envelope. Overhead the clock clears its throat and starts on \
         ninety years of Tuesday afternoon. You write out a receipt, tuck \
         it under the dust, and go down to see about the fine.");
}

const FIRST_VISIT = #{
    abercromby_gates: "You came in under these. The gap seems to have healed.",
    observatory: "You try the eyepiece. Far off, a grey man waves.",
    fenwick_rift: "You kick a pebble in. After a while it is thrown back.",
    octagon_spire: "From across the bridge comes the scratch of a pen.",
    chatham_archives: "The last entry is still wet. It notes your arrival.",
    harold_temple: "You wait to be struck down. Harold lets it go.",
    rendall_arena: "High in the empty seats, someone unwraps a sweet.",
    guilded_forge: "The coals brighten hopefully, then see your wrists.",
};

// `visited` turns true only after `on_enter` has run.
fn first_visit() {
    if !here.visited { say(FIRST_VISIT[here.id]); }
}

fn unarmed() { player.weapon == () }
fn badly_hurt() { player.hp <= 20 }

fn provost_looks_up() {
    if here.monsters.len() == 0 { return; }

    let remark = if unarmed() {
        "Empty-handed. The others at least brought a letter."
    } else if player.has("masters_hammer") {
        "I gave orders for that hammer to be lost."
    } else if player.has("plate_armour") {
        "That is my doorman you are wearing."
    } else if player.has("scholars_medallion") {
        "A medallist. I shall try to use long words."
    } else {
        `One ${player.weapon.name}. Did you not get the reading list?`
    };
    say(`The Provost caps his pen. "${remark}"`);
}

// Swansongs

fn raider_falls() {
    if unarmed() {
        say(`"Bare hands," says the Raider. "Tell them it was a bear."`);
    } else {
        say("The Raider topples, taking care to miss the beans.");
    }
}

fn warrior_falls() {
    if badly_hurt() {
        say(`The Warrior looks you over. "Call it a draw," she says, and dies.`);
    } else {
        say("The Warrior corrects your grip, nods, and dies.");
    }
}

fn brute_falls() {
    say("A second idea dawns on the Brute. It was to duck.");
}

fn troll_falls() {
    say("The Troll stiffens to stone across a corner of the rift. A bridge at last.");
}

fn bandit_falls() {
    if badly_hurt() {
        say(`"That'll need stitches," gasps the Bandit. "I know a man. Ten per cent."`);
    } else {
        say("The Bandit dies with one hand on his heart and the other in your pocket.");
    }
}

fn wraith_falls() {
    say(`"I submit," whispers the Wraith, and looks astonished, and is gone.`);
}

fn knight_falls() {
    let means = if unarmed() { "knuckles" } else { player.weapon.name };
    say(`The Knight, worn through by your ${means}, goes down like a dropped kitchen.`);
}

fn sprite_falls() {
    if unarmed() {
        say("You clap. It does not have the effect the Sprite was promised.");
    } else {
        say("The Sprite bursts. You will be finding glitter for years.");
    }
}

fn provost_falls() {
    if badly_hurt() {
        say(`"One more blow would have done it," says the Provost. "Minute that."`);
    } else {
        say(`"I had not quite finished with it," says the Provost.`);
    }
    say("Ninety years arrive together. Something small rolls out of the dust.");
}
