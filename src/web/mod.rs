//! The browser platform. The page in `web/` gives it events, and it draws on the page's canvas.
//!
//! Everything that JavaScript can call is a method of `Game`, a function in this file, or in `editor.rs`.

mod audio;
mod editor;
mod files;
mod game;
mod input;
mod links;
mod renderer;
mod storage;
mod touch;
mod webgl;

use serde::Serialize;
use wasm_bindgen::prelude::*;

use crate::replay::Replay;

/// Plays a replay file to its end, and returns its report. It throws if the file does not verify.
#[wasm_bindgen(js_name = verifyReplay)]
pub fn verify_replay(bytes: &[u8]) -> Result<JsValue, JsError> {
    Ok(to_js(&Replay::from_bytes(bytes)?.verify()?))
}

/// Calls `listener` with the message of a panic. The module cannot be used after that.
#[wasm_bindgen(js_name = onPanic)]
pub fn on_panic(listener: js_sys::Function) {
    thread_local! {
        static LISTENER: std::cell::OnceCell<js_sys::Function> = const { std::cell::OnceCell::new() };
    }
    LISTENER.with(|cell| drop(cell.set(listener)));
    std::panic::set_hook(Box::new(|panic| {
        LISTENER.with(|cell| {
            if let Some(listener) = cell.get() {
                let _ = listener.call1(&JsValue::NULL, &panic.to_string().into());
            }
        });
    }));
}

/// The object that has the same JSON as `value`.
fn to_js(value: &impl Serialize) -> JsValue {
    let json = serde_json::to_string(value).expect("its keys are strings");
    js_sys::JSON::parse(&json).expect("serde writes valid JSON")
}
