//! The row of a save that cannot be opened, and what can be done with it.

use leptos::prelude::*;

use crate::document::Id;
use crate::file::Unreadable;
use crate::library::{Damage, Kind};
use crate::platform::files;
use crate::ui::components::{Button, Look, Row};
use crate::ui::state::{use_notices, use_saves};
use crate::ui::transfer::exporting;
use crate::ui::transfer::importing::use_importer;

#[component]
pub fn DamagedSave(kind: Kind, id: StoredValue<Id>, damage: Damage, end: ViewFnOnce) -> impl IntoView {
    let saves = use_saves();
    let notices = use_notices();
    let importer = use_importer();
    let save_as_it_is = move || {
        let text = saves.read(|library| kind.text(library, &id.read_value())).unwrap_or_default();
        exporting::follow(notices, files::save(&format!("Rowl Call save {}", *id.read_value()), &text));
    };
    // Only a match has a beginning that is worth having by itself.
    let open_copy = move || {
        if let Some(Err(Unreadable { beginning: Some(beginning), .. })) =
            saves.read(|library| library.load(&id.read_value()))
        {
            importer.keep_and_open(*beginning, None, "This is a copy. The save itself is untouched.");
        }
    };
    let copy = damage
        .has_beginning
        .then(|| view! { <Button look=Look::Chip label="Open its valid beginning as a copy" on_press=open_copy /> });
    view! {
        <Row end>
            <div class="stack tight">
                <b class="problem">"A save that cannot be opened"</b>
                <small>{damage.cause}</small>
                <div class="chips">
                    <Button
                        look=Look::Chip
                        label=format!("{} it as it is", exporting::save_verb())
                        on_press=save_as_it_is
                    />
                    {copy}
                </div>
            </div>
        </Row>
    }
}
