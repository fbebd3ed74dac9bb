//! The functions that the page's worker calls.
//!
//! A call is posted, worked on and collected in three steps. The middle one passes no text, so the worker can run it
//! on a larger stack than its own, which is too small for the deepest script.

use std::{cell::RefCell, time::Duration};

use wasm_bindgen::prelude::*;

use super::engine::{Answer, Engine};

#[cfg(target_family = "wasm")]
#[global_allocator]
static ALLOCATOR: crate::Metered<std::alloc::System> = crate::Metered(std::alloc::System);

thread_local! {
    static ENGINE: RefCell<Option<Engine>> = const { RefCell::new(None) };
    static CALL: RefCell<String> = const { RefCell::new(String::new()) };
    static ANSWER: RefCell<Option<Answer>> = const { RefCell::new(None) };
}

#[wasm_bindgen]
extern "C" {
    /// Milliseconds of wall time, as a browser has no clock of CPU time.
    #[wasm_bindgen(js_namespace = performance)]
    fn now() -> f64;
}

/// Loads the world in a bundle, which is JSON.
#[wasm_bindgen]
pub fn load(bundle: &str) -> Result<(), JsError> {
    crate::use_clock(|| Duration::from_secs_f64(now() / 1000.0));
    ENGINE.set(Some(Engine::new(bundle).map_err(|reason| JsError::new(&reason))?));
    Ok(())
}

/// Leaves a call for `work`.
#[wasm_bindgen]
pub fn post(call: String) {
    CALL.set(call);
}

/// Has the engine answer the call that was posted.
#[wasm_bindgen]
pub fn work() {
    ANSWER.set(ENGINE.with_borrow_mut(|engine| Some(engine.as_mut()?.answer(&CALL.take()))));
}

/// The answer, or an exception if the call was refused.
#[wasm_bindgen]
pub fn collect() -> Result<String, JsError> {
    ANSWER.take().unwrap_or_else(|| Err("no world is loaded".to_owned())).map_err(|reason| JsError::new(&reason))
}
