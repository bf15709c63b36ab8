//! What a solo player is up against.

use leptos::prelude::*;

use crate::library::Scoring;
use crate::records::bests;
use crate::report::form::SoloForm;
use crate::ui::state::use_people;

/// The same player's scores in other matches under the same rules. A match of two sides has none.
pub fn solo_form(scoring: RwSignal<Scoring>) -> Option<Memo<SoloForm>> {
    scoring.read_untracked().scorebook().setup().format.solo.then(|| {
        let people = use_people();
        let this_match = Memo::new(move |_| {
            let scoring = scoring.read();
            let scorebook = scoring.scorebook();
            (scorebook.header.id.clone(), scorebook.setup().clone())
        });
        Memo::new(move |_| {
            let index = people.index.read();
            let (id, setup) = this_match.get();
            let others = index.played().into_iter().filter(|(other, _)| !other.is_version_of(&id));
            bests::solo_form(&others.map(|(_, listing)| listing).collect::<Vec<_>>(), &people.aliases(), &setup)
        })
    })
}
