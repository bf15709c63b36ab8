//! The organiser's tab: the few things that are often done, what was changed, and the teams.

use leptos::prelude::*;

use super::history::History;
use super::organiser::use_organiser;
use super::pace::FinishTime;
use super::share::PaperItems;
use super::tasks::TaskItems;
use crate::competition::reports::{TeamLine, choices};
use crate::report::words::capitalised;
use crate::ui::components::{Face, Group, List, Places, Row};
use crate::ui::route::Dialog;
use crate::ui::state::use_navigation;

const TEAMS_IN_A_FRAME: usize = 8;

#[component]
pub fn OrganiseView() -> impl IntoView {
    let organiser = use_organiser();
    let navigation = use_navigation();
    let standings = organiser.standings;
    let teams = Memo::new(move |_| choices::team_lines(&standings.read()));
    let row = move |TeamLine { team, name, note }| {
        view! {
            <Row face=Face::Named(name.clone()) note press=move || navigation.open(Dialog::Team(team))>
                <b>{name}</b>
            </Row>
        }
    };
    view! {
        <div class="spread">
            <div class="stack">
                <FinishTime />
                <List label="Often done">
                    <TaskItems often=true />
                    <Show when=move || standings.read().competition.plan.is_on_boards()>
                        <PaperItems />
                    </Show>
                </List>
                <History />
            </div>
            <Group title=capitalised(&format!("{}s", organiser.shape().entrant()))>
                <List>
                    <Places of=teams items=|teams| teams in_a_frame=TEAMS_IN_A_FRAME let:line>
                        {move || row(line.get())}
                    </Places>
                </List>
            </Group>
        </div>
    }
}
