// Colossal Cave: the bird, the dragon, the troll, the bear and the ogre.

// With no target named, a thing is thrown to whoever is here. With nobody here, it is dropped.
fn throw_or_drop() {
    if !player.has(noun) { refuse("You would have to pick it up first."); }
    let catchers = [items.dwarf, items.troll, items.bear, items.ogre, items.dragon];
    let catcher = second ?? catchers.find(|creature| player.can_see(creature) && wants(creature, noun));
    if noun != "bird" && catcher != () && catcher.is_a("creature") { catcher.offered(noun); }
    instead("drop", noun);
}

fn wants(creature, thing) {
    thing == "axe" || (creature == "troll" && thing.is_a("prize")) || (creature == "bear" && thing == "food")
}

// Answers `feed bear`, and `feed the lunch to the bear`.
fn feed(creature) {
    let meal = if second == () { items.food } else if second == creature { noun } else { second };
    if meal == creature { return; }
    if !player.has(meal) { refuse("You have nothing to serve."); }
    creature.offered(meal);
}

fn catch_bird() {
    if player.has(me) { refuse("You have it already."); }
    if me.holder == "cage" { instead("take", items.cage); }
    if player.has("rod") { stop("The bird takes one look at what you are carrying, and keeps well out of reach."); }
    if !player.has("cage") { stop("It hops on to your finger, and off again. You have nothing to keep it in."); }
    me.move_to("cage");
    done("The bird steps into the cage as if it had booked.");
}

fn free_bird() {
    if me.holder != "cage" { refuse("It is as free as a bird."); }
    if here.has("dragon") && !vars.dragon_slain {
        me.move_to(());
        done("The bird goes straight for the dragon's eyes. The dragon breathes out. It was a very brave bird.");
    }
    me.move_to(here);
    if !here.has("snake") { done("The bird flits out, and takes up its song where it left off."); }
    items.snake.move_to(());
    done("The bird comes out of the cage like a thrown dart. There is a blur, a hiss and a puff of scales, \
          and forty feet of snake leave by a hole that you had not noticed.");
}

fn startle_bird() {
    if here != "pit_top" || items.necklace.found || items.necklace.location != () {
        done("The bird flies round and round the roof, calling you names.");
    }
    items.necklace.move_to(here);
    done("The bird shrieks and bolts into the crack. It backs out tangled in a jade necklace, and \
          kicks that off at your feet.");
}

fn hear_the_bird() {
    if items.bird.holder == "cage" { done("It does not sing in the cage."); }
    if !vars.knows_birdsong { done("It is a lovely song. You have the oddest feeling that it has words."); }
    if !here.is_a("forest") { done(`"Trees," it is singing. "Take me to some trees, and I will tell you a secret."`); }
    items.bird.move_to(());
    vars.knows_lake_word = true;
    say(`"Trees at last!" sings the bird. "One good turn, then. When you come to the lake, say ${strong("N'BEH")}."`);
    done("And it is off through the leaves for good.");
}

fn challenge_dragon() {
    if vars.dragon_slain { refuse("Once was remarkable enough."); }
    if second != () { refuse(`${capital(the(second))} would only bounce.`); }
    ask("What, with nothing but your hands?", ["yes", "no"], "wrestle_dragon");
}

fn wrestle_dragon(answer) {
    if answer == "no" { stop("No. Quite."); }
    say("You walk up to the dragon and kill it with your hands. Nobody is more surprised than the dragon.");
    vars.dragon_slain = true;
    for thing in [items.dragon, items.rug, items.blood] { thing.move_to("dragon_bend"); }
    for thing in locations.dragon_east.items + locations.dragon_north.items {
        if !thing.is_a("scenery") { thing.move_to("dragon_bend"); }
    }
    player.move_to("dragon_bend");
}

fn drink_blood() {
    me.move_to(());
    vars.knows_birdsong = true;
    done("It tastes of pepper and pennies. Your ears pop, and go on popping.");
}

fn pay_troll(toll) {
    if !player.has(toll) { refuse("You would have to pick it up first."); }
    if !toll.is_a("prize") { stop(`The troll bites ${the(toll)}, and hands it back. "Treasure," he explains.`); }
    toll.move_to(());
    items.troll.hidden = true;
    done(`The troll fields ${the(toll)} one-handed, and swings down under the bridge to gloat.`);
}

fn test_the_bridge() {
    if !items.bear.following || !items.troll.hidden || vars.bridge_fallen { return; }
    vars.bridge_fallen = true;
    items.bear.following = false;
    items.bear.move_to(());
    troll_leaves();
    die("You are halfway over when the bear, not wanting to be left, steps on to the bridge.");
}

// A toll is good for one crossing.
fn troll_returns() {
    let has_crossed = direction in ["northeast", "southwest"];
    if !has_crossed || items.troll.location == () { return; }
    items.troll.hidden = false;
    say("The troll climbs back on to the bridge, and holds out his hand again.");
}

fn troll_leaves() {
    items.troll.move_to(());
    items.troll.hidden = true;
}

fn feed_bear(meal) {
    if meal != "food" {
        refuse(if items.bear.fed { "The bear is full." } else { "The bear looks past that, at you." });
    }
    meal.move_to(());
    items.bear.fed = true;
    done("The sandwiches go down with the paper on. The bear sits, licks its nose, and looks at you \
          as at a long-lost brother.");
}

fn unchain_bear() {
    if !items.chain.fixed { refuse("It is unlocked already."); }
    if !items.bear.fed { refuse("The padlock is on the other side of a hungry bear."); }
    if !player.has("keys") { refuse("You have no key for the padlock."); }
    items.chain.fixed = false;
    done("The little golden key turns, and the chain slides off. The bear has a good scratch.");
}

fn lead_bear() {
    if items.chain.fixed { refuse("The bear is chained to the wall."); }
    me.following = true;
    me.unlisted = true;
    done("You take the bear by one claw. It will follow you anywhere now, until you release it.");
}

fn bear_follows() {
    if items.bear.location == here { return; }
    items.bear.move_to(here);
    say(cycle(["The bear pads after you.", "Warm breath on your neck tells you that the bear is keeping up."]), "aside");
}

fn release_bear() {
    if !me.following { refuse("The bear is not following you."); }
    me.following = false;
    me.unlisted = false;
    if !here.has("troll") || items.troll.hidden { done("The bear sits down to wait."); }
    troll_leaves();
    done("The bear ambles over to make friends. The troll gives a small, high scream, and is never seen again.");
}

// Only a dwarf can shift the ogre.
fn attack_ogre() {
    if !here.has("dwarf") {
        stop("The ogre sways aside without uncrossing his arms. You could do with an ally, or even an enemy.");
    }
    items.ogre.move_to(());
    items.dwarf.move_to(());
    done("The ogre sways aside, into the path of a knife that was meant for you. He looks at it, and then at the \
          dwarf. They leave together at great speed, the dwarf somewhat in front.");
}
