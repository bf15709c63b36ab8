//! What a first visit sees in place of a list: what the game looks like, and the practice.

use leptos::prelude::*;

use crate::games::{GAMES, Game};
use crate::platform::{device, offline};
use crate::report::Icon;
use crate::ui::components::{Card, DiagramView, List, MenuItem, Surface};
use crate::ui::route::{Dialog, Page};
use crate::ui::state::use_navigation;

#[component]
pub fn Welcome() -> impl IntoView {
    let navigation = use_navigation();
    let practice = |&game: &&'static Game| {
        let label = format!("Practise {}", game.name);
        view! { <MenuItem icon=Icon::Play label note="One minute, with no dice" press=Page::Practice(game.first_format()) /> }
    };
    let was_in_safari = offline::is_installed_app() && (device::is_ios() || device::is_mac_safari());
    let from_safari = was_in_safari.then(|| {
        view! {
            <MenuItem
                icon=Icon::Link
                label="Scored in Safari before you installed?"
                note="Tap Copy my matches in its Settings, and paste them here."
                press=move || navigation.open(Dialog::Paste)
            />
        }
    });
    view! {
        <Card surface=Surface::Board class:tall=true>
            <h2>"You roll. It does the sums."</h2>
            <DiagramView diagram=&Game::first().guide.table />
        </Card>
        <div class="stack">
            <List label="Practice">{GAMES.iter().map(practice).collect_view()} {from_safari}</List>
            <small>"Unofficial, and it works with no signal. Your matches stay on this device."</small>
        </div>
    }
}
