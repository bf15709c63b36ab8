//! A certificate for each team or player, one to a page.

use leptos::html;
use leptos::prelude::*;

use super::organiser::use_organiser;
use crate::competition::reports::Certificate;
use crate::competition::reports::certificates;
use crate::platform::time;
use crate::report::Icon;
use crate::report::words::{dotted, isolated};
use crate::ui::components::{Button, Drawing, Look, Switch};
use crate::ui::state::use_notices;
use crate::ui::transfer::printing;

#[component]
pub fn CertificatesView() -> impl IntoView {
    let organiser = use_organiser();
    let by_player = RwSignal::new(true);
    let notices = use_notices();
    let holder = NodeRef::<html::Div>::new();
    let pages = move || {
        organiser.with(|book, standings| {
            let occasion = dotted(&book.format.full_name(), &time::date(Some(book.header.updated)));
            let page = |Certificate { name, with, place, is_champion, best_moment }| {
                view! {
                    <section class="certificate">
                        <Drawing icon=if is_champion { Icon::Trophy } else { Icon::Die } />
                        <p class="awarded-in">{isolated(&standings.competition.name)}</p>
                        <p class="awarded-to">"This certificate goes to"</p>
                        <h2>{name}</h2>
                        <p>{with}</p>
                        <p class="placed">{place}</p>
                        <p class="moment">{best_moment}</p>
                        <p class="signed">{occasion.clone()}</p>
                    </section>
                }
            };
            certificates::all(standings, by_player.get()).into_iter().map(page).collect_view()
        })
    };
    let note = move || match organiser.standings.read().is_over() {
        false => "It is not over, so these have the places as they stand. Players are listed under Organise.",
        true => "Players are listed under Organise.",
    };
    view! {
        <main class="page" data-width="wide">
            <div class="toolbar">
                <Switch label="One for each player" on=by_player on_change=move |on| by_player.set(on) />
                <Button
                    look=Look::Primary
                    icon=Icon::Print
                    label="Print"
                    on_press=move || printing::print_shown(notices, holder, organiser.stem() + " certificates")
                />
                <small>{note}</small>
            </div>
            <div node_ref=holder>
                <div class="certificates">{pages}</div>
            </div>
        </main>
    }
}
