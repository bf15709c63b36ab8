//! Looks back on a match: what decided it, its story, and the card that tells that story.

use super::Replay;
use super::verdict::verdict;
use super::wording::title;
use crate::engine::{Outcome, Rules};
use crate::report::chart::Chart;
use crate::report::decided::Decided;
use crate::report::picture::{Part, Picture};
use crate::report::story::{Moment, Story};
use crate::report::words::{dotted, isolated};

/// What decided a match, once it is over and unless it was abandoned.
pub fn decided(replay: &Replay) -> Option<Decided> {
    let setup = replay.setup();
    let teams: Vec<String> = setup.format.teams().iter().map(|&team| isolated(&setup.names.teams[team])).collect();
    let outcome = replay.state().result().outcome.filter(|&outcome| outcome != Outcome::Abandoned)?;
    let report = replay.report();
    Some(Decided::of(outcome, verdict(replay), &teams, &report.sources(), report.chases()))
}

/// The story of a match that was played on `date`. Until it is over, that is only how it stands.
pub fn story(replay: &Replay, date: &str) -> Story {
    let setup = replay.setup();
    let outcome = replay.state().result().outcome;
    replay.as_counted(|report| {
        let sentences = [outcome.and_then(|_| report.top_scorer()), verdict(replay)];
        let sides = setup.format.teams().iter().map(|&team| (isolated(&setup.names.teams[team]), report.moments(team)));
        Story {
            title: title(setup),
            headline: report.standing(),
            has_winner: matches!(outcome, Some(Outcome::Won(_))),
            sentences: sentences.into_iter().flatten().collect(),
            totals: report.totals(),
            sides: sides.filter(|(_, moments)| outcome.is_some() && !moments.is_empty()).collect(),
            chases: report.chases().into_iter().filter(Chart::has_a_line).collect(),
            occasion: dotted(&setup.format.full_name(), date),
        }
    })
}

/// A story as a picture, with any `series` at its foot.
pub fn result_card(story: Story, series: String) -> Picture {
    let Story { title, headline, sentences, totals, sides, mut chases, occasion, .. } = story;
    let mut parts: Vec<Part> = sentences.into_iter().map(|text| Part::Sentence { text }).collect();
    parts.push(Part::from(totals));
    parts.extend(chases.pop().map(Part::Chart));
    for (side, moments) in sides {
        parts.push(Part::Heading { text: side });
        parts.extend(moments.into_iter().map(|Moment { name, line }| Part::Note { text: format!("{name}: {line}") }));
    }
    parts.extend((!series.is_empty()).then_some(Part::Sentence { text: series }));
    Picture { title, headline, parts, footer: occasion }
}
