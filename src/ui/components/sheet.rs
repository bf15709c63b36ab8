//! The score sheet: on paper, folded for a screen, and its latest leg beside the pad. Each needs only a [`Sheet`].

use leptos::prelude::*;

use super::leg::{Leg, SheetKey};
use super::{Card, ChartView, Drawing, Figures, Fold, Places, distinct};
use crate::engine::DeliveryId;
use crate::report::Icon;
use crate::report::sheet::{Section, Sheet};
use crate::report::table::Table;
use crate::ui::input::listen::media_matches;

/// A screen that shows a whole leg, with its working, at one go.
const IS_LARGE: &str = "(min-width: 52rem)";
/// In points.
const LARGEST_TYPE: u32 = 12;

/// A whole sheet as it is printed. A screen that is narrower than paper scrolls it sideways.
#[component]
pub fn ScoreSheet(sheet: Memo<Sheet>) -> impl IntoView {
    move || on_paper(sheet.get())
}

fn on_paper(sheet: Sheet) -> impl IntoView {
    let Sheet { title, heading, running_head, details, standing, unfinished, blank, body } = sheet;
    let leg = |section: Section| {
        view! {
            <section>
                <LegHead section=signal(section.clone()).0 />
                <Leg section=signal(section).0 />
            </section>
        }
    };
    let mut result = body.result;
    result.tables.extend(body.players);
    let result = signal(result).0;
    let (title, game) = if title.is_empty() { (heading, None) } else { (title, Some(("Game", heading))) };
    view! {
        <div class="paper-preview" role="group" aria-label="Score sheet" tabindex="0">
            <div class="sheet" class:blank=blank data-fit=(!blank).then_some(LARGEST_TYPE)>
                // As a table's header and footer, these are repeated on every printed page.
                <header>
                    <p>{running_head}</p>
                </header>
                <div class="paper-parts">
                    <div class="masthead">
                        <Drawing icon=Icon::Logo />
                        <div>
                            <div class="leg-head">
                                <h2>{title}</h2>
                                <b>{standing} {unfinished.then_some(" · Unfinished")}</b>
                            </div>
                            <Details details=game.into_iter().chain(details).collect() />
                        </div>
                    </div>
                    {body.legs.into_iter().map(leg).collect_view()}
                    <section class="sheet-result">
                        <div>
                            <LegHead section=result />
                            <Leg section=result />
                            <div class="signatures">
                                {body.signers.into_iter().map(|signer| view! { <span>{signer}</span> }).collect_view()}
                            </div>
                        </div>
                        {body.chart.map(|chart| view! { <ChartView chart /> })}
                    </section>
                </div>
                <footer>
                    <SheetKey key=body.key />
                </footer>
            </div>
        </div>
    }
}

#[component]
fn LegHead(section: ReadSignal<Section>) -> impl IntoView {
    view! {
        <div class="leg-head">
            <h3>{move || section.read().title.clone()}</h3>
            <b>{move || section.read().score.clone()}</b>
        </div>
    }
}

#[component]
fn Details(details: Vec<(&'static str, String)>) -> impl IntoView {
    let detail = |(label, value): (&'static str, String)| {
        view! {
            <li>
                <b>{label}</b>
                " "
                {value}
            </li>
        }
    };
    view! { <ul class="sheet-details">{details.into_iter().map(detail).collect_view()}</ul> }
}

/// A sheet of the latest leg, which follows each tap.
#[component]
pub fn LiveSheet(sheet: Memo<Sheet>, on_amend: Callback<DeliveryId>) -> impl IntoView {
    view! {
        <div class="stack">
            <Places of=sheet items=|sheet| &sheet.body.legs let:section>
                <Card>
                    <LegHead section />
                    <Leg section on_amend=Some(on_amend) />
                </Card>
            </Places>
            <Show when=move || sheet.read().body.legs.is_empty()>
                <Card>
                    <p>"The sheet fills in here as you play."</p>
                </Card>
            </Show>
            <Fold title="Key">
                <SheetKey key=sheet.read_untracked().body.key />
            </Fold>
        </div>
    }
}

/// Each side's people, with their figures.
#[component]
pub fn PlayersFigures(sheet: Memo<Sheet>) -> impl IntoView {
    let players = Memo::new(move |_| sheet.read().body.players.clone());
    let card = |table: Table| {
        view! {
            <Card>
                <Figures table />
            </Card>
        }
    };
    move || {
        let players = Some(players.get()).filter(|players| !players.is_empty())?;
        Some(view! { <div class="spread">{players.into_iter().map(card).collect_view()}</div> })
    }
}

/// A fold for each leg, which is drawn when it is opened, and then the totals and the key.
#[component]
pub fn FoldedSheet(
    sheet: Memo<Sheet>,
    #[prop(optional)] on_amend: Option<Callback<DeliveryId>>,
    /// A delivery whose leg is to be opened.
    #[prop(optional)]
    sought: RwSignal<Option<DeliveryId>>,
    /// More folds, to follow the legs.
    #[prop(optional)]
    children: Option<Children>,
) -> impl IntoView {
    let is_large = media_matches(IS_LARGE).get_untracked();
    let legs = Memo::new(move |_| sheet.read().body.legs.len());
    let fold = move |leg: usize| {
        let section = distinct(move || sheet.read().body.legs.get(leg).cloned().unwrap_or_default());
        let open = RwSignal::new(sheet.read_untracked().leads_with(leg) || (is_large && legs.get_untracked() <= 2));
        Effect::new(move || {
            if sought.get().is_some_and(|id| id.leg == leg) {
                open.set(true);
            }
        });
        let title = Signal::derive(move || section.read().title.clone());
        view! {
            <Fold title set=Signal::derive(move || section.read().score.clone()) open>
                <Leg section on_amend is_brief=!is_large />
            </Fold>
        }
    };
    let result = distinct(move || {
        let mut result = sheet.read().body.result.clone();
        // One total each is in the score already.
        result.tables.retain(|table| table.columns.len() > 2 || !table.caption.is_empty());
        result
    });
    let details = Memo::new(move |_| {
        let Sheet { heading, details, .. } = &*sheet.read();
        [vec![("Game", heading.clone())], details.clone()].concat()
    });
    view! {
        <div class="stack tight legs">
            <For each=move || 0..legs.get() key=|leg| *leg children=fold />
        </div>
        <div class="stack tight">
            {children.map(|children| children())} <Fold title="Key">
                <SheetKey key=sheet.read_untracked().body.key />
            </Fold>
        </div>
        <Card label="Totals and notes">
            <Leg section=result />
            {move || view! { <Details details=details.get() /> }}
        </Card>
    }
}
