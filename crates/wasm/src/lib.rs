//! The boundary between Rust and JavaScript. It converts, and decides nothing.

#[cfg(not(feature = "widgets"))]
mod animation;
mod pack;
#[cfg(not(feature = "widgets"))]
mod solve;
#[cfg(not(feature = "widgets"))]
mod unpack;
#[cfg(feature = "widgets")]
mod widget;

/// Smaller and quicker than the standard allocator.
#[cfg(target_arch = "wasm32")]
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();
