// Effects that last some turns, such as poison or a shield. Each is an entry of `data.effects`.
// `vars.effects` lists those in force: who has it, its name, the turns left, and who caused it.

// Begins an effect, or makes one that is in force last its full time again.
fn apply_effect(who, name) {
    let is_by_me = me.is_a("character") && me != who;
    apply_effect(who, name, if is_by_me || actor == who { me } else { actor });
}

// The cause gets the credit if the effect kills.
fn apply_effect(who, name, cause) {
    let rule = effect_rule(name);
    if !who.alive { return; }
    let effect = #{who: who, name: name, left: rule.turns ?? 1, cause: cause};
    let at = effect_position(who, name);
    if at >= 0 {
        vars.effects[at] = effect;
    } else {
        vars.effects.push(effect);
        adjust_figures(who, rule, 1);
    }
    who.report(rule.begins ?? "");
}

fn has_effect(who, name) { effect_position(who, name) >= 0 }

// Ends an effect, if it is in force.
fn end_effect(who, name) {
    let at = effect_position(who, name);
    if at < 0 { return; }
    let rule = effect_rule(name);
    vars.effects.remove(at);
    adjust_figures(who, rule, -1);
    if who.alive { who.report(rule.ends ?? "", "aside"); }
}

fn effect_rule(name) { data.effects[name] ?? { throw `there is no effect "${name}" under data.effects` } }

fn effect_position(who, name) { vars.effects.index_of(|effect| effect.who == who && effect.name == name) }

fn adjust_figures(who, rule, sign) {
    who.skill += sign * (rule.skill ?? 0);
    who.armour += sign * (rule.armour ?? 0);
}

fn tick_effects() {
    for effect in vars.effects {
        let who = effect.who;
        if who.alive && ending == "" && has_effect(who, effect.name) { work_effect(effect); }
        // A hook for the damage may have ended it.
        let at = effect_position(who, effect.name);
        if at < 0 { continue; }
        vars.effects[at].left -= 1;
        if vars.effects[at].left <= 0 || !who.alive { end_effect(who, effect.name); }
    }
}

fn work_effect(effect) {
    let who = effect.who;
    let rule = effect_rule(effect.name);
    if rule.heal != () { heal(who, rolled(rule.heal)); }
    if rule.damage != () {
        let wording = `{actor} {takes|take} {damage} from the ${effect.name}, leaving {hp} hp.`;
        who.take_hit(rolled(rule.damage), effect.cause, wording);
    }
}

// Adds hit points, and tells how many the world's `healing` allowed.
fn heal(who, amount) {
    let before = who.hp;
    who.hp += amount;
    who.report(`{actor} {regains|regain} ${who.hp - before} hp, and now {has|have} ${who.hp}.`);
}

// A number as it is, or dice such as "2d4" rolled.
fn rolled(amount) { if type_of(amount) == "string" { max(0, roll(amount)) } else { amount } }

fn mind_stun() {
    let stun = vars.effects.find(|effect| effect.who == actor && effect_rule(effect.name).stuns != ());
    if stun == () { return; }
    actor.report(effect_rule(stun.name).stuns);
    stop();
}

fn show_effects() {
    let own = vars.effects.filter(|effect| effect.who == player);
    if own.is_empty() { return; }
    say(`Effects, with turns left: ${listed(own.map(|effect| `${effect.name} (${effect.left})`))}.`);
}
