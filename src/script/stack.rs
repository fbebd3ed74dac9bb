//! A stack with room for the deepest script, which each thread reserves once and then keeps.

use std::cell::Cell;

thread_local! {
    /// The address at which work on the large stack began, while any is under way.
    static BASE: Cell<Option<usize>> = const { Cell::new(None) };
}

/// Runs Rhai's parser or evaluator, or a walk over what they made.
pub fn deep<T>(work: impl FnOnce() -> T) -> T {
    /// Clears `BASE` even if the work panics.
    struct Leaving;

    impl Drop for Leaving {
        fn drop(&mut self) {
            BASE.set(None);
        }
    }

    if BASE.get().is_some() {
        return work();
    }
    on_large_stack(|| {
        BASE.set(Some(address()));
        let _leaving = Leaving;
        work()
    })
}

/// The bytes that the work under way has taken.
pub fn used() -> usize {
    BASE.get().map_or(0, |base| base.abs_diff(address()))
}

fn address() -> usize {
    let local = 0_u8;
    (&raw const local).addr()
}

#[cfg(not(target_family = "wasm"))]
fn on_large_stack<T>(work: impl FnOnce() -> T) -> T {
    use std::cell::RefCell;

    use corosensei::stack::DefaultStack;

    thread_local! {
        static STACK: RefCell<DefaultStack> =
            DefaultStack::new(crate::limits::STACK_BYTES).expect("there is address space for a stack").into();
    }
    STACK.with_borrow_mut(|stack| corosensei::on_stack(stack, work))
}

/// WebAssembly cannot change stacks.
#[cfg(target_family = "wasm")]
fn on_large_stack<T>(work: impl FnOnce() -> T) -> T {
    work()
}

#[cfg(test)]
mod tests {
    use super::*;

    /// A stack that was mapped anew for each hook would lie elsewhere, once another has taken its place.
    #[test]
    fn an_ordinary_thread_keeps_its_large_stack_between_hooks() {
        let on_thread = || {
            let first = deep(address);
            let _in_the_gap = corosensei::stack::DefaultStack::new(crate::limits::STACK_BYTES).unwrap();
            assert!(first.abs_diff(deep(address)) < crate::limits::MIB);
        };
        std::thread::spawn(on_thread).join().unwrap();
    }
}
