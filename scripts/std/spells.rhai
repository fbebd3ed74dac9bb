// Spells with a cost. Each is an item of the kind `spell`, which whoever knows it has as a part: `part_of: player`.
// The cost is paid from `vars.mana`.

fn knows_spell(spell) { spell.is_a("spell") && spell.part_of == player }

fn learn_spell(spell) {
    if knows_spell(spell) { return; }
    spell.part_of = player;
    player.report(`{you} {learns|learn} to cast ${spell.name}, for ${spell.cost} mana. ${spell.description}`);
}

fn restore_mana(amount) {
    vars.mana = max(vars.mana, min(vars.max_mana, vars.mana + amount));
    show_mana();
}

fn cast(spell, named) {
    if !spell.is_a("spell") || spell.part_of != actor { refuse_cast("{actor} {knows|know} no such spell."); }
    if vars.mana < spell.cost { refuse_cast(`{noun} takes ${spell.cost} mana, and there is only ${vars.mana} left.`); }
    let targets = spell_targets(spell, named);
    vars.mana -= spell.cost;
    actor.report(`{actor} {casts|cast} {noun}, leaving ${vars.mana} mana.`);
    for target in targets {
        if spell_aim(spell) in ["foe", "foes"] && target.is_a("monster") { provoke(target); }
        spell.work(target);
    }
}

fn spell_aim(spell) {
    let aim = spell.aim ?? if spell.harm != () { "foe" } else { "self" };
    if aim !in ["foe", "foes", "self", "none"] { throw `the aim of "${spell.id}" must be foe, foes, self or none`; }
    aim
}

fn spell_targets(spell, named) {
    let aim = spell_aim(spell);
    if aim == "none" { return [named]; }
    if named != () && !named.is_a("character") { refuse_cast("{noun} would do nothing to {second}."); }
    if aim == "self" && named in actor.foes { refuse_cast("{noun} is not meant for an enemy."); }
    if aim == "self" { return [named ?? actor]; }
    let is_foe = named.is_a("monster") && named != actor;
    if named != () && !is_foe { refuse_cast("{actor} {has|have} no quarrel with {second}."); }
    let foes = actor.foes.filter(|foe| actor.can_see(foe));
    if named != () && (aim == "foe" || named !in foes) { return [named]; }
    if foes.is_empty() { foes = here.monsters.filter(|monster| monster.ally != true && actor.can_see(monster)); }
    if foes.is_empty() { refuse_cast("There is nothing here to cast {noun} at."); }
    if aim == "foes" { return foes; }
    // As with `fight`, it is the one with most hit points.
    [foes.reduce(|best, foe| if foe.hp > best.hp { foe } else { best }, foes[0])]
}

// As a blow does, a harmful spell turns a monster against the player.
fn provoke(monster) {
    monster.hostile = true;
    monster.ally = false;
}

fn refuse_cast(wording) {
    actor.report(wording);
    refuse();
}

// What a spell does unless it has a `work` method of its own.
fn work_spell(spell, target) {
    if target == () || !target.is_a("character") || !target.alive { return; }
    if spell.harm != () {
        target.take_hit(rolled(spell.harm), actor, "{actor} {takes|take} {damage}, leaving {hp} hp.");
    }
    if spell.heal != () && target.alive { heal(target, rolled(spell.heal)); }
    if spell.effect != () { apply_effect(target, spell.effect, actor); }
}

fn list_spells() {
    let known = items.filter(|item| knows_spell(item));
    if known.is_empty() { player.report("{you} {knows|know} no spells."); }
    for spell in known { say(`  ${spell.name} (${spell.cost} mana)  ${spell.description}`); }
    show_mana();
}

fn show_mana() { say(`Mana: ${vars.mana} of ${vars.max_mana}.`); }
