//! What there is to do besides a new match: resume one, or play the last again.

use leptos::prelude::*;

use crate::document::Id;
use crate::engine::Team;
use crate::library::{Kind, MatchListing};
use crate::report::Icon;
use crate::report::words::{dotted, isolated};
use crate::scorebook::Scorebook;
use crate::ui::components::{Button, Card, Figure, Link, Look, Surface};
use crate::ui::state::{use_match_index, use_navigation, use_saves};

#[component]
pub fn Resume() -> impl IntoView {
    let index = use_match_index();
    let in_play = Memo::new(move |_| index.read().to_resume().map(|(id, listing)| (id.clone(), listing.clone())));
    let card = |(id, listing): (Id, MatchListing)| {
        let what =
            listing.fixture.clone().or(listing.format().map(|format| format.name_alone.to_owned())).unwrap_or_default();
        let side = |(team, score): (Team, &String)| {
            view! { <Figure value=score.clone() whose=isolated(listing.name(team)) leading={listing.batting == Some(team)} /> }
        };
        let sides = Team::ALL.iter().copied().zip(&listing.scores).map(side).collect_view();
        view! {
            <Card label="In play" surface=Surface::Board>
                <small>{dotted("In play", &what)}</small>
                <div class="toolbar">
                    {sides} <Link to=Kind::Match.page(id) look=Look::Primary icon=Icon::Play label="Resume" />
                </div>
            </Card>
        }
    };
    move || in_play.get().map(card)
}

#[component]
pub fn PlayAgain() -> impl IntoView {
    let (index, saves, navigation) = (use_match_index(), use_saves(), use_navigation());
    let last = Memo::new(move |_| index.read().to_play_again().map(|(id, listing)| (id.clone(), listing.title())));
    let button = move |(id, title): (Id, String)| {
        let start = move || {
            if let Some(Ok(last)) = saves.read(|library| library.load::<Scorebook>(&id)) {
                navigation.go(&Kind::Match.page(saves.create_match(last.setup().rematch())));
            }
        };
        view! { <Button icon=Icon::Again label=format!("{title} again") on_press=start /> }
    };
    move || last.get().map(button)
}
