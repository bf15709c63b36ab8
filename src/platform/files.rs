//! Files and text, in and out: downloads, the share sheet, the clipboard and picked files.
//!
//! Browsers allow these only straight after a tap, so each starts at once, and its future only says how it went.

use encoding_rs::{Encoding, UTF_8};
use js_sys::{Promise, Uint8Array};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::{File, TextDecoder, TextDecoderOptions};

use super::{device, offline};
use crate::file::limits::BACKUP_BYTES;

#[wasm_bindgen(module = "/src/platform/files.js")]
extern "C" {
    /// Whether this browser has a share sheet.
    #[wasm_bindgen(js_name = canShare)]
    pub fn can_share() -> bool;

    #[wasm_bindgen(js_name = saveJson)]
    fn send_json_to_keep(stem: &str, json: &str, by_share_sheet: bool) -> Promise;

    #[wasm_bindgen(js_name = saveCsv)]
    fn send_csv(stem: &str, csv: &str, by_share_sheet: bool) -> Promise;

    #[wasm_bindgen(js_name = shareJson)]
    fn send_json(stem: &str, json: &str) -> Promise;

    #[wasm_bindgen(js_name = shareDrawing)]
    fn send_drawing(name: &str, media_type: &str, bytes: &[u8]) -> Promise;

    #[wasm_bindgen(js_name = shareLateDrawing)]
    fn send_late_drawing() -> Promise;

    #[wasm_bindgen(js_name = shareText)]
    fn send_text(text: &str) -> Promise;

    #[wasm_bindgen(js_name = copyText)]
    fn write_clipboard(text: &str) -> Promise;
}

/// What is known of something that was sent out of the app.
#[derive(Clone, Copy, PartialEq, strum::EnumString)]
#[strum(serialize_all = "lowercase")]
pub enum Sent {
    Shared,
    /// The share sheet was closed.
    Cancelled,
    /// Given to the browser to download, which does not say whether it did.
    Offered,
    Copied,
    Refused,
    /// It took so long to draw that the tap no longer counts, so it is kept for another.
    Late,
    Undrawn,
}

async fn outcome(sending: Promise) -> Sent {
    let word = JsFuture::from(sending).await.ok().and_then(|word| word.as_string());
    word.and_then(|word| word.parse().ok()).unwrap_or(Sent::Refused)
}

/// Whether [`save`] uses the share sheet, as an app on iOS's home screen must: its downloads may silently fail.
///
/// Nowhere else is the sheet a way to save. Android's may not offer it, and Windows reports success as its sheet opens.
pub fn saves_by_sharing() -> bool {
    device::is_ios() && offline::is_installed_app() && can_share()
}

/// Gives the user a JSON file to keep. It was made only if this gives [`Sent::Shared`] or [`Sent::Offered`].
pub fn save(stem: &str, json: &str) -> impl Future<Output = Sent> + use<> {
    outcome(send_json_to_keep(stem, json, saves_by_sharing()))
}

/// Gives the user a CSV file to keep.
pub fn save_csv(stem: &str, csv: &str) -> impl Future<Output = Sent> + use<> {
    outcome(send_csv(stem, csv, saves_by_sharing()))
}

/// Shares a JSON file, or else downloads it.
pub fn share_file(stem: &str, json: &str) -> impl Future<Output = Sent> + use<> {
    outcome(send_json(stem, json))
}

/// Shares a PNG, or else downloads it. `None` is one that could not be drawn.
pub async fn share_png(stem: &str, png: Option<Vec<u8>>) -> Sent {
    share_drawing(&format!("{stem}.png"), "image/png", png).await
}

/// The same for a PDF.
pub async fn share_pdf(stem: &str, pdf: Option<Vec<u8>>) -> Sent {
    share_drawing(&format!("{stem}.pdf"), "application/pdf", pdf).await
}

async fn share_drawing(name: &str, media_type: &str, drawn: Option<Vec<u8>>) -> Sent {
    match drawn.map(|bytes| send_drawing(name, media_type, &bytes)) {
        Some(sending) => outcome(sending).await,
        None => Sent::Undrawn,
    }
}

/// Shares the drawing that was [`Sent::Late`].
pub fn share_late_drawing() -> impl Future<Output = Sent> + use<> {
    outcome(send_late_drawing())
}

/// Shares `text`, or else copies it.
pub fn share_text(text: &str) -> impl Future<Output = Sent> + use<> {
    outcome(send_text(text))
}

/// Puts `text` on the clipboard.
pub fn copy(text: &str) -> impl Future<Output = Sent> + use<> {
    outcome(write_clipboard(text))
}

/// A picked file's bytes, up to just past the largest limit. `None` where the browser cannot read it.
pub async fn read(file: &File) -> Option<Vec<u8>> {
    let start = file.slice_with_i32_and_i32(0, BACKUP_BYTES as i32 + 1).ok()?;
    Some(Uint8Array::new(&JsFuture::from(start.array_buffer()).await.ok()?).to_vec())
}

/// The text of a file, which is UTF-8 unless a byte order mark says that it is UTF-16. `None` if it is not text.
pub fn decode(bytes: &[u8]) -> Option<String> {
    let encoding = Encoding::for_bom(bytes).map_or(UTF_8, |(encoding, _)| encoding);
    let strict = TextDecoderOptions::new();
    strict.set_fatal(true);
    TextDecoder::new_with_label_and_options(encoding.name(), &strict).ok()?.decode_with_u8_array(bytes).ok()
}
