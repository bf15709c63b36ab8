//! Finds a QR code in a picture. It is a wasm file of its own, run by `public/scan-worker.js`.

use rxing::common::HybridBinarizer;
use rxing::qrcode::QRCodeReader;
use rxing::qrcode::cpp_port::QrReader;
use rxing::{BinaryBitmap, DecodeHints, Luma8Source, Reader};
use wasm_bindgen::prelude::*;

/// The text of the code in a canvas's pixels, if there is one.
#[wasm_bindgen]
pub fn read(rgba: &[u8], width: u32, height: u32) -> Option<String> {
    let greens = || rgba.iter().skip(1).step_by(4).copied();
    // A screen in a forced dark mode may show the code light on dark.
    find(greens().collect(), width, height).or_else(|| find(greens().map(|green| !green).collect(), width, height))
}

fn find(brightness: Vec<u8>, width: u32, height: u32) -> Option<String> {
    let mut picture = BinaryBitmap::new(HybridBinarizer::new(Luma8Source::new(brightness, width, height).ok()?));
    let hints = DecodeHints { TryHarder: Some(true), ..DecodeHints::default() };
    // Each of the two finds codes that the other misses.
    let found = QrReader.decode_with_hints(&mut picture, &hints);
    let found = found.or_else(|_| QRCodeReader.decode_with_hints(&mut picture, &hints));
    Some(found.ok()?.getText().to_owned())
}
