// Low Water: rules that hold everywhere.

fn award(points) {
    player.score += points;
    say(`You score ${points}, for a total of ${player.score}.`, "aside");
}

// Nothing can be picked up without a light, so whatever is left in the dark could be lost for good.
fn keep_hold_in_the_dark() {
    if here.dark { refuse("Not in here. You would never find it again."); }
}

fn mind_bare_hands() {
    if noun.is_a("monster") && player.weapon == () {
        refuse("You have only ever fought with printers. You will need a weapon.");
    }
}

fn set_flame(burning) {
    if for_sale(me) { refuse(`"Buy it first," says Mr Tench.`); }
    if me.light == burning { refuse(if burning { "It is lit already." } else { "It is not lit." }); }
    if !burning && here.dark { refuse("Not in here. You have seen what is in here."); }
    me.light = burning;
    done(if burning { "The wick catches." } else { "You blow out the lantern." });
}

// `use` on a thing, for a tool that has one purpose.
fn use_to(deed) {
    if noun == me && second?.is_a("item") == true { perform(deed, second); done(); }
}

fn what_is_heard() {
    if quests.tide.stage == "run" { return "You hear it perfectly well. Run."; }
    "You keep hearing the place where the next wave should go."
}
