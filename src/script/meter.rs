//! Counts the memory that each thread holds.
//!
//! Rhai's own size limits walk a whole array after each operation on it, and still miss closures. Counting
//! in the allocator sees every value, at the cost of one addition.

use std::cell::Cell;

thread_local! {
    static HELD: Cell<isize> = const { Cell::new(0) };
}

/// Bytes that this thread has allocated, less those that it has freed.
#[inline]
pub fn held() -> isize {
    HELD.get()
}

/// Spares a process that is about to end from handing its memory back page by page.
pub fn keep_pages() {
    #[cfg(feature = "metered-allocator")]
    mimalloc::option_set(mimalloc::sys::mi_option_purge_delay, -1);
}

#[cfg(feature = "metered-allocator")]
mod allocator {
    use std::alloc::{GlobalAlloc, Layout};

    use mimalloc::MiMalloc;

    use super::HELD;

    /// Charged for each block, so that a chain of tiny values runs out before freeing it can exhaust the stack.
    const OVERHEAD: isize = 96;

    struct Metered;

    #[global_allocator]
    static ALLOCATOR: Metered = Metered;

    #[inline]
    fn count(bytes: isize) {
        HELD.set(HELD.get().wrapping_add(bytes));
    }

    // SAFETY: each method passes its arguments on to `MiMalloc` unchanged, and counting never allocates.
    unsafe impl GlobalAlloc for Metered {
        #[inline]
        unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
            count(layout.size() as isize + OVERHEAD);
            unsafe { MiMalloc.alloc(layout) }
        }

        #[inline]
        unsafe fn alloc_zeroed(&self, layout: Layout) -> *mut u8 {
            count(layout.size() as isize + OVERHEAD);
            unsafe { MiMalloc.alloc_zeroed(layout) }
        }

        #[inline]
        unsafe fn realloc(&self, block: *mut u8, layout: Layout, size: usize) -> *mut u8 {
            count(size as isize - layout.size() as isize);
            unsafe { MiMalloc.realloc(block, layout, size) }
        }

        #[inline]
        unsafe fn dealloc(&self, block: *mut u8, layout: Layout) {
            count(-(layout.size() as isize + OVERHEAD));
            unsafe { MiMalloc.dealloc(block, layout) }
        }
    }
}
