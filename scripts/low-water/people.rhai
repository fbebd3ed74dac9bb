// Low Water: the Oakes and the donkey.

// A gift is gone for good, so each person refuses all but what the story means them to have.
fn accept_only(wanted) {
    if noun == me { refuse(`${me.name} is not yours to give.`); }
    if noun.id !in wanted { refuse(`${me.name} looks at ${the(noun)}, and then, for longer, at you.`); }
}

// Mrs Oake

fn take_tea() { player.hp = max(player.hp, player.max_hp); }

fn pour_tea() {
    perform("ask", "mrs_oake", "tea");
    done();
}

fn mind_the_card() {
    if me.fixed { refuse(`"That stays up," says Mrs Oake, "while there's an empty chair in this house."`); }
}

fn send_the_pie() {
    player.add_item("pie");
    quests.skipper.start();
}

const THE_TRUTH = "He lost his ring to a conger.";
const THE_FIB = "He was guarding the boat.";

fn face_mrs_oake() {
    say("Mr Oake stops chewing.");
    ask(`"So he is," says Mrs Oake. "And what kept him?"`, [THE_TRUTH, THE_FIB], "answer_mrs_oake");
}

fn answer_mrs_oake(answer) {
    vars.covered_for_oake = answer == THE_FIB;
    if vars.covered_for_oake {
        say(`"Was he," she says, looking at the toothmarks in the ring. "That's nice."`);
    } else {
        say(`"Nineteen days, for that? Mine went down the sink in the Jubilee. This is off a curtain."`);
    }
    say(`She takes the VACANCIES card from the window and hands it to you. "We're full."`);
    items.card.fixed = false;
    player.add_item("card");
    quests.skipper.complete("Mr Oake is home, and Sea View has no vacancies.");
    award(10);
}

// Mr Oake

fn how_oake_looks() {
    if me.has("ring") { return "He is eating with his left hand well forward, where it can be seen."; }
    "A large man trying to be a small one. He keeps his left hand tucked in his armpit."
}

fn oake_receives(gift) {
    if gift == "ring" { return oake_goes_home(); }
    say("He eats it one-handed, and it breaks him. \"It's my wedding ring,\" he says. \"I was \
         waving the tide off and a conger had it. It's gone to ground in the wreck, east of \
         here. I can't go home bare, not to Doris.\"");
    quests.skipper.stage = "ring";
    award(5);
}

fn oake_goes_home() {
    say("He screws it on, breathes for what seems the first time in weeks, and steps over the \
         side. He skates off towards Sea View on two fish-box lids, rehearsing.");
    if !me.has("pie") {
        if player.has("pie") { say("He has taken the pie, for the journey."); }
        me.add_item("pie");
        award(5);
    }
    me.move_to("sea_view");
    quests.skipper.stage = "home";
    award(10);
}

// Gladstone

fn befriend_donkey() {
    say("It goes in lengthways, with a noise like a shipwreck. Gladstone moves up close behind \
         you, in case there is ever any more.");
    me.friendly = true;
    award(5);
}

fn tag_along() {
    if me.friendly && !here.is_a("indoors") && here != "hold" { follow_player(); }
}
