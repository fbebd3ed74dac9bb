// Functions and constants, which any hook can use by name. So can the base's.

const WISH_HEALS = 10;

fn make_wish() {
    if here != "wishing_well" { refuse("Nothing here grants wishes."); }
    if !player.has("bent_penny") { refuse("The well expects a penny."); }
    player.remove_item("bent_penny");
    player.hp += WISH_HEALS;
    say("The penny falls for a long time. You feel better.");
    quests.first_wish.complete("You wished for your health.");
}
