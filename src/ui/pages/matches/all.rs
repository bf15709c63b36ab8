//! Every match, with a search.

use leptos::prelude::*;

use crate::library::{Kind, aliases};
use crate::report::Icon;
use crate::ui::components::{Button, Empty, Frame, TextField};
use crate::ui::pages::saved::{DeleteSome, Deleting, Saved, SavedList};
use crate::ui::state::{use_match_index, use_saves};

const SHOWN_AT_ONCE: usize = 20;

/// What has been typed and how much is shown, so that the way back from a match finds the list as it was.
#[derive(Clone, Copy, Default)]
pub struct Search {
    words: RwSignal<String>,
    /// How many more times the list has been lengthened.
    extended: RwSignal<usize>,
    /// How many matches there were when the list was last open.
    among: StoredValue<usize>,
}

impl Search {
    pub(super) fn clear(self) {
        self.words.set(String::new());
        self.extended.set(0);
    }
}

#[component]
pub fn AllMatchesPage() -> impl IntoView {
    let search: Search = expect_context();
    let saves = use_saves();
    let index = use_match_index();
    let deleting = Deleting::provide();
    // An old search must not hide a match that has come since.
    if index.read_untracked().len() > search.among.get_value() {
        search.clear();
    }
    Effect::new(move || search.among.set_value(index.read().len()));
    // Deleted rows are kept only so that the list stays still, and another search is another list.
    Effect::watch(move || search.words.track(), move |_, _, _| deleting.gone.write().clear(), false);
    let most = move || SHOWN_AT_ONCE * (1 + search.extended.get());
    // One more than is shown, to know whether there are more.
    let found = Memo::new(move |_| {
        let index = index.read();
        let found = index.found_by(&search.words.read(), &saves.read(aliases::get), most() + 1);
        deleting.among(Saved::each(Kind::Match, &index, &found))
    });
    let shown = Memo::new(move |_| found.read().iter().take(most()).cloned().collect::<Vec<_>>());
    let why_empty = move || match index.read() {
        index if !index.is_checked() => "Looking…",
        index if index.is_empty() => "No matches yet. Those that you score will be listed here.",
        _ => "No match has those names.",
    };
    view! {
        <Frame title="All matches" actions=move || view! { <DeleteSome deleting /> }>
            <TextField label="Search by team or player" value=search.words />
            <SavedList label="Matches" saves=shown />
            {move || found.read().is_empty().then(|| view! { <Empty icon=Icon::Search why=why_empty() /> })}
            <Show when=move || { found.read().len() > most() }>
                <Button label="Show more" on_press=move || *search.extended.write() += 1 />
            </Show>
        </Frame>
    }
}
