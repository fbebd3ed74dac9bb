// Colossal Cave: the dwarves and the pirate. They turn up by chance, so nothing tracks them out of sight.

// A dwarf follows a player who moves, and throws knives at one who does not.
fn dwarves_prowl() {
    let dwarf = items.dwarf;
    if dwarf.location == () {
        if vars.dwarves_left > 0 && happens("dwarf_appears") { dwarf_appears(); }
    } else if dwarf.location == here {
        throw_knife();
    } else if happens("dwarf_gives_up") {
        dwarf.move_to(());
        say("The footsteps behind you slow down, swear, and go away.", "aside");
    } else {
        dwarf.move_to(here);
        say(cycle(["The dwarf stumps in after you.", "The dwarf is still with you, testing a knife on his thumb.",
                   "Small boots follow you in."]), "aside");
    }
}

// The first one leaves the player something to fight the others with.
fn dwarf_appears() {
    if items.axe.location == () {
        items.axe.move_to(here);
        say("A dwarf comes round a corner, sees you, and throws an axe. It rings off the wall and lands by your \
             foot. He says something short, and runs.", "danger");
    } else {
        items.dwarf.move_to(here);
        say("A dwarf steps out of the wall with a knife in each hand. It would be unwise to stand still.", "danger");
    }
}

fn throw_knife() {
    if happens("knife_hits") {
        die("The dwarf throws a knife, and this time he has allowed for the draught.");
    } else {
        say(cycle(["The dwarf throws a knife. It parts your hair.", "A knife hums past your ear.",
                   "The dwarf's next knife strikes sparks between your feet."]), "danger");
    }
}

fn throw_axe() {
    items.axe.move_to(here);
    if !happens("axe_hits") { done("The dwarf ducks, which in his case takes no time at all. The axe clatters down."); }
    items.dwarf.move_to(());
    vars.dwarves_left -= 1;
    done("The axe turns over once and hits. The dwarf goes up in a puff of soot, and the axe drops where he stood.");
}

// His chest is nowhere until he has shown himself. Once that is found, he retires.
fn pirate_prowls() {
    if items.chest.found || !happens(if here.is_a("alike") { "pirate_at_home" } else { "pirate_roams" }) { return; }
    let loot = player.items.filter(|thing| thing.is_a("prize"));
    if !loot.is_empty() {
        for treasure in loot { treasure.move_to("pirates_lair"); }
        say(`A pirate drops from the roof and relieves you of ${listed(loot.map(|thing| the(thing)))}.`, "danger");
        say(`"Into the maze it goes," he says, "along o' me chest." You hear him laughing for a long way.`);
    } else if vars.treasures_unfound == 1 && items.chest.location == () {
        say(`Your light falls on a pirate, tiptoeing by with a chest. "Ye never saw me," he says, and makes for the maze.`);
    } else {
        return;
    }
    items.chest.move_to("pirates_lair");
    items.scrawl.move_to("vending_corner");
}
