// Colossal Cave: the rod, the magic words, the urn and the flying rug.

fn flourish_rod() {
    if !player.has(me) { refuse("You would have to pick it up first."); }
    if items.bird.holder == here { startle_bird(); }
    if !here.has("fissure") || is_closing() { done("You feel a little foolish. Perhaps somewhere else."); }
    vars.crystal_bridge = !vars.crystal_bridge;
    done(if vars.crystal_bridge { "With a sound like a finger on a wineglass, a crystal bridge grows across the fissure." }
         else { "The bridge goes back to being mist." });
}

fn jump_the_fissure() {
    if vars.crystal_bridge { refuse("When there is such a nice bridge?"); }
    die("It is a magnificent jump, and very nearly half enough.");
}

fn leave_the_emerald() {
    if direction != "plover" || !player.has("emerald") { return; }
    items.emerald.move_to(here);
    say("The emerald slips through your fingers as you speak.");
}

// FEE, FIE, FOE and FOO are words 1 to 4. In that order, they call the eggs home.
fn chant(word) {
    if word != 1 && word != vars.chanted + 1 {
        vars.chanted = 0;
        stop("The echo loses its place. You had better begin at the beginning.");
    }
    vars.chanted = word % 4;
    if word < 4 { say("The word hangs in the air, waiting for the next."); } else { call_eggs_home(); }
}

fn call_eggs_home() {
    if items.eggs.holder == "giant_room" { stop("Nothing stirs. Whatever that calls is home already."); }
    let eggs = items.eggs;
    say(if eggs.location == here { "The golden eggs are suddenly not here." }
        else if here == "giant_room" { "The golden eggs are back in their nest, looking innocent." }
        else { "Far away, something settles into a nest." });
    if eggs.holder == "well_house" { withdraw(eggs); }
    // Eggs that are off stage were a toll, and the troll notices.
    if eggs.holder == () && items.troll.location != () { items.troll.hidden = false; }
    eggs.move_to("giant_room");
}

fn part_the_lake() {
    if !vars.knows_lake_word || !(here.has("lake") || here == "lake_bed") {
        stop("Nothing happens. Perhaps it is your accent.");
    }
    vars.lake_parted = !vars.lake_parted;
    if here == "lake_bed" { die("The lake obeys at once. You might have waited until you were out of it."); }
    else if vars.lake_parted { say("The lake draws itself up on both sides, and leaves a lane down the middle."); }
    else { say("The two halves of the lake fall into each other's arms."); }
}

fn light_urn() {
    if !me.oiled { refuse("The wick is dry."); }
    me.burning = true;
    done("The wick catches. Now it looks just like the lamp in the story.");
}

fn rub_urn() {
    if !me.burning { done("Something turns over inside, and goes back to sleep. It may be too cold."); }
    me.move_to(());
    items.socket.move_to(here);
    items.amber.move_to("socket");
    say(`A genie unrolls from the spout. "Traffic," he says, "is all a matter of signals."`);
    done("He pulls up the urn like a radish, and leaves with it. In the socket underneath is a piece of amber.");
}

// A gem that is dropped by the socket rolls into it.
fn roll_into_socket() {
    if player.has(me) && here.has("socket") && items.socket.items.is_empty() && perform("put", me, items.socket) {
        stop();
    }
}

// Green for go, and red for stop.
fn signal_the_rug(gem) {
    let rug = items.rug;
    if gem == "emerald" && player.has(rug) {
        say("The rug squirms under your arm. It would like to be put down first.");
    } else if gem == "emerald" && rug.holder == here && !rug.hovering {
        rug.hovering = true;
        say("The socket shines green. The rug ripples, stiffens, and rises to the height of your knees.");
    } else if gem == "ruby" && rug.hovering {
        rug.hovering = false;
        say("The socket shines red. The rug sighs, and lies down.");
    }
}

fn board_the_rug() { if me.hovering { instead("go", "fly"); } }

fn bring_the_rug() {
    if direction == "fly" && items.rug.hovering { items.rug.move_to(here.exits.fly); }
}
