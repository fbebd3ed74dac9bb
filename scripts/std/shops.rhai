// Shops. An item with `props: {price: 5}` is for sale while a `shopkeeper` is
// in the room with it. The player's money is `vars.coins`.

fn shopkeeper() { here.characters.find(|person| person.is_a("shopkeeper")) }

fn money(amount) { `${amount} ${data.currency}${if amount != 1 { "s" }}` }

fn for_sale(thing) {
    thing.has_prop("price") && thing.price > 0 && !player.has(thing) && shopkeeper() != ()
}

fn mind_the_price() {
    if for_sale(noun) {
        refuse(`${capital(the(shopkeeper()))} wants ${money(noun.price)} for ${the(noun)}.`);
    }
}

fn show_price() {
    if for_sale(noun) { say(`It costs ${money(noun.price)}.`); }
}

fn show_purse() { say(`You have ${money(vars.coins)}.`); }

// The wares in a place, and on or in whatever stands open there.
fn wares(place) {
    let found = [];
    for thing in place.items {
        if for_sale(thing) && player.can_see(thing) { found.push(thing); }
        found += wares(thing);
    }
    found
}

fn browse() {
    let stock = wares(here);
    if stock.is_empty() { stop("Nothing is for sale here."); }
    for thing in stock { say(`  ${thing.name}: ${money(thing.price)}`); }
    show_purse();
}

fn buy(thing) {
    if !for_sale(thing) { refuse(`${capital(the(thing))} is not for sale.`); }
    if vars.coins < thing.price {
        refuse(`${capital(the(thing))} costs ${money(thing.price)}, and you have ${vars.coins}.`);
    }
    say(`You buy ${the(thing)} for ${money(thing.price)}.`);
    vars.coins -= thing.price;
    thing.price = 0;
    player.add_item(thing);
}

// Only treasure sells, so that nobody can sell the key to the ending.
fn sell(thing) {
    let keeper = shopkeeper();
    if keeper == () { refuse("There is nobody here to sell to."); }
    if !player.has(thing) { refuse(`You do not have ${the(thing)}.`); }
    if !keeper.buys || thing.value <= 0 {
        refuse(`${capital(the(keeper))} does not want ${the(thing)}.`);
    }
    say(`You sell ${the(thing)} for ${money(thing.value)}.`);
    vars.coins += thing.value;
    keeper.add_item(thing);
}
