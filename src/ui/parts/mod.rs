//! Components that more than one page uses.

mod chart;
mod controls;
mod dialog;
mod fields;
mod frame;
mod keys;
mod sheet;
mod table;

pub use chart::chart;
pub use controls::{button, group, heading, icon, icon_button, link, paragraph, span, submit, tab};
pub use dialog::{dialog, lazy_dialog};
pub use fields::{Field, choice, fold, form};
pub use frame::{failure, frame, frame_with_bar, notice, title, toast};
pub use keys::{Press, key, key_rows};
pub use sheet::{mark, on_mark, sheet};
pub use table::table;
