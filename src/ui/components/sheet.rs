//! The score sheet, the same on screen and on paper. It needs only a [`Sheet`].

use leptos::prelude::*;

use super::table::LiveFigures;
use super::{ChartView, Drawing, Places, distinct};
use crate::engine::DeliveryId;
use crate::report::Icon;
use crate::report::sheet::{Grid, Layout, Line, Mark, Section, SectionKind, Sheet};
use crate::report::tone::Tone;

/// With more legs than this, a phone starts with all folded away but the one in play.
const UNFOLDED_LEGS: usize = 2;

/// A whole sheet. As it changes, only the sections that differ are drawn again.
#[component]
pub fn ScoreSheet(
    sheet: Memo<Sheet>,
    /// Makes each delivery a button.
    #[prop(optional)]
    on_amend: Option<Callback<DeliveryId>>,
) -> impl IntoView {
    let detail = |(label, value): &(&'static str, String)| {
        view! {
            <div class="detail">
                <span class="detail-label">{*label}</span>
                <span class="detail-value">{value.clone()}</span>
            </div>
        }
    };
    let details = distinct(move || sheet.read().details.clone());
    let title = distinct(move || sheet.read().title.clone());
    let unfinished = distinct(move || sheet.read().unfinished);
    let result = distinct(move || sheet.read().body.result.clone());
    let chart = distinct(move || sheet.read().body.chart.clone());
    let signers = distinct(move || sheet.read().body.signers.clone());
    let key = sheet.read_untracked().body.key;
    let starts_folded = move |section: ReadSignal<Section>| {
        let Sheet { body, unfinished, blank, .. } = &*sheet.read_untracked();
        let is_in_play =
            *unfinished && body.legs.last().is_some_and(|last| last.title == section.read_untracked().title);
        body.legs.len() > UNFOLDED_LEGS && !is_in_play && !blank
    };
    view! {
        <div class="sheet" class:blank=move || sheet.read().blank>
            // As a table's header, this is repeated on every printed page.
            <div class="running-head">
                <p>{move || sheet.read().running_head.clone()}</p>
            </div>
            <div class="sheet-body">
                <div class="sheet-head">
                    <Drawing icon=Icon::Logo />
                    {move || {
                        Some(title.get()).filter(|title| !title.is_empty()).map(|title| view! { <h2>{title}</h2> })
                    }}
                    <div class="about">
                        <p class="game">{move || sheet.read().heading.clone()}</p>
                        <div class="details">{move || details.read().iter().map(detail).collect_view()}</div>
                    </div>
                    <div class="standing">
                        <span>{move || sheet.read().standing.clone()}</span>
                        {move || unfinished.get().then(|| view! { <span class="stamp">"Unfinished"</span> })}
                    </div>
                </div>
                <Places of=sheet items=|sheet| &sheet.body.legs let:section>
                    <SheetSection section on_amend starts_folded=starts_folded(section) />
                </Places>
                <SheetSection section=result on_amend>
                    {move || {
                        chart
                            .get()
                            .map(|chart| {
                                view! {
                                    <div class="printed-chart">
                                        <ChartView chart />
                                    </div>
                                }
                            })
                    }}
                    <div class="signatures">
                        {move || {
                            signers.read().iter().map(|signer| view! { <span>{signer.clone()}</span> }).collect_view()
                        }}
                    </div>
                </SheetSection>
            </div>
            // And this as its footer.
            <div class="running-foot">
                <div class="sheet-key">
                    {key
                        .iter()
                        .map(|&(meaning, tone)| view! { <span data-die=die_name(tone)>{meaning}</span> })
                        .collect_view()}
                </div>
            </div>
        </div>
    }
}

#[component]
fn SheetSection(
    section: ReadSignal<Section>,
    on_amend: Option<Callback<DeliveryId>>,
    #[prop(optional)] starts_folded: bool,
    #[prop(optional)] children: Option<Children>,
) -> impl IntoView {
    let notes = distinct(move || section.read().notes.clone());
    let kind = section.read_untracked().kind;
    let is_folded = RwSignal::new(starts_folded);
    let fold = view! {
        <button
            type="button"
            class="fold-leg"
            aria-label=move || section.read().title.clone()
            aria-expanded=move || (!is_folded.get()).to_string()
            on:click=move |_| is_folded.update(|folded| *folded = !*folded)
        ></button>
    };
    view! {
        <div class=format!("section {}", <&str>::from(kind)) class:folded=is_folded>
            <div class="section-head">
                <h2>{move || section.read().title.clone()}</h2>
                <span class="section-score">{move || section.read().score.clone()}</span>
                {(kind != SectionKind::Result).then_some(fold)}
            </div>
            <div class="section-body">
                <div class="grids">
                    <Places of=section items=|section| &section.grids let:grid>
                        <BoxGrid grid on_amend />
                    </Places>
                </div>
                <Places of=section items=|section| &section.tables let:table>
                    <LiveFigures table />
                </Places>
            </div>
            <div class="notes">
                {move || notes.read().iter().map(|note| view! { <p>{note.clone()}</p> }).collect_view()}
            </div>
            {children.map(|children| children())}
        </div>
    }
}

#[component]
fn BoxGrid(grid: ReadSignal<Grid>, on_amend: Option<Callback<DeliveryId>>) -> impl IntoView {
    let (layout, headings) = grid.with_untracked(|grid| (grid.layout, grid.headings()));
    let draw = move |line: ReadSignal<Line>| match layout {
        Layout::Overs => view! { <OverLine line on_amend /> }.into_any(),
        Layout::Rounds { extras } => view! { <RoundLine line extras on_amend /> }.into_any(),
    };
    view! {
        <table class="grid" class:overs={layout == Layout::Overs} class:rounds={layout != Layout::Overs}>
            <tbody>
                <tr class="columns">
                    {headings.into_iter().map(|heading| view! { <th scope="col">{heading}</th> }).collect_view()}
                </tr>
                <Places of=grid items=|grid| &grid.lines let:line>
                    {draw(line)}
                </Places>
            </tbody>
        </table>
    }
}

#[component]
fn OverLine(line: ReadSignal<Line>, on_amend: Option<Callback<DeliveryId>>) -> impl IntoView {
    view! {
        <tr>
            <th scope="row">{move || line.read().number}</th>
            <td>
                <div class="balls">
                    <Places of=line items=|line| &line.marks let:mark>
                        <MarkBox mark on_amend />
                    </Places>
                </div>
            </td>
            <td class="sum">{move || line.read().runs.clone()}</td>
            <td class="sum">{move || line.read().aside.clone()}</td>
        </tr>
    }
}

#[component]
fn RoundLine(line: ReadSignal<Line>, extras: bool, on_amend: Option<Callback<DeliveryId>>) -> impl IntoView {
    let extras = extras.then(|| {
        view! {
            <tr class="extras">
                <th scope="row">"Ex"</th>
                {move || line.read().marks.iter().map(|mark| view! { <td>{mark.extra.clone()}</td> }).collect_view()}
                <td class="sum">{move || line.read().aside.clone()}</td>
            </tr>
        }
    });
    view! {
        <tr>
            <th scope="row">{move || line.read().number}</th>
            <Places of=line items=|line| &line.marks let:mark>
                <td>
                    <MarkBox mark on_amend />
                </td>
            </Places>
            <td class="sum">{move || line.read().runs.clone()}</td>
        </tr>
        {extras}
    }
}

/// A delivery's box, which is a button where it can be amended.
#[component]
pub(super) fn MarkBox(mark: ReadSignal<Mark>, on_amend: Option<Callback<DeliveryId>>) -> impl IntoView {
    move || drawn(mark.get(), on_amend)
}

fn drawn(mark: Mark, on_amend: Option<Callback<DeliveryId>>) -> AnyView {
    let class = format!("mark {}", <&str>::from(mark.kind));
    let contents = view! {
        <span class="who">{mark.who}</span>
        <span class="score">{mark.score}</span>
        <span class="extra-runs">{mark.extra}</span>
        <span class="signs">{mark.signs}</span>
    };
    match mark.id.zip(on_amend) {
        Some((id, on_amend)) => view! {
            <button
                type="button"
                class=class
                data-die=die_name(mark.die)
                data-delivery=format!("{}.{}", id.leg + 1, id.number + 1)
                aria-label=format!("{}. Amend", mark.spoken)
                on:click=move |_| on_amend.run(id)
            >
                {contents}
            </button>
        }
        .into_any(),
        None => view! {
            <div class=class data-die=die_name(mark.die)>
                {contents}
            </div>
        }
        .into_any(),
    }
}

fn die_name(tone: Option<Tone>) -> Option<&'static str> {
    tone.map(Into::into)
}
