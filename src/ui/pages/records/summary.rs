//! What heads a record: what there is to be proud of, or who leads, and then the form.

use leptos::prelude::*;

use super::rows;
use crate::records::feats::Pride;
use crate::records::side_page::SidePage;
use crate::records::sides::Sides;
use crate::report::tone::Tone;
use crate::report::words::isolated;
use crate::ui::components::{Card, Face, Figure, FigureSize, Surface};

/// A `career` says more of what was played than a side's record can.
pub fn pride(name: String, Pride { honour, played, feats }: Pride, career: Option<String>) -> AnyView {
    view! {
        <Card label="Summary" surface=Surface::Board>
            <div class="record-head">
                {Face::Named(name).large()}
                <div>{honour.map(|honour| view! { <h2>{honour}</h2> })} <p>{career.unwrap_or(played)}</p></div>
            </div>
            <div class="record-feats">{feats.into_iter().map(rows::feat).collect_view()}</div>
        </Card>
    }
    .into_any()
}

pub fn who_leads(sides: &Sides, side: usize, other: usize) -> AnyView {
    let rivalry = sides.rivalry(side, other);
    let headline = sides.who_leads(&rivalry);
    let wins = [0, 1].map(|nth| {
        let (value, whose) = (rivalry.wins[nth].to_string(), isolated(&sides.names[rivalry.sides[nth]]));
        let leading = rivalry.wins[nth] > rivalry.wins[1 - nth];
        view! { <Figure value whose size=FigureSize::Score leading /> }
    });
    view! {
        <Card label="Summary" surface=Surface::Board>
            <h2>{headline}</h2>
            <div class="record-wins">{wins}</div>
        </Card>
    }
    .into_any()
}

/// The latest results, once there is one. A rivalry's summary has given its `standing` already.
pub fn form(page: &SidePage, is_rivalry: bool) -> Option<AnyView> {
    let result = |letter: char| {
        let tone = if letter == 'W' { Tone::Gold } else { Tone::Plain };
        view! { <li data-tone={<&str>::from(tone)}>{letter.to_string()}</li> }
    };
    let results = page.form.chars().map(result).collect_view();
    let standing = (!is_rivalry).then(|| view! { <b>{page.standing.clone()}</b> });
    let (note, streaks) = (page.form_note.clone(), page.streaks.clone());
    (!results.is_empty()).then(|| {
        view! {
            <Card label="Form">
                {standing} <div class="record-form">
                    <ol aria-label="Latest results">{results}</ol>
                    <small>{note}</small>
                </div> <small>{streaks}</small>
            </Card>
        }
        .into_any()
    })
}
