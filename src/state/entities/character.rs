//! Whoever can act: a person, a monster, a boss or the player.

use ecow::EcoString;

use super::{Item, Object, accessors, host_type};
use crate::world::{Id, Prop, Value};

host_type!(
    /// Anyone who has hit points and can act.
    Character: Object
);
host_type!(
    /// An enemy.
    Monster: Character
);
host_type!(
    /// A monster whose name needs no article, and whom a map marks.
    Boss: Monster
);
host_type!(
    /// The character who carries out what is typed.
    Player: Character
);

impl Character {
    accessors! {
        hp: int HP -> i64,
        max_hp: int MAX_HP -> i64,
        skill: int SKILL -> i64,
        is_dead: flag DEAD -> bool,
    }

    /// This kills nobody by itself: see `actions::combat::wound`.
    pub fn set_hp(&self, hp: i64) {
        self.set(Prop::HP, hp.max(0));
    }

    pub fn set_dead(&self, killer: Option<Id>) {
        self.set(Prop::DEAD, true);
        self.set(Prop::KILLER, killer);
    }

    pub fn revive(&self) {
        self.set(Prop::DEAD, false);
        self.set(Prop::KILLER, Value::Nothing);
    }

    /// The location that `flee` leads back to.
    pub fn last_location(&self) -> Option<Id> {
        self.state().get(self.id, Prop::LAST_LOCATION).thing()
    }

    /// Only `flee` needs this, and in any other world it would give a search more states to tell apart.
    pub fn set_last_location(&self, location: Id) {
        if self.state().has_rounds() {
            self.set(Prop::LAST_LOCATION, location);
        }
    }

    /// Chooses one of the weapons held or, with none, to fight unarmed.
    pub fn wield(&self, weapon: Option<&Item>) {
        self.state.borrow_mut().wield(self.id, weapon.map(|weapon| weapon.id));
    }

    /// The weapon that it fights with.
    pub fn weapon(&self) -> Option<Item> {
        self.state().weapon(self.id).map(|weapon| Item(self.other(weapon)))
    }

    /// What is subtracted from each blow that it takes.
    pub fn defence(&self) -> i64 {
        let state = self.state();
        state.int(self.id, Prop::ARMOUR).saturating_add(state.protection(self.id))
    }

    /// The item that it is in or on.
    pub fn seat(&self) -> Option<Item> {
        self.holder()?.item()
    }

    pub fn has_light(&self) -> bool {
        self.state().is_lit_for(self.id)
    }

    /// Whether a thing is on its tile or the next, or on none.
    pub fn is_near(&self, thing: &Object) -> bool {
        self.state().is_near(thing.id, self.id)
    }

    /// Puts a thing down where it stands. From a chair or the like, that is on the floor.
    pub fn put_down(&self, thing: &Object) {
        thing.move_beside(&self.footing());
    }

    /// Itself, or else the furniture that it is on.
    pub fn footing(&self) -> Object {
        let mut footing = Object::clone(self);
        let is_furniture = |seat: &Item, on: &Object| !on.is_inside(seat) && !seat.is_vehicle();
        while let Some(seat) = footing.holder().and_then(|it| it.item()).filter(|seat| is_furniture(seat, &footing)) {
            footing = seat.0;
        }
        footing
    }
}

impl Monster {
    accessors! {
        power: int POWER -> i64,
        bounty: int BOUNTY -> i64,
    }

    /// Turns it against the player.
    pub fn provoke(&self) {
        self.set(Prop::HOSTILE, true);
        self.set(Prop::ALLY, false);
    }

    /// What a script has given it to say at its death, in place of its hook.
    pub fn last_words(&self) -> Option<EcoString> {
        if let Value::Text(words) = self.state().get(self.id, Prop::SWANSONG) { Some(words.clone()) } else { None }
    }
}

/// The score is the game's, whoever the player is, so it stays with the first player.
impl Player {
    pub fn score(&self) -> i64 {
        self.state().int(Id::PLAYER, Prop::SCORE)
    }

    pub fn add_to_score(&self, points: i64) {
        self.state.borrow_mut().add(Id::PLAYER, Prop::SCORE, points);
    }
}
