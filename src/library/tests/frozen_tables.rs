//! Competitions as release 1.2 left them, where the rules for tables and for teams have changed since.

use serde_json::{Value, json};

use crate::competition::commands;
use crate::competition::{CompetitionBook, TeamId};
use crate::library::Storage;
use crate::testing::memory::{Memory, import};
use crate::testing::organiser::{Phone, json};

const STILL_PLAYING: &str = "A club that is still playing";

fn parsed(sample: &Value, key: &str) -> Value {
    serde_json::from_str(sample[key].as_str().unwrap()).unwrap()
}

/// A phone that has the sample as its own save, one that has restored its backup, and one that has imported its file.
fn phones(sample: &Value) -> [Phone; 3] {
    ["save", "backup", "export"].map(|key| {
        let (mut memory, text) = (Memory::default(), sample[key].as_str().unwrap());
        let (id, mut library) = (parsed(sample, "save")["id"].as_str().unwrap().into(), memory.tab());
        match key {
            "save" => memory.set(&format!("rowl-call:competition:{id}"), text).unwrap(),
            _ => _ = import(&mut library, text, 1),
        }
        Phone { memory, library, id, now: 1_900_000_000_000 }
    })
}

fn samples() -> Vec<Value> {
    json("formats/competition-v3/tables").as_array().unwrap().clone()
}

#[test]
fn whatever_it_finished_keeps_its_order_title_and_draw_however_it_is_passed_on() {
    for sample in samples().iter().filter(|sample| sample["about"] != STILL_PLAYING) {
        let mut as_written = parsed(sample, "export");
        let summary = as_written["summary"].clone();
        as_written["history"].take();
        for phone in phones(sample).into_iter().chain([Phone::with(&as_written)]) {
            let mut today = phone.export();
            assert_eq!((&today["version"], &today["summary"]), (&json!(4), &summary), "{}", sample["about"]);
            assert_eq!(Phone::with(&today).export()["summary"], summary);
            today["history"].take();
            assert_eq!(Phone::with(&today).export()["summary"], summary);
        }
    }
}

#[test]
fn a_table_that_is_still_open_or_is_finished_again_goes_by_the_tie_breaks() {
    let samples = samples();
    let [open, ..] = phones(samples.iter().find(|sample| sample["about"] == STILL_PLAYING).unwrap());
    assert_eq!(open.standings().tables[0].rows[0].team, TeamId(1));

    let [mut finished, ..] = phones(&samples[0]);
    assert_eq!(finished.standings().champions, [TeamId(0)]);
    finished.try_to(|_, standings| commands::finish_or_play_on(standings)).unwrap();
    finished.reverse("Play goes on").unwrap();
    assert_eq!(finished.standings().champions, [TeamId(0)]);
    (0..2).for_each(|_| finished.try_to(|_, standings| commands::finish_or_play_on(standings)).unwrap());
    import(&mut finished.library, samples[0]["backup"].as_str().unwrap(), 1);
    assert_eq!((finished.standings().champions, finished.library.ids::<CompetitionBook>().len()), (vec![TeamId(1)], 1));
}
