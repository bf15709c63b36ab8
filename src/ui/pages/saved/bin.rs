//! Deleted matches and competitions, which wait here until they are deleted for good.

use leptos::prelude::*;

use super::deleting::restore;
use super::lines::Lines;
use crate::library::Kind;
use crate::library::bin::Deleted;
use crate::report::Icon;
use crate::ui::components::{Button, Empty, Foot, Frame, List, Look, Modal, Press, Row};
use crate::ui::route::Dialog;
use crate::ui::state::{use_navigation, use_notices, use_saves};

/// Each is replayed to be listed, so a full bin is shown a part at a time.
const SHOWN_AT_ONCE: usize = 20;

type InTheBin = (Kind, Deleted);

#[component]
pub fn DeletedPage() -> impl IntoView {
    let (saves, notices, navigation) = (use_saves(), use_notices(), use_navigation());
    let deleted = Memo::new(move |_| {
        saves.changed.track();
        saves.read(Kind::all_deleted)
    });
    let most = RwSignal::new(SHOWN_AT_ONCE);
    let doomed = RwSignal::new((String::new(), Vec::<InTheBin>::new()));
    let ask = move |what: String, these: Vec<InTheBin>| {
        doomed.set((what, these));
        navigation.open(Dialog::Erase);
    };
    let ask_of_all = move || {
        let all = deleted.get_untracked();
        ask(Kind::in_words(|kind| all.iter().filter(|(each, _)| *each == kind).count()), all);
    };
    let row = move |(kind, deleted): InTheBin| {
        let lines = saves.read(|library| Lines::in_the_bin(library, kind, &deleted));
        let title = lines.as_ref().map_or_else(|| "this save".to_owned(), |lines| lines.title.clone());
        let (label, only) = (format!("Delete {title} for good"), vec![(kind, deleted.clone())]);
        let end = ViewFnOnce::from(move || {
            view! {
                <Button look=Look::Chip label="Bring back" on_press=move || restore(saves, notices, kind, &deleted) />
                <Button look=Look::Icon icon=Icon::Bin label on_press=move || ask(title.clone(), only.clone()) />
            }
        });
        match lines {
            Some(lines) => lines.narrowed().row(Press::Nothing, end).into_any(),
            None => view! {
                <Row end>
                    <b>"A save that cannot be opened"</b>
                </Row>
            }
            .into_any(),
        }
    };
    let nothing = || view! { <Empty icon=Icon::Bin why="Nothing is here. What you delete waits here until you delete it for good." /> };
    view! {
        <Frame title="Recently deleted">
            <Show when=move || !deleted.read().is_empty() fallback=nothing>
                <List label="Recently deleted">
                    {move || deleted.get().into_iter().take(most.get()).map(row).collect_view()}
                </List>
                <Show when=move || { deleted.read().len() > most.get() }>
                    <Button label="Show more" on_press=move || *most.write() += SHOWN_AT_ONCE />
                </Show>
                <Button look=Look::Danger label="Delete all of these for good" on_press=ask_of_all />
            </Show>
            <EraseDialog doomed />
        </Frame>
    }
}

/// Asks about what is `doomed`, which is in words and then in full.
#[component]
fn EraseDialog(doomed: RwSignal<(String, Vec<InTheBin>)>) -> impl IntoView {
    let (saves, navigation) = (use_saves(), use_navigation());
    let erase = move || {
        let (_, doomed) = doomed.get_untracked();
        let of_kind = |kind: Kind| doomed.iter().filter(move |(each, _)| *each == kind).map(|(_, one)| one.clone());
        saves.change(|library| Kind::ALL.map(|kind| kind.erase(library, &of_kind(kind).collect::<Vec<_>>())));
        navigation.close_dialog();
    };
    // After a reload, nothing is waiting to be asked about.
    let open = Memo::new(move |_| navigation.dialog.get() == Some(Dialog::Erase) && !doomed.read().1.is_empty());
    view! {
        <Modal open title="Delete for good?">
            <p>{move || format!("This deletes {} from this device, and cannot be undone.", doomed.read().0)}</p>
            <Foot>
                <div class="actions">
                    <Button label="Cancel" on_press=move || navigation.close_dialog() />
                    <Button look=Look::Danger label="Delete for good" on_press=erase />
                </div>
            </Foot>
        </Modal>
    }
}
