//! A QR code, as SVG.

use leptos::prelude::*;
use qrcodegen::QrCodeEcc;

/// The blank border that a scanner needs, in modules.
const QUIET_ZONE: i32 = 4;

/// The QR code of a link, or a line that says that it will not fit in one.
#[component]
pub fn QrCode(link: String) -> impl IntoView {
    let Ok(code) = qrcodegen::QrCode::encode_text(&link, QrCodeEcc::Low) else {
        return view! { <p class="card-note">"This match is too long for a QR code. Send the link or the file."</p> }
            .into_any();
    };
    let size = code.size();
    let dark = (0..size).flat_map(|y| (0..size).map(move |x| (x, y))).filter(|&(x, y)| code.get_module(x, y));
    let outline: String = dark.map(|(x, y)| format!("M{x} {y}h1v1h-1z")).collect();
    let side = size + 2 * QUIET_ZONE;
    view! {
        <svg class="qr-code" viewBox=format!("-{QUIET_ZONE} -{QUIET_ZONE} {side} {side}") role="img" aria-label="QR code of the link">
            <path d=outline />
        </svg>
    }
    .into_any()
}
