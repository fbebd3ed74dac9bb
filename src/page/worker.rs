//! What `main` does for the command, for the page's worker: it meters memory and lends the engine a clock.

use std::{alloc::System, time::Duration};

use wasm_bindgen::prelude::*;

use crate::Metered;

#[global_allocator]
static ALLOCATOR: Metered<System> = Metered(System);

#[wasm_bindgen]
extern "C" {
    /// Milliseconds of wall time, as a browser has no clock of CPU time.
    #[wasm_bindgen(js_namespace = performance)]
    fn now() -> f64;
}

#[wasm_bindgen(start)]
fn start() {
    crate::use_clock(|| Duration::from_secs_f64(now() / 1000.0));
}
