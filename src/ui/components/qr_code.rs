//! QR codes, as SVG.

use std::time::Duration;

use leptos::prelude::*;
use qrcodegen::QrCodeEcc;

use crate::ui::input::listen::every;

/// The blank border that a scanner needs, in modules.
const QUIET_ZONE: i32 = 4;
/// Long enough for a slow phone to read a frame or two.
const EACH_FOR: Duration = Duration::from_millis(900);

/// The QR code of each link in turn, or with none, a line that says that it will not fit.
#[component]
pub fn QrCodes(links: Vec<String>) -> impl IntoView {
    let count = links.len();
    let shown = RwSignal::new(0);
    if count > 1 {
        every(EACH_FOR, move || shown.update(|shown| *shown = (*shown + 1) % count));
    }
    let note = move || match count {
        0 => "This is too long for a QR code. Send the link.".to_owned(),
        1 => String::new(),
        _ => format!(
            "Code {} of {count}. Tap Scan in the other phone’s app, and hold it here for them all.",
            shown.get() + 1
        ),
    };
    view! {
        {move || links.get(shown.get()).and_then(|link| drawn(link))}
        <small>{note}</small>
    }
}

fn drawn(link: &str) -> Option<AnyView> {
    let code = qrcodegen::QrCode::encode_text(link, QrCodeEcc::Low).ok()?;
    let size = code.size();
    let dark = (0..size).flat_map(|y| (0..size).map(move |x| (x, y))).filter(|&(x, y)| code.get_module(x, y));
    let outline: String = dark.map(|(x, y)| format!("M{x} {y}h1v1h-1z")).collect();
    let side = size + 2 * QUIET_ZONE;
    // A forced dark mode darkens a background, but leaves a drawn square alone.
    let drawing = view! {
        <svg
            class="qr-code"
            viewBox=format!("-{QUIET_ZONE} -{QUIET_ZONE} {side} {side}")
            role="img"
            aria-label="QR code of the link"
        >
            <rect x=-QUIET_ZONE y=-QUIET_ZONE width=side height=side />
            <path d=outline />
        </svg>
    };
    Some(drawing.into_any())
}
