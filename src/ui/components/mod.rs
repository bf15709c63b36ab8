//! Components that more than one page uses.

mod banners;
mod buttons;
mod chart;
mod code_link;
mod fields;
mod frame;
mod keys;
mod modal;
mod notice;
mod places;
mod preview;
mod qr_code;
mod safari_help;
mod scoreboard;
mod sheet;
mod story;
mod table;

pub use banners::Banners;
pub use buttons::{Button, Drawing, IconButton, Link};
pub use chart::ChartView;
pub use code_link::{CodeLink, LinkToSend};
pub use fields::{DateField, EitherOr, Fold, Form, Radio, Select, Switch, TextField};
pub use frame::{ErrorPage, Frame, TopBar, set_title};
pub use keys::{KeyRows, KeyTarget, PadKey};
pub use modal::Modal;
pub use notice::{NoticeCard, Toast};
pub use places::{Places, distinct};
pub use preview::{Consequences, PreviewDialog};
pub use qr_code::QrCodes;
pub use safari_help::SafariHelp;
pub use scoreboard::{Scores, Sums};
pub use sheet::ScoreSheet;
pub use story::{Keepsake, Moments, Sentences};
pub use table::Figures;
