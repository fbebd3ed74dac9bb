// The Wraith on the Scholar's Ascent can be laid to rest without a blow.

fn examiner_speaks() {
    if quests.thesis.status == "done" { done(`"Now for the expenses form," she says bravely.`); }
    if !monsters.wraith.alive { done(`"You did what to the candidate?"`); }
    say(`"I came to examine that poor Wraith ninety years ago," says Doctor Quill,`
        + ` "and I am still short of a chapter. Try downstairs."`);
    quests.thesis.start();
}

fn bookworm_falls() {
    say("The Bookworm brings up an interesting point, and several pages.");
}

fn chapter_found() {
    if monsters.wraith.alive { quests.thesis.stage = "deliver"; }
}

fn refuse_all_but_the_chapter() {
    if noun != "chapter" { stop(`"I cannot accept gifts. Is it a chapter? Then no."`); }
}

fn only_for_the_examiner() {
    if second != "examiner" { stop("Nobody else will read it. That is what examiners are for."); }
}

fn chapter_given() {
    if !monsters.wraith.alive { done(`"A pity," she says. "It would have passed."`); }

    say(`She weighs it in one hand. "Minor corrections." Far above, someone throws a hat in the air`
        + " and does not come down. An amulet does.");
    player.add_item("mystic_amulet");
    player.score += monsters.wraith.bounty + 25;
    locations.scholars_ascent.remove_monster("wraith");
    quests.thesis.complete("The Wraith has graduated.");
}

fn candidate_lost() {
    if quests.thesis.status == "active" { quests.thesis.fail("The candidate was failed, with a weapon."); }
}
