//! The matches of a competition's fixtures: finding one, starting one and deleting one.

use super::scores;
use crate::competition::commands;
use crate::competition::reports::Objection;
use crate::competition::reports::wording;
use crate::competition::{CompetitionBook, Fault, Fixture, MatchScore, Notes, Standings};
use crate::document::{Id, Millis};
use crate::engine::{PerTeam, Team, TeamKey};
use crate::library::Library;
use crate::library::documents::bin::{self, Deleted};
use crate::library::documents::document::Document;
use crate::library::documents::index::Index;
use crate::library::documents::open::Open;
use crate::library::matches::{self, MatchListing};
use crate::scorebook::{Names, Scorebook, Setup};

/// A match that was set up by itself, and could be the result of a fixture.
#[derive(Clone, Debug, PartialEq)]
pub struct Candidate {
    /// With home and away as the match has them.
    pub fixture: Fixture,
    pub id: Id,
    pub listing: MatchListing,
}

impl Index<Scorebook> {
    /// The matches that could be the result of `fixture`, and are not on file already.
    pub fn candidates(&self, standings: &Standings, fixture: Fixture) -> Vec<Candidate> {
        let competition = &standings.competition;
        let keys = |fixture: Fixture| PerTeam::from_fn(|side| TeamKey::of(competition.team(fixture.team(side))));
        let ways = [fixture, fixture.reversed()]
            .into_iter()
            .filter(|&way| competition.plan.key(way) == competition.plan.key(fixture));
        let ways: Vec<_> = ways.map(|way| (way, keys(way))).collect();
        let candidate = |(id, listing): (&Id, &MatchListing)| {
            listing.format().filter(|format| format.game == competition.format.game)?;
            let teams = PerTeam::from_fn(|side| TeamKey::of(listing.name(side)));
            let &(fixture, _) = ways.iter().find(|(_, keys)| *keys == teams)?;
            let is_on_file =
                competition.results.iter().any(|result| result.match_id().is_some_and(|each| each.is_version_of(id)));
            (!is_on_file).then(|| Candidate { fixture, id: id.original(), listing: listing.clone() })
        };
        self.played().into_iter().filter_map(candidate).collect()
    }
}

/// How a match on this device stands in a competition that has it, or once had.
pub struct InFixture {
    pub competition: Id,
    pub title: String,
    pub objection: Option<Objection>,
}

impl InFixture {
    /// It first notes the match's score there.
    pub fn of(library: &mut Library, id: &Id) -> Option<Self> {
        let book = scores::competitions_of(library, id).into_iter().next()?;
        let scorebook: Scorebook = library.load(id)?.ok()?;
        let objection = book.objection(&book.standings(), &MatchScore::of(&scorebook));
        Some(Self { title: book.title(), competition: book.header.id, objection })
    }
}

/// A match between the teams of `fixture`, with their players and the competition's rules.
pub fn setup(book: &CompetitionBook, standings: &Standings, fixture: Fixture, first: Team) -> Setup {
    let teams = PerTeam::from_fn(|side| standings.competition.team(fixture.team(side)).to_owned());
    let names = Names::of_teams(teams).with_squads(book.format.game, &standings.competition.squads(fixture));
    Setup::new(book.format, first, names, book.house_rules.clone())
}

/// Saves a new match for `fixture`, as its result, and gives the match's id.
pub(super) fn start(
    library: &mut Library,
    open: &mut Open<CompetitionBook>,
    fixture: Fixture,
    first: Team,
    now: Millis,
) -> Result<Id, Fault> {
    let book = &open.document;
    let standings = book.standings();
    let mut scorebook = Scorebook::new(library.new_header(now), setup(book, &standings, fixture, first));
    scorebook.fixture = Some(wording::occasion(&standings, fixture));
    scorebook.give_lineage();
    let link = commands::play(&standings, fixture, &scorebook.header.id);
    (open.document, _) = book.with(&standings, library.new_step(), link, now)?;
    library.put(&scorebook);
    library.save(open);
    Ok(scorebook.header.id)
}

/// The version of the match `id` whose score the table shows or, failing that, the one that counts elsewhere.
pub fn match_behind(library: &Library, standings: &Standings, id: &Id) -> Option<Scorebook> {
    let counting = standings.competition.match_scores.get(id);
    let versions: Vec<Scorebook> = library.load_readable(matches::by_original(library).get(id)?);
    let is_shown =
        |version: &Scorebook| counting.is_some_and(|counting| counting.agrees_with(&MatchScore::of(version)));
    versions.into_iter().find(is_shown).or_else(|| matches::that_counts(library, id))
}

/// Moves a match to the bin. Each competition that it is a result in keeps its score, and is named in the answer.
///
/// Deleting one of two versions is choosing the other.
pub fn delete_match(library: &mut Library, id: &Id, now: Millis) -> Option<(Deleted, Vec<String>)> {
    let mut books = scores::competitions_of(library, id);
    books.retain(|book| book.has_result_from(id));
    let gone = library.load(id).and_then(Result::ok).as_ref().map(MatchScore::of);
    let deleted = bin::delete::<Scorebook>(library, id, now)?;
    if let Some((gone, left)) = gone.zip(matches::that_counts(library, id).as_ref().map(MatchScore::of)) {
        for book in &mut books {
            if let Some(instead) = in_place_of(&gone, &left, book) {
                book.note(instead, None, now);
                library.put(book);
            }
        }
    }
    Some((deleted, books.iter().map(Document::title).collect()))
}

/// The score to choose, if that of a version which has `gone` had a claim. The one `left` may have been corrected since.
fn in_place_of(gone: &MatchScore, left: &MatchScore, book: &CompetitionBook) -> Option<MatchScore> {
    let answers = Notes::standing(&book.log, &gone.match_id).answers();
    let (its_own, others): (Vec<_>, Vec<_>) =
        answers.iter().map(|note| note.score).partition(|answer| answer.agrees_with(gone));
    let instead = others.first().copied().unwrap_or(left);
    (!its_own.is_empty() && !left.agrees_with(gone)).then(|| Notes::ever(&book.log, &gone.match_id).choosing(instead))
}
