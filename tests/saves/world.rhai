fn meddle() {
    vars.flag = true;
    vars.count = roll("d1000");
    vars.ratio = 2.0;
    vars.word = "é \"quoted\"\nline";
    vars.nothing = ();
    vars.friend = characters.cook;
    vars.list = [1, [items.key, "key"]];
    vars.table = #{ id: "rat", map: #{} };
    player.luck = -2;
    items.sword.name = "old sword";
    items.sword.aliases = ["blade"];
    monsters.ogre.swansong = "Oof.";
    create("pebble").move_to(items.chest);
    here.remove_exit("west");
    locations.garden.add_exit("up", here);
    quests.errand.stage = "finish";
    quests.chore.fail("Forgotten.");
    schedule(6, "ring");
}

fn ring() {
    say("Ring.");
}

fn chosen(answer) {
    say(`Chosen: ${answer}.`);
}
