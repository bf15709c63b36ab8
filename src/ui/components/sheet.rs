//! The score sheet, the same on screen and on paper. It needs only a [`Sheet`].

use leptos::prelude::*;

use super::{ChartView, Drawing, Each, Figures, by_position};
use crate::engine::DeliveryId;
use crate::report::Icon;
use crate::report::pad::Tone;
use crate::report::sheet::{Grid, Layout, Line, Mark, Section, Sheet};

/// A longer title and result than this, in bytes, are printed small.
const ROOMY_HEAD: usize = 110;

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
    let result = Memo::new(move |_| sheet.read().body.result.clone());
    let key = sheet.read_untracked().body.key;
    view! {
        <div class="sheet" class:blank=move || sheet.read().blank>
            // As a table's header, this is repeated on every printed page.
            <div class="running-head">
                <p>{move || sheet.read().running_head.clone()}</p>
            </div>
            <div class="sheet-body">
                <div class="sheet-head" class:long=move || sheet.with(|sheet| sheet.title.len() + sheet.standing.len() > ROOMY_HEAD)>
                    <Drawing icon=Icon::Logo />
                    {move || Some(sheet.read().title.clone()).filter(|title| !title.is_empty()).map(|title| view! { <h2>{title}</h2> })}
                    <div class="about">
                        <p class="game">{move || sheet.read().heading.clone()}</p>
                        <div class="details">{move || sheet.read().details.iter().map(detail).collect_view()}</div>
                    </div>
                    <div class="standing">
                        <span>{move || sheet.read().standing.clone()}</span>
                        {move || sheet.read().unfinished.then(|| view! { <span class="stamp">"Unfinished"</span> })}
                    </div>
                </div>
                <Each of=sheet items=|sheet| &sheet.body.legs key=by_position let:section>
                    <SheetSection section on_amend />
                </Each>
                <SheetSection section=result on_amend>
                    {move || sheet.read().body.chart.clone().map(|chart| view! { <div class="printed-chart"><ChartView chart /></div> })}
                    <div class="signatures">
                        {move || sheet.read().body.signers.iter().map(|signer| view! { <span>{signer.clone()}</span> }).collect_view()}
                    </div>
                </SheetSection>
            </div>
            // And this as its footer.
            <div class="running-foot">
                <div class="sheet-key">
                    {key.iter().map(|&(meaning, tone)| view! { <span data-die=die_name(tone)>{meaning}</span> }).collect_view()}
                </div>
            </div>
        </div>
    }
}

#[component]
fn SheetSection(
    section: Memo<Section>,
    on_amend: Option<Callback<DeliveryId>>,
    #[prop(optional)] children: Option<Children>,
) -> impl IntoView {
    view! {
        <div class=format!("section {}", <&str>::from(section.read_untracked().kind))>
            <div class="section-head">
                <h2>{move || section.read().title.clone()}</h2>
                <span class="section-score">{move || section.read().score.clone()}</span>
            </div>
            <div class="section-body">
                <div class="grids">
                    <Each of=section items=|section| &section.grids key=by_position let:grid>
                        <BoxGrid grid on_amend />
                    </Each>
                </div>
                <Each of=section items=|section| &section.tables key=by_position let:table>
                    {move || view! { <Figures table=table.get() /> }}
                </Each>
            </div>
            <div class="notes">{move || section.read().notes.iter().map(|note| view! { <p>{note.clone()}</p> }).collect_view()}</div>
            {children.map(|children| children())}
        </div>
    }
}

#[component]
fn BoxGrid(grid: Memo<Grid>, on_amend: Option<Callback<DeliveryId>>) -> impl IntoView {
    let (layout, headings) = grid.with_untracked(|grid| (grid.layout, grid.headings()));
    let draw = move |line: Line| match layout {
        Layout::Overs => view! { <OverLine line on_amend /> }.into_any(),
        Layout::Rounds { extras } => view! { <RoundLine line extras on_amend /> }.into_any(),
    };
    view! {
        <table class="grid" class:overs={layout == Layout::Overs} class:rounds={layout != Layout::Overs}>
            <tbody>
                <tr class="columns">{headings.into_iter().map(|heading| view! { <th scope="col">{heading}</th> }).collect_view()}</tr>
                <Each of=grid items=|grid| &grid.lines key=by_position let:line>{move || draw(line.get())}</Each>
            </tbody>
        </table>
    }
}

#[component]
fn OverLine(line: Line, on_amend: Option<Callback<DeliveryId>>) -> impl IntoView {
    view! {
        <tr>
            <th scope="row">{line.number}</th>
            <td>
                <div class="balls">{line.marks.into_iter().map(|mark| view! { <MarkBox mark on_amend /> }).collect_view()}</div>
            </td>
            <td class="sum">{line.runs}</td>
            <td class="sum">{line.aside}</td>
        </tr>
    }
}

#[component]
fn RoundLine(line: Line, extras: bool, on_amend: Option<Callback<DeliveryId>>) -> impl IntoView {
    let extras = extras.then(|| {
        view! {
            <tr class="extras">
                <th scope="row">"Ex"</th>
                {line.marks.iter().map(|mark| view! { <td>{mark.extra.clone()}</td> }).collect_view()}
                <td class="sum">{line.aside.clone()}</td>
            </tr>
        }
    });
    view! {
        <tr>
            <th scope="row">{line.number}</th>
            {line.marks.into_iter().map(|mark| view! { <td><MarkBox mark on_amend /></td> }).collect_view()}
            <td class="sum">{line.runs}</td>
        </tr>
        {extras}
    }
}

/// A delivery's box, which is a button where it can be amended.
#[component]
pub(super) fn MarkBox(mark: Mark, on_amend: Option<Callback<DeliveryId>>) -> impl IntoView {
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
        None => view! { <div class=class data-die=die_name(mark.die)>{contents}</div> }.into_any(),
    }
}

fn die_name(tone: Option<Tone>) -> Option<&'static str> {
    tone.map(Into::into)
}
