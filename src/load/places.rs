//! Where things start: what can be judged of `at` and `part_of` once every entity is built.

use super::{
    Loader,
    node::{Entry, Node},
};
use crate::{
    diagnostic::Span,
    world::{Class, Classes, Entity, Id, KindId, Prop, Value, Values},
};

impl Loader<'_> {
    /// `kinds` are the definitions of the kinds, in the order of their ids.
    pub(super) fn settle_places(&mut self, bodies: &[(Id, &Node)], kinds: &[&Entry]) {
        for &(id, body) in bodies {
            let kind = self.world.entity(id).kind;
            let lineage = std::iter::successors(kind, |&kind| self.world.kind(kind).parent);
            let bodies: Vec<_> =
                [body].into_iter().chain(lineage.map(|KindId(at)| &kinds[at as usize].value)).collect();
            let written = |key| bodies.iter().find_map(|body| body.get(key));
            match (written("at"), written("part_of")) {
                (Some(at), None) if self.world.entity(id).values.is_true(Prop::WIDESPREAD) => self.spread(id, at),
                (_, Some(place)) | (Some(place), _) => self.check_holder(id, place.at),
                _ => {}
            }
        }
        let prototypes = self.world.prototypes.iter().chain(&self.world.entities);
        let holders: Vec<_> = prototypes.filter_map(|entity| entity.values.get(Prop::AT)?.thing()).collect();
        for holder in holders {
            let holder = &mut self.world.entities[holder.index()];
            if holder.class == Class::Item {
                holder.values.set(Prop::MAY_HOLD, true);
            }
        }
        self.refuse_circles(bodies);
        self.check_player(bodies[0].1);
    }

    /// Whether an `at` names several locations, as a list or by their kind.
    pub(super) fn is_widespread(&self, at: &Node) -> bool {
        let is_kind = |name: &ecow::EcoString| !self.world.ids.contains_key(name) && self.location_kind(name).is_some();
        !at.items().is_empty() || at.text().is_some_and(is_kind)
    }

    /// The kind of location that has this name, or nothing inside for the host type itself.
    fn location_kind(&self, name: &str) -> Option<Option<KindId>> {
        match self.world.kind_named(name) {
            Some(kind) => (self.world.kind(kind).template.class == Class::Location).then_some(Some(kind)),
            None => (Class::named(name) == Some(Class::Location)).then_some(None),
        }
    }

    /// Puts an item in each location that its `at` names.
    fn spread(&mut self, item: Id, at: &Node) {
        let Entity { id, class, values, .. } = self.world.entity(item);
        let ability = [Prop::ENTERABLE, Prop::PUSHABLE].into_iter().find(|&flag| values.is_true(flag));
        if *class != Class::Item || ability.is_some() {
            let what = ability.map_or(class.a(), |flag| format!("`{}`", self.world.prop_name(flag)));
            return self.fault(at.at, format!("`{id}` is {what}, so it can be in only one place"));
        }
        for place in if at.text().is_some() { std::slice::from_ref(at) } else { at.items() } {
            let kind = place.text().filter(|&name| !self.world.ids.contains_key(name));
            let add = |location: &mut Entity| {
                if location.backdrops.last() != Some(&item) {
                    location.backdrops.push(item);
                }
            };
            let Some(kind) = kind.and_then(|name| self.location_kind(name)) else {
                let location = self.reference(place, Classes::LOCATIONS);
                location.into_iter().for_each(|location| add(&mut self.world.entities[location.index()]));
                continue;
            };
            let world = &mut self.world;
            let descends = |own: Option<KindId>| {
                kind.is_none()
                    || std::iter::successors(own, |own| world.kinds[own.0 as usize].parent).any(|it| Some(it) == kind)
            };
            let definitions = world.entities.iter_mut().chain(&mut world.prototypes);
            definitions.filter(|entity| entity.class == Class::Location && descends(entity.kind)).for_each(add);
        }
    }

    fn check_holder(&mut self, id: Id, at: Span) {
        let thing = self.world.entity(id);
        let Some(holder) = thing.values.get(Prop::AT).and_then(Value::thing).map(|it| self.world.entity(it)) else {
            return;
        };
        let is_attached = thing.values.get(Prop::PART_OF).is_some() || thing.values.is_true(Prop::HIDDEN);
        let (allowed, help) = match thing.class {
            Class::Item if holder.is_holder() || is_attached => return,
            Class::Item => ("a character, a location, a supporter or a container", true),
            _ if holder.is_holder() && !Classes::CHARACTERS.has(holder.class) => return,
            _ => ("a location, a supporter or a container", false),
        };
        let message = format!("`{}` is {}, and this must be {allowed}", holder.id, holder.a());
        let help =
            help.then(|| format!("give `{}` `container: true` or `supporter: true`, or use `part_of`", holder.id));
        self.fault_with(at, message, help);
    }

    /// The player must start in a location, however deeply.
    fn check_player(&mut self, body: &Node) {
        let holder = |values: &Values| values.get(Prop::AT)?.thing().map(|id| self.world.entity(id));
        let first = holder(&self.world.entity(Id::PLAYER).values);
        let outermost = std::iter::successors(first, |inner| holder(&inner.values)).last();
        if let (Some(thing), Some(at)) =
            (outermost.filter(|it| it.class == Class::Item && it.is_holder()), body.get("at"))
        {
            self.fault(at.at, format!("the player must start in a location, and `{}` is in no single one", thing.id));
        }
    }

    /// Refuses things that are inside themselves, however indirectly. Each circle is cut, so that `check` can go on.
    fn refuse_circles(&mut self, bodies: &[(Id, &Node)]) {
        // For each entity, the start of the first walk up the holders that passed through it.
        let mut walks = vec![None; self.world.entities.len()];
        for &(start, _) in bodies {
            let holder = |id: &Id| self.world.entity(*id).values.get(Prop::AT).and_then(Value::thing);
            let mut next = Some(start);
            while let Some(id) = next.filter(|id| walks[id.index()].is_none()) {
                walks[id.index()] = Some(start);
                next = holder(&id);
            }
            let Some(first) = next.filter(|id| walks[id.index()] == Some(start)) else { continue };
            let rest = std::iter::successors(holder(&first), holder).take_while(|&id| id != first);
            let names: Vec<_> =
                [first].into_iter().chain(rest).chain([first]).map(|id| &*self.world.entity(id).id).collect();
            let (_, body) = bodies[first.index() - Id::PLAYER.index()];
            let relation = if body.get("part_of").is_some() { "a part of" } else { "inside" };
            let message = format!("`{}` is {relation} itself: {}", names[0], names.join(" in "));
            self.fault(
                body.get("part_of").or(body.get("at")).map_or(self.world.entity(first).written, |it| it.at),
                message,
            );
            self.world.entities[first.index()].values.replace(Prop::AT, None);
        }
    }
}
