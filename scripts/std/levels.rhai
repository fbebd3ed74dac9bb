// Experience and levels. A monster that the player or an ally kills is worth its `xp` prop, or else its `max_hp`.
// If the world has a function `on_new_level()`, that is called at each new level.

fn reward_kill() {
    let is_ours = me.killer == player || (me.killer.is_a("character") && me.killer.ally == true);
    if me.is_a("monster") && is_ours {
        gain_xp(if me.has_prop("xp") { me["xp"] } else { me.max_hp });
    }
}

fn gain_xp(amount) {
    if amount <= 0 { return; }
    if data.levels.xp < 1 { throw "`data.levels.xp` must be at least 1"; }
    vars.xp += amount;
    player.report(`{you} {gains|gain} ${amount} xp.`, "aside");
    while vars.xp >= next_level_at() { gain_level(); }
}

fn next_level_at() { data.levels.xp * vars.level * vars.level }

fn gain_level() {
    vars.level += 1;
    player.skill += data.levels.skill;
    player.max_hp += data.levels.hp;
    player.hp += data.levels.hp;
    player.report(`{you} {is|are} now level ${vars.level}, with skill ${player.skill} and ${player.hp} hp.`);
    if is_def_fn("on_new_level", 0) { Fn("on_new_level").call(); }
}

fn show_level() { say(`Level ${vars.level}, with ${vars.xp} xp. The next comes at ${next_level_at()}.`); }
