//! A certificate for each team or player, one to a page.

use leptos::html;
use leptos::prelude::*;

use super::organiser::use_organiser;
use crate::competition::reports::Certificate;
use crate::competition::reports::certificates;
use crate::platform::time;
use crate::report::Icon;
use crate::report::tone::Tone;
use crate::report::words::{dotted, isolated};
use crate::ui::components::{Button, Face, Look, Switch};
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
                    <section class="certificate paper-page" aria-label=name.clone()>
                        {if is_champion {
                            Face::Drawn(Icon::Trophy, Tone::Gold)
                        } else {
                            Face::Drawn(Icon::Die, Tone::Cloud)
                        }
                            .large()}
                        <b>{isolated(&standings.competition.name)}</b>
                        <p class="awarded">"This certificate goes to"</p>
                        <h2>{name.clone()}</h2>
                        <p>{with}</p>
                        <h3>{place}</h3>
                        <p>{best_moment}</p>
                        <small class="awarded">{occasion.clone()}</small>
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
        <div class="toolbar">
            <Switch label="One for each player" on=by_player on_change=move |on| by_player.set(on) />
            <Button
                look=Look::Primary
                icon=Icon::Print
                label="Print"
                on_press=move || printing::print_shown(notices, holder, organiser.stem() + " certificates")
            />
        </div>
        <small class="screen-only">{note}</small>
        <div node_ref=holder>
            <div class="certificates paper-parts">{pages}</div>
        </div>
    }
}
