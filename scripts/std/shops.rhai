// Shops. An item with `props: {price: 5}` is for sale while a `shopkeeper` is
// in the room with it. The player's money is `vars.coins`.

fn shopkeeper() { shopkeeper(here) }

fn shopkeeper(place) { place?.characters?.find(|person| person.is_a("shopkeeper")) }

fn money(amount) { `${amount} ${data.currency}${if amount != 1 { "s" }}` }

fn for_sale(thing) {
    thing.has_prop("price") && thing["price"] > 0 && !player.has(thing) && shopkeeper(thing.location) != ()
}

// A thing if it is for sale, and all that is for sale in or on it.
fn wares(thing) {
    let found = if for_sale(thing) { [thing] } else { [] };
    for inner in thing.items { found += wares(inner); }
    found
}

// Refuses anyone but a shopkeeper who would make off with wares, or with something that holds them.
fn mind_the_price(thing) {
    if !thing.is_a("item") || actor.is_a("shopkeeper") { return; }
    for ware in wares(thing) {
        let keeper = shopkeeper(ware.location);
        refuse(if keeper.location == here { `${capital(the(keeper))} wants ${money(ware["price"])} for ${the(ware)}.` });
    }
}

// The same for whatever is pushed or driven out of the door.
fn mind_the_price() {
    mind_the_price(second);
    let seat = actor.holder;
    while seat.is_a("item") {
        if seat.vehicle == true { mind_the_price(seat); }
        seat = seat.holder;
    }
}

fn show_price() {
    if for_sale(noun) { say(`It costs ${money(noun["price"])}.`); }
}

fn show_purse() { player.report(`{you} {has|have} ${money(vars.coins)}.`); }

fn browse() {
    let stock = wares(here).filter(|thing| player.can_see(thing));
    if stock.is_empty() { stop("Nothing is for sale here."); }
    for thing in stock { say(`  ${thing.name}: ${money(thing["price"])}`); }
    show_purse();
}

// Whatever it holds is bought with it.
fn buy(thing) {
    if !for_sale(thing) {
        actor.report("{noun} {is|are} not for sale.");
        refuse();
    }
    let keeper = shopkeeper(thing.location);
    if verb == "buy" && second != () && !second.is_a("shopkeeper") {
        refuse(`It is ${the(keeper)} who sells ${the(thing)}.`);
    }
    let goods = wares(thing);
    let cost = goods.reduce(|sum, ware| sum + ware["price"], 0);
    let names = listed(goods.map(|ware| the(ware)));
    if vars.coins < cost {
        let costs = if goods.len() > 1 || goods[0].plural == true { "cost" } else { "costs" };
        player.report(`${capital(names)} ${costs} ${money(cost)}, and {you} {has|have} ${vars.coins}.`);
        refuse();
    }
    actor.report(`{actor} {buys|buy} ${names} for ${money(cost)}.`);
    vars.coins -= cost;
    for ware in goods { ware["price"] = 0; }
    // What the buyer cannot simply pick up is handed over, unless it has wheels or is too much to carry.
    let has_wheels = thing.vehicle == true || thing.pushable == true;
    if has_wheels || actor.act_quietly("take", thing) { return; }
    if !thing.fixed && actor.can_reach(thing) { return say("It is left here for now."); }
    actor.add_item(thing);
    keeper.report(`{actor} {hands|hand} over ${the(thing)}.`);
}

// Only treasure sells, so that nobody can sell the key to the ending.
fn sell(thing) {
    let keeper = shopkeeper();
    if keeper == () { refuse("There is nobody here to sell to."); }
    if verb == "sell" && second != () {
        if !second.is_a("shopkeeper") { refuse(`${capital(the(second))} does not want ${the(thing)}.`); }
        keeper = second;
    }
    if !actor.has(thing) {
        actor.report("{actor} {does|do} not have {noun}.");
        refuse();
    }
    if !keeper.buys || thing.value <= 0 {
        refuse(`${capital(the(keeper))} does not want ${the(thing)}.`);
    }
    actor.report(`{actor} {sells|sell} ${the(thing)} for ${money(thing.value)}.`);
    vars.coins += thing.value;
    keeper.add_item(thing);
}
