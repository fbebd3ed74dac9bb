// Colossal Cave: the score, and the treasures that need careful handling.

const FOR_FINDING = 2;

fn reach_the_deep() {
    if vars.been_deep { return; }
    vars.been_deep = true;
    player.score += 25;
}

fn find_treasure(treasure) {
    if treasure.found { return; }
    treasure.found = true;
    vars.treasures_unfound -= 1;
    player.score += FOR_FINDING;
}

// The rest of a treasure's value counts for as long as it lies in the well house.
fn bank(thing) {
    if !thing.is_a("prize") { return; }
    player.score += thing.value - FOR_FINDING;
    say(`That brings your score to ${player.score}.`, "aside");
}

fn withdraw(thing) {
    if thing.is_a("prize") { player.score -= thing.value - FOR_FINDING; }
}

fn rank() {
    switch player.score {
        0..50 => "a tripper",
        50..130 => "a promising beginner",
        130..250 => "a seasoned caver",
        250..350 => "a terror to dwarves",
        350..430 => "a master of the cave",
        _ => "the one who did it all",
    }
}

fn set_down_the_vase() {
    if here == "soft_room" || !player.has(me) { return; }
    if items.pillow.holder != here { shatter_vase("You set it on the bare ground as gently as you can."); }
    me.move_to(here);
    done("You lower the vase on to the pillow, and breathe again.");
}

fn shatter_vase(cause) {
    items.vase.move_to(());
    items.shards.move_to(here);
    stop(`${cause} The vase says "tink", and falls into two hundred pieces.`);
}

fn prise_clam() {
    if player.has(me) { refuse("Not while you are holding it. You are fond of those fingers."); }
    if !player.has("trident") { refuse("You have nothing strong enough to lever it with."); }
    items.pearl.move_to("cul_de_sac");
    here.remove_item(me);
    here.add_item(items.oyster);
    done("You lean on the trident. The shell gapes, and a pearl drops out and bowls away downhill. \
          A pearl? Then that is no clam. The oyster shuts again, exposed.");
}

fn spend_coins() {
    if !player.has("coins") { return; }
    items.coins.move_to(());
    items.batteries.move_to(here);
    stop("The machine swallows a king's ransom, thinks, and drops two batteries at your feet.");
}

fn thump_machine() {
    me.swung = !me.swung;
    done(if me.swung { "The whole machine swings out on a hinge. There is a passage behind it, going south." }
         else { "The machine swings shut." });
}
