// Low Water: the puzzles on dry land.

fn learn_of_the_arrest() {
    if quests.tide.stage == "enquire" { quests.tide.stage = "office"; }
}

fn pocket_the_teeth() {
    me.searched = true;
    player.add_item("teeth");
    say("They bite you, and you pocket them.");
    award(5);
}

// The camera obscura works only with its door shut.

fn show_the_picture() {
    if here != "obscura" { return; }
    if player.can_see("lantern") && items.lantern.light { say("You shade the lantern with your coat."); }
    say("Little Ebbing blooms on the table, a yard across.");
    items.picture.showing = true;
}

fn hide_the_picture() { items.picture.showing = false; }

fn sweep_the_town() {
    if !items.picture.showing { refuse("Something pale slides across the table. Daylight is pouring in at the door."); }
    if key_located() { done("The town goes round again. Mr Tench is having a little cry."); }
    say("The town wheels by: the pier, the donkey, Mrs Oake looking straight at you. Then the \
         Alderman, from above. There is a gull's nest in the crown of his hat, and in the nest \
         is a brass key.");
    locations.square.add_item("glint");
    award(10);
    done();
}

// The key in the hat

fn key_located() { items.glint.location != () || items.office_key.location != () }

fn how_the_hat_looks() {
    if items.glint.location != () { return "Now that you know, you can see the glint of a key over the brim."; }
    if key_located() { return "There is nothing left in it but the nest, and a grievance."; }
    "Twelve feet up, and as roomy as a hip bath. You cannot see into it from below."
}

fn fish_for_key() {
    if !player.has("boathook") || second !in [(), items.boathook] {
        refuse("It is twelve feet up. You would need something long, with a hook on it.");
    }
    if !key_located() { refuse("You wave the boathook about up there, but you cannot see what you are doing."); }
    if items.glint.location == () { refuse("The gull has suffered enough."); }
    items.glint.move_to(());
    player.add_item("office_key");
    say("You reach up with the boathook, and the brass key drops into your hand. The gull makes a note of your face.");
    award(5);
    done();
}

// The safe

const COMBINATION = "742";

fn mind_the_dial() {
    if me.locked { refuse("It wants three figures. Try \"dial 123\", only with the right ones."); }
}

fn dial(typed) {
    if !player.can_see("safe") { refuse("There is nothing here with a dial."); }
    if !items.safe.locked { refuse("The safe has already given in."); }
    let figures = typed.to_chars().filter(|figure| figure in "0123456789").join("");
    if figures != COMBINATION { refuse("Click, click, click. The safe is unmoved."); }
    say("Seven forty-two. It is some comfort that the sea was on time to the last.");
    items.safe.locked = false;
    perform("open", "safe");
    quests.tide.stage = "bond";
    award(10);
}

// Madame Zenobia is the hint system: she names the first thing left undone.

fn tell_fortune() { done(`Madame Zenobia grinds round to face you, and her bosom says: "${fortune()}"`); }

fn fortune() {
    if quests.tide.stage == "enquire" { return "You will read something to your advantage on a quay."; }
    if !items.seaweed.searched { return "Wealth lies beneath you. Directly beneath. Search the weed."; }
    if !key_located() { return "Climb to the headland, shut out the day, and turn things over."; }
    if items.office_key.location == () { return "I see a tall dark Alderman. I see a boathook."; }
    if items.safe.locked { return "The daybook tells the moment, the notice the day, and your own Tables the figures."; }
    if !locations.harbour_bed.visited { return "Light a lantern, go south, and step into a wax man's shoes."; }
    if quests.skipper.status == "unknown" { return "A landlady has laid a place too many. Ask her why."; }
    if !characters.mr_oake.has("pie") { return "A man west of the kelp is in need of a pie."; }
    if !characters.mr_oake.has("ring") { return "You will meet a long stranger in a wreck, and restore a ring."; }
    if quests.skipper.status != "done" { return "Return to Sea View, and speak as you find."; }
    if monsters.harbourmaster.alive {
        return "Take cork from a wardrobe and steel from a chest. When he hides, hang a card on something roomier.";
    }
    "Sweeten a donkey, turn a capstan, and do not stay to watch."
}
