//! In a solo match, the score to beat stands where the opponent would.

use leptos::prelude::*;

use super::scorer::use_scorer;
use crate::engine::Rules;
use crate::library::{ids, records};
use crate::report::board::Side;
use crate::ui::components::SideScore;
use crate::ui::state::use_match_index;

/// The same player's best in any other match under the same rules. It is nothing in a match of two sides.
#[component]
pub fn SoloBest() -> impl IntoView {
    let scorer = use_scorer();
    scorer.with_untracked(|scorebook| scorebook.setup().format.solo).then(|| {
        let index = use_match_index();
        let this_match =
            Memo::new(move |_| scorer.with(|scorebook| (scorebook.header.id.clone(), scorebook.setup().clone())));
        let best = Memo::new(move |_| {
            let (index, (id, setup)) = (index.read(), this_match.get());
            let others = index.played().into_iter().filter(|(other, _)| ids::original(other) != ids::original(&id));
            records::personal_best(&others.map(|(_, listing)| listing).collect::<Vec<_>>(), &setup)
        });
        let side =
            Memo::new(move |_| Side::personal_best(best.get(), &scorer.with(|scorebook| scorebook.state().result())));
        view! { <SideScore side /> }
    })
}
