//! Rhai's functions on a stored list, for those that need only some of its members.

use std::ops::{Range, RangeInclusive};

use rhai::{Array, Dynamic, FnPtr, NativeCallContext};

use super::{
    Host, Reply,
    members::{on_copy, take_out},
    place::{self, Place},
};
use crate::world::{Action, Key};

/// Carries out a function on a list of `len` members, or gives nothing if that needs a copy of the list.
pub fn apply(
    host: &Host,
    context: &NativeCallContext,
    place: &Place,
    len: usize,
    name: &str,
    args: &[&mut Dynamic],
) -> Reply<Option<Dynamic>> {
    let insert = |at, new: &Dynamic| place.member(Key::Index(at)).edit(host, Action::Insert(place.admit(host, new)?));
    let remove = |at| place.member(Key::Index(at)).edit(host, Action::Remove);
    // An index outside the list means no member, and is no error.
    let with_member = |index, work: &dyn Fn(&Place) -> Reply| {
        place::position(index, len).map_or(Ok(Dynamic::UNIT), |at| work(&place.member(Key::Index(at))))
    };
    let index = args.first().and_then(|index| index.as_int().ok());
    // Where most members go, it is quicker to copy the rest.
    let most_kept = index.and_then(|kept| usize::try_from(kept).ok()).filter(|&kept| kept >= len / 2);
    let function = args.first().and_then(|function| Some(function.read_lock::<FnPtr>()?.clone()));
    Ok(Some(match (name, index, args) {
        ("get", Some(index), [_]) => with_member(index, &|member| member.read(host))?,
        ("set", Some(index), [_, new]) => with_member(index, &|member| Ok(member.write(host, new)?.into()))?,
        ("remove", Some(index), [_]) => with_member(index, &|member| take_out(host, member))?,
        ("pop", _, []) => with_member(-1, &|member| take_out(host, member))?,
        ("shift", _, []) => with_member(0, &|member| take_out(host, member))?,
        ("insert", Some(index), [_, new]) => {
            insert(place::position(index, len).unwrap_or(if index < 0 { 0 } else { len }), new)?.into()
        }
        ("append" | "+=", _, [more]) if let Ok(more) = more.as_array_ref() => {
            (len..).zip(more.iter()).try_for_each(|(at, new)| insert(at, new))?.into()
        }
        ("push" | "+=", _, [new]) => insert(len, new)?.into(),
        // The engine works out a built-in list anew each time that it is read.
        _ if place.is_builtin() => return Ok(None),
        ("truncate", _, [_]) if let Some(kept) = most_kept => (kept..len).rev().try_for_each(remove)?.into(),
        ("chop", _, [_]) if let Some(kept) = most_kept => (kept..len).try_for_each(|_| remove(0))?.into(),
        ("extract", ..) if let Some(range) = extracted(len, args) => copy_range(host, place, range)?.into(),
        ("for_each" | "some" | "all" | "find" | "index_of", _, [_]) if let Some(function) = function => {
            let found = visit(host, context, place, name, &function)?;
            match name {
                "some" => found.is_some().into(),
                "all" => found.is_none().into(),
                "index_of" => found.map_or(-1, |(at, _)| at as i64).into(),
                _ => found.map_or(Ok(Dynamic::UNIT), |(_, member)| member.read(host))?,
            }
        }
        ("contains" | "index_of", _, [sought]) => search(host, context, place, len, name, sought)?,
        _ => return Ok(None),
    }))
}

fn copy_range(host: &Host, place: &Place, range: Range<usize>) -> Reply<Array> {
    host.budget.charge(range.len() / 2)?;
    let list = place.value(host)?;
    Ok(range.filter_map(|at| list.list().get(at)).map(|member| place.copy(host, member)).collect())
}

/// The positions that the arguments of `extract` mean.
fn extracted(len: usize, args: &[&mut Dynamic]) -> Option<Range<usize>> {
    let between = |start: i64, end: i64| (start.max(0), end.saturating_sub(start.max(0)));
    let (start, count) = match args {
        [range] if let Some(range) = range.read_lock::<Range<i64>>() => between(range.start, range.end),
        [range] if let Some(range) = range.read_lock::<RangeInclusive<i64>>() => {
            between(*range.start(), range.end().saturating_add(1))
        }
        [start] => (start.as_int().ok()?, i64::MAX),
        [start, count] => (start.as_int().ok()?, count.as_int().ok()?),
        _ => return None,
    };
    let start = place::position(start, len).unwrap_or(if start < 0 { 0 } else { len });
    Some(start..start + count.clamp(0, (len - start) as i64) as usize)
}

/// Has Rhai search ever longer stretches of the list, so that a member near the start is found early.
fn search(host: &Host, context: &NativeCallContext, place: &Place, len: usize, name: &str, sought: &Dynamic) -> Reply {
    let mut start = 0;
    loop {
        let end = len.min(2 * start + 8);
        let mut stretch = copy_range(host, place, start..end)?.into();
        let found = context.call_native_fn_raw(name, true, &mut [&mut stretch, &mut sought.clone()])?;
        match found.as_int() {
            Ok(at @ 0..) => return Ok((start as i64 + at).into()),
            _ if end == len || found.as_bool() == Ok(true) => return Ok(found),
            _ => start = end,
        }
    }
}

/// Calls a function on the members that the list has now, up to the one that settles the result of `name`.
fn visit(
    host: &Host,
    context: &NativeCallContext,
    place: &Place,
    name: &str,
    function: &FnPtr,
) -> Reply<Option<(usize, Place)>> {
    let (members, is_search) = (place.value(host)?, name != "for_each");
    host.holding(place, |list| {
        let reorders = list.reorders();
        for (at, value) in members.list().iter().enumerate() {
            let member = || match list.reorders() == reorders {
                true => list.current().member(Key::Index(at)),
                false => list.snapshot(value.clone()),
            };
            // A search may take the member as a parameter, which must be a plain value.
            let call = |this: &mut Dynamic| {
                let index = [(at as i64).into()];
                function.call_raw_with_extra_args(name, context, Some(this), [], index, is_search.then_some(0))
            };
            let result = match (!is_search).then(|| member().link(host)).transpose()? {
                Some(mut this) if this.is::<Place>() => call(&mut this)?,
                _ => on_copy(host, &member(), &mut [], true, |args| call(args[0]))?,
            };
            if is_search && result.as_bool().unwrap_or(false) != (name == "all") {
                return Ok(Some((at, member())));
            }
        }
        Ok(None)
    })
}
