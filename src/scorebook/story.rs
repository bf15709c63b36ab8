//! Looks back on a match: what decided it, its story, and the card that tells that story.

use super::Replay;
use super::wording::title;
use crate::engine::{Outcome, Rules, Team};
use crate::report::chart::Chart;
use crate::report::decided::Decided;
use crate::report::picture::{Part, Picture};
use crate::report::story::{Moment, Story};
use crate::report::words::{distinguishing_part, dotted, isolated, shortened};

/// What decided a match, once it is over.
pub fn decided(replay: &Replay) -> Option<Decided> {
    let report = replay.report();
    let names = &replay.setup().names.teams;
    let brief = |&team: &Team| shortened(&distinguishing_part(&isolated(&names[team]), &names[team.other()]));
    let teams: Vec<String> = replay.setup().format.teams().iter().map(brief).collect();
    let outcome = replay.state().result().outcome?;
    let mut decided = Decided::of(outcome, report.decider(), &teams, &report.sources(), report.chases());
    if let Some(innings) = report.innings_at_stumps() {
        let counted = if innings == 1 { "the first".to_owned() } else { format!("the first {innings}") };
        let then = report.decider().map(|decider| format!(", and then {decider} decided it")).unwrap_or_default();
        decided.sentence = format!("Play stopped at stumps, so only {counted} innings counted{then}.");
    }
    Some(decided)
}

/// The story of a match that was played on `date`. Until it is over, that is only how it stands.
pub fn story(replay: &Replay, date: &str) -> Story {
    let report = replay.report();
    let setup = replay.setup();
    let outcome = replay.state().result().outcome;
    // It is the losers who ask what would have scored more.
    let asker = if let Some(Outcome::Won(winner)) = outcome { winner.other() } else { Team::Home };
    // After stumps, a player's figures may include innings that did not count.
    let top_scorer = report.top_scorer().map(|sentence| match report.innings_at_stumps() {
        Some(_) => format!("{}, counting every innings begun.", sentence.trim_end_matches('.')),
        None => sentence,
    });
    let sentences = [top_scorer, decided(replay).map(|own| own.sentence), report.what_scores_more(asker)];
    let sides = setup.format.teams().iter().map(|&team| (isolated(&setup.names.teams[team]), report.moments(team)));
    Story {
        title: title(setup),
        headline: report.standing(),
        has_winner: matches!(outcome, Some(Outcome::Won(_))),
        sentences: sentences.into_iter().flatten().filter(|own| outcome.is_some() && !own.is_empty()).collect(),
        totals: report.totals(),
        sides: sides.filter(|(_, moments)| outcome.is_some() && !moments.is_empty()).collect(),
        chases: report.chases().into_iter().filter(Chart::has_a_line).collect(),
        occasion: dotted(&setup.format.full_name(), date),
    }
}

/// A story as a picture, with any `series` at its foot.
pub fn result_card(story: Story, series: String) -> Picture {
    let Story { title, headline, sentences, totals, sides, mut chases, occasion, .. } = story;
    let mut parts: Vec<Part> = sentences.into_iter().map(|text| Part::Sentence { text }).collect();
    parts.push(Part::from(totals));
    if let Some(Chart { title, series, .. }) = chases.pop() {
        let batted = series.into_iter().filter(|own| own.values.len() > 1);
        parts.push(Part::Chase { title, lines: batted.map(|own| (own.name, own.values)).collect() });
    }
    for (side, moments) in sides {
        parts.push(Part::Heading { text: side });
        parts.extend(moments.into_iter().map(|Moment { name, line }| Part::Note { text: format!("{name}: {line}") }));
    }
    parts.extend((!series.is_empty()).then_some(Part::Sentence { text: series }));
    Picture { title, headline, parts, footer: occasion }
}
