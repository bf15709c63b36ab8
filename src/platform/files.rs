//! Files and text, in and out: downloads, the share sheet, the clipboard and picked files.

use js_sys::{Array, Uint8Array};
use wasm_bindgen::prelude::*;
use web_sys::FileList;

use crate::record::limits::FILE_BYTES;

#[wasm_bindgen(module = "/src/platform/files.js")]
extern "C" {
    pub fn download(name: &str, text: &str);

    #[wasm_bindgen(js_name = canShare)]
    pub fn can_share() -> bool;

    /// Shares a `.txt` file, since share sheets refuse `.json`, or else downloads it.
    #[wasm_bindgen(js_name = shareFile)]
    pub fn share_file(stem: &str, text: &str);

    #[wasm_bindgen(js_name = shareText)]
    fn share_text_js(text: &str, done: JsValue);

    #[wasm_bindgen(js_name = sharePicture)]
    fn share_picture(stem: &str, canvas: JsValue);

    #[wasm_bindgen(js_name = deflate)]
    fn deflate_js(text: &str, done: JsValue);

    #[wasm_bindgen(js_name = readFiles)]
    fn read_files_js(files: &FileList, most_bytes: usize, done: JsValue);
}

#[wasm_bindgen(module = "/src/platform/card.js")]
extern "C" {
    #[wasm_bindgen(js_name = drawCard)]
    fn draw_card(lines: &str) -> JsValue;
}

/// Shares a recap's lines as a PNG card, or else downloads it.
pub fn share_card(stem: &str, lines: &[String]) {
    share_picture(stem, draw_card(&lines.join("\n")));
}

fn callback(done: Box<dyn FnOnce(JsValue)>) -> JsValue {
    Closure::once_into_js(done)
}

/// Shares `text`, or else copies it. `copied` is called only if it came to copying, with whether that worked.
pub fn share_text(text: &str, copied: impl FnOnce(bool) + 'static) {
    let done = |outcome: JsValue| {
        if let Some(worked) = outcome.as_bool() {
            copied(worked);
        }
    };
    share_text_js(text, callback(Box::new(done)));
}

fn bytes(value: &JsValue) -> Option<Vec<u8>> {
    value.dyn_ref::<Uint8Array>().map(Uint8Array::to_vec)
}

/// Deflates `text` in zlib's format, where the browser can.
pub fn deflate(text: &str, done: impl FnOnce(Option<Vec<u8>>) + 'static) {
    deflate_js(text, callback(Box::new(move |deflated| done(bytes(&deflated)))));
}

pub struct Picked {
    pub name: String,
    /// `None` where the browser could not read it.
    pub bytes: Option<Vec<u8>>,
}

/// Reads just enough of each file to tell whether it is over the limit.
pub fn read_files(files: &FileList, done: impl FnOnce(Vec<Picked>) + 'static) {
    let picked = |pair: JsValue| {
        let pair: Array = pair.unchecked_into();
        Picked { name: pair.get(0).as_string().unwrap_or_default(), bytes: bytes(&pair.get(1)) }
    };
    read_files_js(
        files,
        FILE_BYTES + 1,
        callback(Box::new(move |pairs| done(pairs.unchecked_into::<Array>().iter().map(picked).collect()))),
    );
}
