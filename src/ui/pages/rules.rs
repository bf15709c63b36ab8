//! How each game is played and scored: two drawings, and then its topics.

use leptos::prelude::*;

use super::scoring::MatchClock;
use crate::document::Id;
use crate::games::guide::{Diagram, Guide, Happening, PICTURE_KEY, Section, Topic};
use crate::games::{Format, GAMES, Game};
use crate::report::Icon;
use crate::report::legend::{Explained, Legend};
use crate::scorebook::Scorebook;
use crate::ui::components::{
    Banners, Button, Card, DiagramView, Face, Fold, List, Look, MenuItem, Modal, Surface, Tabs, TopBar, Width,
};
use crate::ui::route::{Dialog, MatchView, Page};
use crate::ui::state::{use_navigation, use_saves};

/// One game's guide. If it was opened `from` a match, it begins with what is happening there.
#[component]
pub fn RulesPage(game: &'static Game, from: Option<Id>) -> impl IntoView {
    let navigation = use_navigation();
    let scorebook: Option<Scorebook> = from.as_ref().and_then(|id| use_saves().read(|library| library.load(id))?.ok());
    let guide = &game.guide;
    let happening = scorebook.map_or(Happening::SettingUp, |scorebook| (guide.happening)(scorebook.state()));
    let (now, diagrams) = match happening {
        Happening::SettingUp => (None, [&guide.table, &guide.delivery]),
        Happening::Delivery => (None, [&guide.delivery, &guide.table]),
        Happening::Section(title) => (guide.section(title), [&guide.delivery, &guide.table]),
    };
    let clock = from.clone().map(|id| view! { <MatchClock id /> });
    let up = from.map(|id| (Page::Match(id, MatchView::Pad), "Back to the match".to_owned()));
    let is_destination = up.is_none();
    let games = GAMES.iter().map(|&game| (game.name, Page::Rules(game, None))).collect();
    let practise = move || {
        view! {
            <Button
                look=Look::Quiet
                icon=Icon::Play
                label="Practise"
                on_press=move || navigation.open(Dialog::Practice)
            />
        }
    };
    let happening_now = move |section: &'static Section| {
        view! {
            <Card label="In your match">
                <div>
                    <small>"In your match"</small>
                    <h2>{section.title}</h2>
                </div>
                <Words guide section />
            </Card>
        }
    };
    view! {
        <Banners />
        <TopBar title="Rules" up width=Width::Wide>
            {is_destination.then(practise)}
            {clock}
        </TopBar>
        <main class="page" data-width="wide">
            {is_destination.then(|| view! { <Tabs label="Games" tabs=games /> })}
            <div class="spread">
                <div class="stack">
                    {now.map(happening_now)} {diagrams.map(|diagram| view! { <DiagramCard diagram /> })}
                </div>
                <div class="stack tight">
                    {guide.topics.iter().map(|topic| view! { <TopicFold guide topic /> }).collect_view()}
                    <small>
                        "Where the rulebook is silent or at odds with itself, we had to choose. "
                        "Each choice is marked as our ruling, and house rules can change many of them."
                    </small>
                </div>
            </div>
        </main>
        <PracticeDialog game />
    }
}

#[component]
fn DiagramCard(diagram: &'static Diagram) -> impl IntoView {
    view! {
        <Card label=diagram.title surface=Surface::Board>
            <h2>{diagram.title}</h2>
            <DiagramView diagram />
            <small>{diagram.note}</small>
        </Card>
    }
}

#[component]
fn TopicFold(guide: &'static Guide, topic: &'static Topic) -> impl IntoView {
    let headed = move |section: &'static Section| {
        view! {
            {(section.title != topic.title).then(|| view! { <h3>{section.title}</h3> })}
            <Words guide section />
        }
    };
    view! {
        <Fold title=topic.title icon=topic.icon>
            {topic.sections.iter().map(headed).collect_view()}
        </Fold>
    }
}

#[component]
fn Words(guide: &'static Guide, section: &'static Section) -> impl IntoView {
    let legends = if section.html.contains(PICTURE_KEY) { (guide.legends)() } else { Vec::new() };
    view! {
        <div class="prose" inner_html=section.html></div>
        {legends.into_iter().map(|legend| view! { <PictureKey legend /> }).collect_view()}
    }
}

#[component]
fn PictureKey(legend: Legend) -> impl IntoView {
    let symbol = |Explained { icon, tone, name, meaning }| {
        view! {
            <li>
                {Face::Drawn(icon, tone).small()} <p>
                    <b>{name}</b>
                    <small>{meaning}</small>
                </p>
            </li>
        }
    };
    view! {
        <h3>{legend.title}</h3>
        <ul class="picture-key">{legend.symbols.into_iter().map(symbol).collect_view()}</ul>
    }
}

#[component]
fn PracticeDialog(game: &'static Game) -> impl IntoView {
    let item = |format: &'static Format| {
        let note = format!("{} taps, with no dice", format.practice.lessons.len());
        view! { <MenuItem icon=Icon::Play label=format.name note press=Page::Practice(format) /> }
    };
    view! {
        <Modal open=use_navigation().is_open(Dialog::Practice) title="Which will you play?">
            <List>{game.formats.iter().map(item).collect_view()}</List>
        </Modal>
    }
}
