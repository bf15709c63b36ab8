//! Sends matches and competitions out of the app as files or text, and says as much as is known of how that went.

use leptos::task::spawn_local;

use crate::competition::{Competition, CompetitionBook};
use crate::file::match_writer;
use crate::library::Library;
use crate::library::backups::Draft;
use crate::platform::files::{self, Sent};
use crate::platform::time;
use crate::scorebook::{Scorebook, wording};
use crate::ui::state::{Notices, Saves};

/// The verb for a button that saves a file on this device.
pub fn save_verb() -> &'static str {
    if files::saves_by_sharing() { "Save" } else { "Download" }
}

/// "Share" where there is a share sheet, or else what is done `instead`.
pub fn share_verb(instead: &'static str) -> &'static str {
    if files::can_share() { "Share" } else { instead }
}

/// The name of a competition's files today, without an extension.
pub fn competition_stem(competition: &Competition) -> String {
    wording::safe_stem(&[&competition.name], &time::iso_date(Some(time::now())))
}

/// The name of a match's files, without an extension.
pub fn file_stem(scorebook: &Scorebook) -> String {
    wording::file_stem(scorebook.setup(), &time::iso_date(scorebook.played()))
}

/// Waits for something that is being sent, and speaks where the browser itself shows nothing.
pub fn follow(notices: Notices, sending: impl Future<Output = Sent> + 'static) {
    spawn_local(async move {
        match sending.await {
            Sent::Late => {
                notices.offer("Ready to share.", "Share now", move || follow(notices, files::share_late_drawing()))
            }
            Sent::Undrawn => notices.say("This browser could not draw it. Print it, or share the text instead."),
            Sent::Copied => notices.say("Copied."),
            Sent::Refused => notices.say("This browser would not do that. Try again, or send it another way."),
            Sent::Shared | Sent::Cancelled | Sent::Offered => {}
        }
    });
}

/// Saves one match's file.
pub fn save_match(notices: Notices, scorebook: &Scorebook) {
    follow(notices, files::save(&file_stem(scorebook), &match_writer::export(&scorebook.paused_at(time::now()))));
}

/// Saves a backup of everything that can be opened.
pub fn back_up(notices: Notices, saves: Saves) {
    let Some(draft) = saves.write(|library| Draft::of(library, time::now())) else {
        return notices.say("There is no match to back up yet.");
    };
    let (what, left_out) = (format!("A backup of {}", draft.contents), draft.left_out.clone());
    let stem = format!("Rowl Call backup {}", time::iso_date(Some(time::now())));
    let saving = files::save(&stem, &draft.text);
    spawn_local(async move {
        let offered = format!("{what} should now be in your downloads: check that it is.{left_out}");
        let sent = saving.await;
        if matches!(sent, Sent::Shared | Sent::Offered) {
            saves.change(|library| draft.note_made(library, time::now()));
        }
        match sent {
            Sent::Shared => notices.say(format!("{what} went to the share sheet.{left_out}")),
            Sent::Offered if files::can_share() => {
                notices.offer(offered, "Share it too", move || follow(notices, files::share_file(&stem, &draft.text)));
            }
            Sent::Offered => notices.say(offered),
            _ => notices.say("The backup was not saved."),
        }
    });
}

/// Saves whatever storage would not take or, if nothing waits, everything.
pub fn rescue(notices: Notices, saves: Saves) {
    let matches = saves.read(Library::unsaved::<Scorebook>);
    let competitions = saves.read(Library::unsaved::<CompetitionBook>);
    match matches.as_slice() {
        [only] if competitions.is_empty() => save_match(notices, only),
        _ => back_up(notices, saves),
    }
}

/// Copies a backup to the clipboard, to be pasted into an installed app.
pub fn copy_backup(notices: Notices, saves: Saves) {
    if let Some(draft) = saves.write(|library| Draft::of(library, time::now())) {
        follow(notices, files::copy(&draft.text));
    }
}
