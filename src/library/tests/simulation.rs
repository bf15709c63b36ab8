//! Organisers and umpires with wrong clocks, who do everything in any order and are killed at any moment.
//!
//! Each time a match ends it has a score that no other has had, so the test can follow every score by itself.

use std::collections::{BTreeMap, BTreeSet};

use proptest::prelude::*;

use crate::competition::commands;
use crate::competition::{Fixture, Line, Plan, Shape, Standings, TeamId};
use crate::document::Id;
use crate::engine::{Rules, Team};
use crate::scorebook::Scorebook;
use crate::testing::device::Device;
use crate::testing::organiser::{day, of_size, runs};
use crate::testing::play::{Dice, config, spelt};

const BOARDS: usize = 2;
const UMPIRES: usize = 3;
const STEPS: usize = 70;
const SCORELESS_LEG: &str = "in wheeler,rowler grinner,dot,time-up";
const TEN_MINUTES: i64 = 600_000;

/// What is sent. It may arrive late, twice, or after something newer.
#[derive(Clone)]
enum Message {
    Board(String),
    Results(String),
    Match(String),
    /// A competition's file, or a backup.
    File(String),
}

/// One state that a match has been in, known by the number in its last adjustment.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
struct State {
    mark: i32,
    has_ended: bool,
}

impl State {
    fn of(scorebook: &Scorebook) -> Option<Self> {
        let mark = spelt(scorebook.log()).iter().find_map(|line| line.strip_prefix("adjust home ")?.parse().ok())?;
        Some(Self { mark, has_ended: scorebook.state().outcome().is_some() })
    }

    /// The home team's runs, which are all that it scores.
    fn ended(mark: i32) -> Self {
        Self { mark, has_ended: true }
    }
}

struct Afternoon {
    dice: Dice,
    /// The organisers come first.
    devices: Vec<Device>,
    organisers: usize,
    sent: Vec<Message>,
    fixtures: BTreeMap<Id, Fixture>,
    /// Of each match, the states from which nobody has gone on.
    last_states: BTreeMap<Id, BTreeSet<State>>,
    /// The states that somebody has chosen between, and those that were chosen.
    judged: BTreeSet<State>,
    chosen: BTreeSet<State>,
    /// The matches that an organiser has passed over for another of the same fixture.
    passed_over: BTreeSet<Id>,
    marks: i32,
}

impl Afternoon {
    fn new(seed: u64) -> Self {
        let mut dice = Dice(seed);
        let shape = *dice.pick(Shape::ALL);
        let plan = Plan { boards: Some(BOARDS), finalists: *dice.pick(&[2, 4]), ..Plan::new(shape) };
        let mut first = Device::organising(of_size(plan, 4));
        let organisers = 1 + dice.below(2);
        let mut devices: Vec<Device> = (1..organisers + UMPIRES).map(|_| Device::new(&first.competition)).collect();
        devices[..organisers - 1].iter_mut().for_each(|second| second.import(&first.export()));
        devices.insert(0, first);
        let (fixtures, last_states, judged, chosen, passed_over) = Default::default();
        Self {
            dice,
            devices,
            organisers,
            sent: Vec::new(),
            fixtures,
            last_states,
            judged,
            chosen,
            passed_over,
            marks: 1000,
        }
    }

    fn step(&mut self) {
        let anyone = self.dice.below(self.devices.len());
        let organiser = self.dice.below(self.organisers);
        let held = self.devices[anyone].matches();
        let one_match = (!held.is_empty()).then(|| self.dice.pick(&held).clone());
        let agrees = self.dice.below(2) == 0;
        self.devices.iter_mut().for_each(|device| device.agrees = agrees);
        match (self.dice.below(26), one_match) {
            (0..=2, _) => {
                let code = self.devices[organiser].board_code(self.dice.below(BOARDS));
                self.send(Message::Board(code), anyone);
            }
            (3..=6, _) => self.start_a_slip(anyone),
            (7 | 8, Some(scorebook)) => self.play_to_the_end(anyone, &scorebook),
            (9, Some(scorebook)) => self.reopen(anyone, &scorebook),
            (10..=12, _) => {
                self.devices[anyone]
                    .results_code()
                    .into_iter()
                    .for_each(|code| self.send(Message::Results(code), organiser));
            }
            (13, Some(scorebook)) => {
                let to = self.dice.below(self.devices.len());
                self.send(Message::Match(self.devices[anyone].match_link(&scorebook.header.id)), to);
            }
            (14, _) => {
                let device = &mut self.devices[organiser];
                let file = if self.dice.below(2) == 0 { device.export() } else { device.back_up() };
                self.send(Message::File(file), self.organisers - 1 - organiser);
            }
            (15, _) if !self.sent.is_empty() => {
                let old = self.dice.pick(&self.sent).clone();
                let is_for_anyone = matches!(old, Message::Board(_) | Message::Match(_));
                self.deliver(&old, if is_for_anyone { anyone } else { organiser });
            }
            (16, _) => self.devices[anyone].clock += (self.dice.below(5) as i64 - 2) * TEN_MINUTES,
            (17, _) => self.devices[anyone].kill(),
            (18, _) => self.devices[anyone].reach_the_disk(),
            (19, Some(scorebook)) if !scorebook.header.id.is_original() => self.choose_version(anyone, &scorebook),
            (19 | 20, _) => self.answer_a_question(organiser),
            (21..=23, _) => self.play_what_is_due(organiser),
            (24, _) => _ = self.devices[organiser].try_to(|_, standings| commands::finish_or_play_on(standings)),
            (25, _) => self.make_a_round(organiser),
            _ => {}
        }
    }

    /// The organiser overrules what was played, which the scores of [`Self::check_table`] could not follow.
    fn meddle(&mut self) {
        let organiser = self.dice.below(self.organisers);
        let device = &mut self.devices[organiser];
        let drawn = device.standings();
        let fixtures: Vec<Fixture> = drawn.fixtures().chain(drawn.emptied()).collect();
        if fixtures.is_empty() {
            return;
        }
        let fixture = *self.dice.pick(&fixtures);
        let score = runs(self.dice.below(9) as i32, self.dice.below(9) as i32);
        let book = device.book();
        let step = book.log.steps().get(self.dice.below(book.log.steps().len() + 1)).map(|step| step.id);
        match (self.dice.below(5), commands::remove_result(&drawn, fixture), step) {
            (0, Some(removal), _) => _ = device.try_to(|_, _| Ok(removal.clone())),
            (1, _, Some(step)) => _ = device.try_to(|book, _| book.reversal(step)),
            (2, ..) if drawn.round_of(fixture).is_some() => self.play_here(organiser, fixture),
            _ => _ = device.try_to(|_, standings| Ok(commands::enter(standings, fixture, score, false))),
        }
    }

    fn make_a_round(&mut self, organiser: usize) {
        let today = day("2027-01-07");
        if self.devices[organiser].book().opening.plan.is_club() {
            _ = self.devices[organiser].try_to(|_, standings| commands::make_round(standings, today, Some(today)));
        }
    }

    fn play_what_is_due(&mut self, organiser: usize) {
        let standings = self.devices[organiser].standings();
        let is_free = |&fixture: &Fixture| standings.is_due(fixture) && standings.result(fixture).is_none();
        if let Some(fixture) = standings.fixtures().find(is_free) {
            self.play_here(organiser, fixture);
        }
    }

    /// On the organiser's own pad. Now and then the match is left in play.
    fn play_here(&mut self, organiser: usize, fixture: Fixture) {
        let id = self.devices[organiser].start_fixture(fixture);
        self.fixtures.insert(id.clone(), fixture);
        if self.dice.below(4) > 0 {
            let scorebook = self.devices[organiser].library.load(&id).unwrap().ok().unwrap();
            self.play_to_the_end(organiser, &scorebook);
        }
    }

    fn send(&mut self, message: Message, to: usize) {
        if self.dice.below(4) > 0 {
            self.deliver(&message, to);
        }
        self.sent.push(message);
    }

    fn deliver(&mut self, message: &Message, to: usize) {
        let device = &mut self.devices[to];
        match message {
            Message::Board(code) => device.scan_board(code),
            Message::Results(code) => _ = device.scan_results(code),
            Message::Match(link) => device.open_link(link),
            Message::File(file) => device.import(file),
        }
    }

    /// Now and then, Start is tapped and nothing is scored.
    fn start_a_slip(&mut self, who: usize) {
        let slips = self.devices[who].slips();
        if slips.is_empty() {
            return;
        }
        let slip = self.dice.pick(&slips);
        let id = self.devices[who].start(slip, *self.dice.pick(Team::ALL));
        self.fixtures.insert(id.original(), slip.fixture);
        let scorebook = self.devices[who].library.load(&id).unwrap().ok().unwrap();
        if self.dice.below(5) > 0 {
            self.play_to_the_end(who, &scorebook);
        }
    }

    /// One that has been played is amended to a new score.
    fn play_to_the_end(&mut self, who: usize, scorebook: &Scorebook) {
        self.marks += 1;
        let ending = self.dice.pick(&[format!("{SCORELESS_LEG},{SCORELESS_LEG}"), "concede home".to_owned()]).clone();
        let script = format!("undo*{},adjust home {},{ending}", scorebook.log().len(), self.marks);
        self.tap(who, scorebook, &script, State::ended(self.marks));
    }

    fn reopen(&mut self, who: usize, scorebook: &Scorebook) {
        if let Some(state) = State::of(scorebook).filter(|state| state.has_ended) {
            self.tap(who, scorebook, "undo", State { has_ended: false, ..state });
        }
    }

    fn tap(&mut self, who: usize, before: &Scorebook, script: &str, after: State) {
        if !self.devices[who].tap(&before.header.id, script) {
            return;
        }
        let states = self.last_states.entry(before.header.id.original()).or_default();
        states.retain(|&state| Some(state) != State::of(before));
        states.insert(after);
    }

    fn choose_version(&mut self, who: usize, rival: &Scorebook) {
        let Some(Ok(original)) = self.devices[who].library.load::<Scorebook>(&rival.header.id.original()) else {
            return;
        };
        let [chosen, other] = *self.dice.pick(&[[rival, &original], [&original, rival]]);
        self.devices[who].choose_version(&chosen.header.id, &other.header.id);
        self.judged.extend([chosen, other].into_iter().filter_map(State::of));
        self.chosen.extend(State::of(chosen));
    }

    fn answer_a_question(&mut self, organiser: usize) {
        let Some(answers) = self.devices[organiser].asked().into_iter().next() else { return };
        let answer = self.dice.below(answers.len());
        let before = self.devices[organiser].book();
        if !self.devices[organiser].choose(answer) {
            return;
        }
        let after = self.devices[organiser].book();
        self.passed_over.extend(before.match_ids().filter(|id| !after.has_result_from(id)).cloned());
        self.judged.extend(answers.iter().filter_map(|text| state_in(text)));
        self.chosen.extend(state_in(&answers[answer]));
    }

    /// Every umpire hands in by code, and sends whole only a match that is on no board of theirs.
    fn hand_everything_in(&mut self) {
        self.devices.iter_mut().for_each(|device| device.agrees = true);
        for _ in 0..2 {
            for who in 0..self.devices.len() {
                let code = self.devices[0].board_code(who % BOARDS);
                self.devices[who].scan_board(&code);
                let device = &self.devices[who];
                let on_board: Vec<Id> = device.slips().into_iter().map(|slip| slip.match_id).collect();
                let elsewhere = device
                    .matches()
                    .into_iter()
                    .filter(|scorebook| !on_board.contains(&scorebook.header.id.original()));
                let links: Vec<String> = elsewhere.map(|scorebook| device.match_link(&scorebook.header.id)).collect();
                let results = device.results_code().unwrap();
                self.devices[0].scan_results(&results);
                links.iter().for_each(|link| self.devices[0].open_link(link));
            }
            self.share_competition(self.organisers);
        }
    }

    fn exchange_everything(&mut self) {
        for _ in 0..2 {
            let whole = |device: &Device| {
                device.matches().iter().map(|scorebook| device.match_link(&scorebook.header.id)).collect::<Vec<_>>()
            };
            let links: BTreeSet<String> = self.devices.iter().flat_map(whole).collect();
            for device in &mut self.devices {
                links.iter().for_each(|link| device.open_link(link));
            }
        }
        let file = self.devices[0].export();
        self.devices.iter_mut().for_each(|device| device.import(&file));
        self.share_competition(self.devices.len());
    }

    /// Among the first so many `devices`.
    fn share_competition(&mut self, devices: usize) {
        for from in (0..devices).rev() {
            let file = self.devices[from].export();
            let to = if from == 0 { 1..devices } else { 0..1 };
            self.devices[to].iter_mut().for_each(|device| device.import(&file));
        }
    }

    /// Each last score is in the table or in a question, unless somebody chose another. The table has no other score.
    fn check_table(&mut self, who: usize) -> Result<(), TestCaseError> {
        let standings = self.devices[who].standings();
        let offered: BTreeSet<State> =
            self.devices[who].asked().concat().iter().filter_map(|text| state_in(text)).collect();
        for (id, states) in &self.last_states {
            let fixture = self.fixtures[id];
            let shown = standings.score(fixture).runs.map(|runs| State::ended(runs.home));
            for state in states.iter().filter(|state| state.has_ended && !self.passed_over.contains(id)) {
                let is_there = shown == Some(*state) || offered.contains(state) || self.judged.contains(state);
                prop_assert!(is_there, "{:?} has gone: the table shows {:?}", state, shown);
            }
            let of_its_fixture = self.last_states.iter().filter(|(id, _)| self.fixtures[*id] == fixture);
            let states: BTreeSet<State> = of_its_fixture.flat_map(|(_, states)| states.clone()).collect();
            let may_show =
                |shown: &State| states.contains(shown) || offered.contains(shown) || self.chosen.contains(shown);
            prop_assert!(shown.iter().all(may_show), "the table shows {:?}, and not one of {:?}", shown, states);
        }
        Ok(())
    }
}

/// What has been won: the title, and each line of the draw that has a team.
fn honours(standings: &Standings) -> (BTreeSet<TeamId>, Vec<Option<TeamId>>) {
    let lines = standings.draw.iter().flatten().flat_map(|pairing| [pairing.lines.home, pairing.lines.away]);
    (standings.champions.iter().copied().collect(), lines.map(Line::team).collect())
}

/// The score in an answer such as "Team 0 1,004 beat Team 1 0".
fn state_in(text: &str) -> Option<State> {
    text.split(' ').filter_map(|word| word.replace(',', "").parse().ok()).find(|&runs| runs > 1000).map(State::ended)
}

proptest! {
    #![proptest_config(config(120))]

    #[test]
    fn no_champion_or_draw_changes_unless_a_preview_was_agreed_to(seed: u64) {
        let mut afternoon = Afternoon::new(seed);
        let look = |afternoon: &mut Afternoon| {
            let organisers = afternoon.devices[..afternoon.organisers].iter_mut();
            organisers.map(|device| (honours(&device.standings()), device.previews_agreed)).collect::<Vec<_>>()
        };
        let mut before = look(&mut afternoon);
        for step in 0..STEPS {
            if afternoon.dice.below(3) == 0 { afternoon.meddle() } else { afternoon.step() }
            let after = look(&mut afternoon);
            for (((title, draw), agreed), ((title_now, draw_now), agreed_now)) in before.iter().zip(&after) {
                let title_stands = title.is_empty() || title == title_now;
                let draw_stands = draw.iter().zip(draw_now).all(|(was, is)| was.is_none() || was == is);
                prop_assert!(title_stands && draw_stands || agreed_now > agreed, "step {}: {:?} became {:?}", step, before, after);
            }
            before = after;
        }
    }

    #[test]
    fn once_everything_is_exchanged_every_phone_has_the_same_true_table(seed: u64) {
        let mut afternoon = Afternoon::new(seed);
        (0..STEPS).for_each(|_| afternoon.step());

        afternoon.hand_everything_in();
        afternoon.check_table(0)?;

        afternoon.exchange_everything();
        let (table, asked) = (afternoon.devices[0].standings(), afternoon.devices[0].asked());
        for who in 0..afternoon.devices.len() {
            afternoon.check_table(who)?;
            let device = &mut afternoon.devices[who];
            prop_assert_eq!((&device.standings().tables, &device.asked()), (&table.tables, &asked));
            let held: BTreeSet<State> = device.matches().iter().filter_map(State::of).collect();
            for state in afternoon.last_states.values().flatten().filter(|state| !afternoon.judged.contains(state)) {
                prop_assert!(held.contains(state), "phone {} has lost the match that was at {:?}", who, state);
            }
        }
    }
}
