//! Counts the memory that each thread takes.
//!
//! Rhai's own size limits walk a whole array after each operation on it, and still miss closures. Counting
//! in the allocator sees every value and every copy of one, at the cost of two additions.

use std::{
    alloc::{GlobalAlloc, Layout},
    cell::Cell,
};

thread_local! {
    static TAKEN: Cell<u64> = const { Cell::new(0) };
    static FREED: Cell<u64> = const { Cell::new(0) };
}

/// Charged for each block, so that a chain of tiny values runs out before freeing it can exhaust the stack.
const OVERHEAD: usize = 96;

/// All the bytes that this thread has allocated.
#[inline]
pub fn taken() -> u64 {
    TAKEN.get()
}

/// Bytes that this thread has allocated, less those that it has freed.
#[inline]
pub fn held() -> i64 {
    TAKEN.get().wrapping_sub(FREED.get()).cast_signed()
}

fn take(bytes: usize) {
    TAKEN.set(TAKEN.get().wrapping_add(bytes as u64));
}

fn free(bytes: usize) {
    FREED.set(FREED.get().wrapping_add(bytes as u64));
}

/// Wraps an allocator, so that scripts are charged for the memory that they take and stopped when it is too much.
/// A program that runs other people's worlds should make it the global allocator.
///
/// ```
/// #[global_allocator]
/// static ALLOCATOR: questline::Metered<std::alloc::System> = questline::Metered(std::alloc::System);
/// # fn main() {}
/// ```
pub struct Metered<A>(pub A);

// SAFETY: each method passes its arguments on to the inner allocator unchanged, and counting never allocates.
unsafe impl<A: GlobalAlloc> GlobalAlloc for Metered<A> {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        take(layout.size() + OVERHEAD);
        unsafe { self.0.alloc(layout) }
    }

    unsafe fn alloc_zeroed(&self, layout: Layout) -> *mut u8 {
        take(layout.size() + OVERHEAD);
        unsafe { self.0.alloc_zeroed(layout) }
    }

    unsafe fn realloc(&self, block: *mut u8, layout: Layout, size: usize) -> *mut u8 {
        take(size.saturating_sub(layout.size()));
        free(layout.size().saturating_sub(size));
        unsafe { self.0.realloc(block, layout, size) }
    }

    unsafe fn dealloc(&self, block: *mut u8, layout: Layout) {
        free(layout.size() + OVERHEAD);
        unsafe { self.0.dealloc(block, layout) }
    }
}
