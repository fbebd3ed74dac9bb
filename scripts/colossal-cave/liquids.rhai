// Colossal Cave: the bottle, and what can be done with water and oil.

fn fill_bottle() {
    let source = [items.stream, items.oil_pool].find(|source| source.location == here);
    if source == () { refuse("There is nothing here to fill it from."); }
    if !player.has("bottle") { refuse("You would need to be holding a bottle."); }
    if !items.bottle.items.is_empty() { refuse("The bottle is full already."); }
    items[source.liquid].move_to("bottle");
    done(`You fill the bottle with ${source.liquid}.`);
}

// For `water plant` and `oil door`.
fn pour_on_purpose(liquid) {
    if !player.has(liquid) { refuse(`You have no ${liquid}.`); }
    pour_from_bottle();
}

// No place has more than one thing worth pouring on.
fn pour_from_bottle() {
    if !player.has("bottle") { refuse("You would need to be holding a bottle."); }
    if items.bottle.items.is_empty() { refuse("The bottle is empty."); }
    let liquid = items.bottle.items[0];
    liquid.move_to(());
    if here == "west_pit" { wet_plant(liquid); }
    if here == "immense_passage" { wet_hinges(liquid); }
    if here.has("urn") { fill_urn(liquid); }
    done(`The ${liquid} makes a dark patch on the ground.`);
}

fn wet_plant(liquid) {
    if liquid == "oil" { done(`The plant shakes itself like a dog. "I said ${em("water")}."`); }
    let plant = items.plant;
    plant.height = (plant.height + 1) % 3;
    done(switch plant.height {
        1 => "The plant gulps, and goes up like an umbrella.",
        2 => "You step back just in time. There is a long green roar, and leaves rain down.",
        _ => "That was one drink too many. The beanstalk sways, hiccups, and folds up into a seedling.",
    });
}

fn plant_outlook() {
    switch me.height {
        0 => `A seedling droops in the soil, whispering, "Water."`,
        1 => `A beanstalk twice your height is booming, "MORE WATER."`,
        _ => "A colossal beanstalk has its head through the hole.",
    }
}

fn wet_hinges(liquid) {
    items.iron_door.open = liquid == "oil";
    done(if liquid == "oil" { "The oil sinks into the hinges. With a groan of relief, the door swings open." }
         else { "The hinges rust before your eyes. That door is shut, and staying so." });
}

fn fill_urn(liquid) {
    if liquid == "water" { done("The urn tastes the water, and spits it back at you."); }
    items.urn.oiled = true;
    done("The urn takes every drop.");
}
