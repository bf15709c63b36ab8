//! Sends matches and competitions out of the app as files or text, and says as much as is known of how that went.

use leptos::task::spawn_local;

use super::state::{Notices, Saves};
use crate::library::Library;
use crate::platform::files::{self, Sent};
use crate::platform::time;
use crate::record::{CompetitionBook, Scorebook, wording, write};
use crate::report::words::count;

/// The verb for a button that saves a file on this device.
pub fn save_verb() -> &'static str {
    if files::saves_by_sharing() { "Save" } else { "Download" }
}

/// "Share" where there is a share sheet, or else what is done `instead`.
pub fn share_verb(instead: &'static str) -> &'static str {
    if files::can_share() { "Share" } else { instead }
}

/// The name of a competition's files today, without an extension.
pub fn competition_stem(book: &CompetitionBook) -> String {
    wording::safe_stem(&[&book.competition.name], &time::iso_date(Some(time::now())))
}

/// The name of a match's files, without an extension.
pub fn file_stem(scorebook: &Scorebook) -> String {
    wording::file_stem(scorebook.setup(), &time::iso_date(scorebook.header.created))
}

/// Waits for something that is being sent, and speaks where the browser itself shows nothing.
pub fn follow(notices: Notices, sending: impl Future<Output = Sent> + 'static) {
    spawn_local(async move {
        match sending.await {
            Sent::Copied => notices.say("Copied."),
            Sent::Refused => notices.say("This browser would not do that. Use the match file or a backup instead."),
            Sent::Shared | Sent::Cancelled | Sent::Offered => {}
        }
    });
}

/// Saves one match's file.
pub fn save_match(notices: Notices, scorebook: &Scorebook) {
    follow(notices, files::save(&file_stem(scorebook), &write::export(scorebook)));
}

/// Every match and competition that can be opened, and how many saves cannot.
fn everything(library: &Library) -> (Vec<Scorebook>, Vec<CompetitionBook>, usize) {
    let (match_ids, competition_ids) = (library.ids::<Scorebook>(), library.ids::<CompetitionBook>());
    let (matches, competitions) = (library.load_readable(&match_ids), library.load_readable(&competition_ids));
    let damaged = match_ids.len() + competition_ids.len() - matches.len() - competitions.len();
    (matches, competitions, damaged)
}

/// Saves a backup of everything that can be opened.
pub fn back_up(notices: Notices, saves: Saves) {
    let (matches, competitions, damaged) = saves.read(everything);
    if matches.is_empty() && competitions.is_empty() {
        return notices.say("There is no match to back up yet.");
    }
    let left_out = match damaged as i32 {
        0 => String::new(),
        damaged => format!(" It leaves out {} that cannot be opened: keep each from the list.", count(damaged, "save")),
    };
    let held =
        [(matches.len(), "match"), (competitions.len(), "competition")].into_iter().filter(|&(held, _)| held > 0);
    let what =
        format!("A backup of {}", held.map(|(held, noun)| count(held as i32, noun)).collect::<Vec<_>>().join(" and "));
    let stem = format!("Rowl Call backup {}", time::iso_date(Some(time::now())));
    let backup = write::backup(&matches, &competitions);
    let saving = files::save(&stem, &backup);
    spawn_local(async move {
        let offered = format!("{what} should now be in your downloads: check that it is.{left_out}");
        match saving.await {
            Sent::Shared => notices.say(format!("{what} went to the share sheet.{left_out}")),
            Sent::Offered if files::can_share() => {
                notices.offer(offered, "Share it too", move || follow(notices, files::share_file(&stem, &backup)));
            }
            Sent::Offered => notices.say(offered),
            _ => notices.say("The backup was not saved."),
        }
    });
}

/// Saves whatever storage would not take or, if nothing waits, everything.
pub fn rescue(notices: Notices, saves: Saves) {
    let (matches, competitions) =
        saves.read(|library| (library.unsaved::<Scorebook>(), library.unsaved::<CompetitionBook>()));
    match matches.as_slice() {
        [only] if competitions.is_empty() => save_match(notices, only),
        _ => back_up(notices, saves),
    }
}

/// Copies a backup to the clipboard, to be pasted into an installed app.
pub fn copy_backup(notices: Notices, saves: Saves) {
    let (matches, competitions, _) = saves.read(everything);
    follow(notices, files::copy(&write::backup(&matches, &competitions)));
}
