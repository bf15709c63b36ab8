//! QR codes, from the camera or a photo.

use wasm_bindgen::prelude::*;
use web_sys::{Element, File};

#[wasm_bindgen(module = "/src/platform/camera.js")]
extern "C" {
    #[wasm_bindgen(js_name = openCamera)]
    async fn open_camera(video: &Element) -> JsValue;

    #[wasm_bindgen(js_name = closeCamera)]
    pub fn close();

    #[wasm_bindgen(catch, js_name = nextCode)]
    async fn next_code(video: &Element, last: &str) -> Result<JsValue, JsValue>;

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

/// Shows the camera in `video`.
pub async fn open(video: &Element) -> Result<(), Trouble> {
    match open_camera(video).await.as_string().as_deref() {
        Some("on") => Ok(()),
        Some("refused") => Err(Trouble::Refused),
        _ => Err(Trouble::Missing),
    }
}

/// The next text in view that is not the `last`. `None` once the camera is closed.
pub async fn next(video: &Element, last: &str) -> Result<Option<String>, Trouble> {
    Ok(next_code(video, last).await.map_err(|_| Trouble::NoReader)?.as_string())
}

pub async fn in_photo(file: &File) -> Result<Option<String>, Trouble> {
    Ok(code_in_photo(file).await.map_err(|_| Trouble::NoReader)?.as_string())
}
