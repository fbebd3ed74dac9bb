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

// What `use` means for each thing that has one plain use.
const USES = #{
    lantern: "switch_on", snowshoes: "wear", jacket: "wear", tables: "read",
    handle: "turn", capstan: "turn", zenobia: "turn", safe: "turn",
};

fn use_plainly() {
    if noun.id in USES { return perform(USES[noun.id], noun); }
    if second == () { refuse("You will have to say how, or on what."); }
    if second.is_a("monster") && noun.is_a("weapon") { return perform("fight", second); }
    if second.is_a("character") { return perform("give", noun, second); }
    switch noun.id {
        "boathook" => perform("hook", second),
        "donkey" => perform("turn", second),
        "office_key" | "bond_key" => perform("unlock", second, noun),
        _ => perform("put", noun, second),
    }
}

fn listen() {
    if quests.tide.stage == "run" { refuse("You hear it perfectly well. Run."); }
    refuse("You keep hearing the place where the next wave should go.");
}
