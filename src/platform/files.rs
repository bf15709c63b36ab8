//! Files and text, in and out: downloads, the share sheet, the clipboard and picked files.
//!
//! Browsers allow these only straight after a tap, so each starts at once, and its future only says how it went.

use encoding_rs::{Encoding, UTF_8};
use js_sys::{Promise, Uint8Array};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::{Element, File, TextDecoder, TextDecoderOptions};

use super::offline;
use crate::file::limits::BACKUP_BYTES;
use crate::report::picture::Picture;

#[wasm_bindgen(module = "/src/platform/files.js")]
extern "C" {
    /// Whether this browser has a share sheet.
    #[wasm_bindgen(js_name = canShare)]
    pub fn can_share() -> bool;

    #[wasm_bindgen(js_name = sendJson)]
    fn send_json(stem: &str, json: &str, by_share_sheet: bool) -> Promise;

    #[wasm_bindgen(js_name = sendCsv)]
    fn send_csv(stem: &str, csv: &str, by_share_sheet: bool) -> Promise;

    #[wasm_bindgen(js_name = sendPictures)]
    fn send_pictures(stem: &str, drawn: JsValue) -> Promise;

    #[wasm_bindgen(js_name = sendPicturesAgain)]
    fn send_pictures_again() -> Promise;

    #[wasm_bindgen(js_name = shareText)]
    fn send_text(text: &str) -> Promise;

    #[wasm_bindgen(js_name = copyText)]
    fn write_clipboard(text: &str) -> Promise;
}

#[wasm_bindgen(module = "/src/platform/picture.js")]
extern "C" {
    #[wasm_bindgen(js_name = drawPicture)]
    fn draw_picture(json: &str) -> JsValue;
}

#[wasm_bindgen(module = "/src/platform/paper.js")]
extern "C" {
    #[wasm_bindgen(js_name = drawPages)]
    fn draw_pages(holder: &Element) -> JsValue;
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
    /// Pictures took so long to draw that the tap no longer counts. They are kept for another.
    Late,
    Undrawn,
}

async fn outcome(sending: Promise) -> Sent {
    let word = JsFuture::from(sending).await.ok().and_then(|word| word.as_string());
    word.and_then(|word| word.parse().ok()).unwrap_or(Sent::Refused)
}

/// Whether [`save`] uses the share sheet, as an installed app must: its downloads may silently fail.
pub fn saves_by_sharing() -> bool {
    offline::is_installed_app() && can_share()
}

/// Gives the user a JSON file to keep.
pub fn save(stem: &str, json: &str) -> impl Future<Output = Sent> + use<> {
    outcome(send_json(stem, json, saves_by_sharing()))
}

/// Gives the user a CSV file to keep.
pub fn save_csv(stem: &str, csv: &str) -> impl Future<Output = Sent> + use<> {
    outcome(send_csv(stem, csv, saves_by_sharing()))
}

/// Shares a JSON file, or else downloads it.
pub fn share_file(stem: &str, json: &str) -> impl Future<Output = Sent> + use<> {
    outcome(send_json(stem, json, true))
}

/// Shares a picture as a PNG, or else downloads it.
pub fn share_picture(stem: &str, picture: &Picture) -> impl Future<Output = Sent> + use<> {
    outcome(send_pictures(stem, draw_picture(&serde_json::to_string(picture).unwrap_or_default())))
}

/// Shares each page of the sheet within `holder` as a PNG, or else downloads them.
pub fn share_pages(stem: &str, holder: &Element) -> impl Future<Output = Sent> + use<> {
    outcome(send_pictures(stem, draw_pages(holder)))
}

/// Shares the pictures that were [`Sent::Late`].
pub fn share_pictures_again() -> impl Future<Output = Sent> + use<> {
    outcome(send_pictures_again())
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
