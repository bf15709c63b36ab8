//! QR codes, from the camera or a photo.

use wasm_bindgen::prelude::*;
use web_sys::{Element, File};

#[wasm_bindgen(module = "/src/platform/camera.js")]
extern "C" {
    /// Makes `video` the viewfinder. The camera starts when a code is first asked for.
    #[wasm_bindgen(js_name = openCamera)]
    pub fn open(video: &Element);

    #[wasm_bindgen(js_name = closeCamera)]
    pub fn close();

    #[wasm_bindgen(catch, js_name = nextCode)]
    async fn next_code(video: &Element, seen: Vec<String>) -> Result<JsValue, JsValue>;

    #[wasm_bindgen(catch, js_name = codeInPhoto)]
    async fn code_in_photo(file: &File) -> Result<JsValue, JsValue>;
}

#[derive(Clone, Copy, Debug, thiserror::Error)]
pub enum Trouble {
    #[error("The camera was refused. Allow it in the browser’s settings, or use a photo or the link.")]
    Refused,
    #[error("There is no camera to use. Use a photo of the code, or the link.")]
    Missing,
    #[error("The code reader could not be loaded. It needs a signal once. Use the link meanwhile.")]
    NoReader,
}

impl From<JsValue> for Trouble {
    fn from(error: JsValue) -> Self {
        match error.dyn_ref::<js_sys::Error>().map(|error| String::from(error.message())).as_deref() {
            Some("refused") => Self::Refused,
            Some("missing") => Self::Missing,
            _ => Self::NoReader,
        }
    }
}

/// The next text in view that is not among those `seen`. `None` once the camera is closed.
pub async fn next(video: &Element, seen: Vec<String>) -> Result<Option<String>, Trouble> {
    Ok(next_code(video, seen).await?.as_string())
}

pub async fn in_photo(file: &File) -> Result<Option<String>, Trouble> {
    Ok(code_in_photo(file).await?.as_string())
}
