//! What can be done about one team: its name, its points, and its going.

use leptos::prelude::*;

use super::organiser::use_organiser;
use super::typing::{TypedForm, use_typing};
use crate::competition::commands;
use crate::competition::reports::TeamChoices;
use crate::competition::reports::choices;
use crate::competition::{Change, Fault, Standings, TeamId};
use crate::report::Icon;
use crate::ui::components::{Button, EitherOr, Fold, Look, Modal, TextField};
use crate::ui::forms::typed_number;
use crate::ui::route::Dialog;
use crate::ui::state::use_navigation;

#[component]
pub fn TeamDialog() -> impl IntoView {
    let standings = use_organiser().standings;
    let navigation = use_navigation();
    let team = Memo::new(move |_| match navigation.dialog.get() {
        Some(Dialog::Team(team)) => Some((team, choices::of_team(&standings.read(), team)?)),
        _ => None,
    });
    let folds = move |(team, choices): (TeamId, TeamChoices)| {
        let TeamChoices { gone, has_table, bar_to_removing, adjustments } = choices;
        view! {
            <Fold title="Rename" icon=Icon::Pencil>
                <Rename team />
            </Fold>
            <Fold title="Players" icon=Icon::People>
                <Players team />
            </Fold>
            {has_table
                .then(|| {
                    view! {
                        <Fold title="Dock or give points" icon=Icon::Podium>
                            <Adjust team adjustments />
                        </Fold>
                    }
                })}
            <Fold title="If they leave" icon=Icon::Close>
                {match gone {
                    Some(how) => view! { <Gone team how /> }.into_any(),
                    None => view! { <Leaving team has_table bar_to_removing /> }.into_any(),
                }}
                <TakeOver team />
            </Fold>
        }
    };
    let title =
        Signal::derive(move || team.get().map(|(team, _)| standings.read().competition.name(team)).unwrap_or_default());
    view! {
        <Modal open=Memo::new(move |_| team.read().is_some()) title>
            {move || team.get().map(folds)}
        </Modal>
    }
}

#[component]
fn Rename(team: TeamId) -> impl IntoView {
    let typing = use_typing(format!("rename.{}", team.0));
    let name = typing.field("name", use_organiser().standings.read_untracked().competition.team(team).to_owned());
    let rename = move || typing.send("Renamed.", &|standings| commands::rename(standings, team, &name.get()));
    view! {
        <TypedForm typing button="Rename them" on_submit=rename>
            <TextField label="New name" value=name />
            <small>"Their results go with them. The sheets of matches already scored keep the old name."</small>
        </TypedForm>
    }
}

#[component]
fn Players(team: TeamId) -> impl IntoView {
    let organiser = use_organiser();
    let listed =
        organiser.standings.read_untracked().competition.entrant(team).map(|entrant| entrant.players.join(", "));
    let most = organiser.standings.read_untracked().competition.format.game.most_players;
    let typing = use_typing(format!("players.{}", team.0));
    let names = typing.field("players", listed.unwrap_or_default());
    let save = move || {
        typing.send("The players are listed.", &|standings| Ok(commands::list_players(standings, team, &names.get())))
    };
    view! {
        <TypedForm typing button="Save the players" on_submit=save>
            <label class="field">
                <span>
                    {format!("One to a line, or between commas. The first {most} are their line-up in each new match.")}
                </span>
                <textarea rows="3" bind:value=names></textarea>
            </label>
        </TypedForm>
    }
}

#[component]
fn Adjust(team: TeamId, adjustments: Vec<(String, Change)>) -> impl IntoView {
    let organiser = use_organiser();
    let typing = use_typing(format!("adjust.{}", team.0));
    let is_given = typing.field("given", false);
    let points = typing.field("points", "1".to_owned());
    let reason = typing.field("reason", String::new());
    let adjust = move || {
        typing.send("The table is adjusted.", &|standings| {
            let points = typed_number(&points.get()).filter(|&points| points != 0).ok_or(Fault::Adjustment)?;
            // A minus sign docks, whichever is chosen.
            Ok(commands::adjust(
                standings,
                team,
                if is_given.get() { points } else { -points.saturating_abs() },
                &reason.get(),
            ))
        });
    };
    let earlier = move |(line, change): (String, Change)| {
        let remove =
            move || organiser.try_change("The adjustment is removed.", &|book, _| Ok(book.taking_back(&change)));
        view! {
            <div class="toolbar">
                <span>{line.clone()}</span>
                <Button look=Look::Icon icon=Icon::Bin label=format!("Remove {line}") on_press=remove />
            </div>
        }
    };
    view! {
        <TypedForm typing button="Adjust the table" on_submit=adjust>
            <div class="abreast">
                <EitherOr labels=["Dock", "Give"] is_second=is_given />
                <TextField label="Points" value=points numeric=true />
            </div>
            <TextField label="Reason" value=reason />
        </TypedForm>
        {adjustments.into_iter().map(earlier).collect_view()}
    }
}

/// A button that does one thing to a team, and what that means.
#[component]
fn Way(
    team: TeamId,
    label: &'static str,
    done: &'static str,
    asked: fn(&Standings, TeamId) -> Result<Change, Fault>,
    meaning: &'static str,
) -> impl IntoView {
    let organiser = use_organiser();
    view! {
        <div class="stack tight">
            <Button label on_press=move || organiser.try_change(done, &|_, standings| asked(standings, team)) />
            <small>{meaning}</small>
        </div>
    }
}

#[component]
fn Leaving(team: TeamId, has_table: bool, bar_to_removing: Option<Fault>) -> impl IntoView {
    let organiser = use_organiser();
    let is_club = organiser.is_club();
    view! {
        {match bar_to_removing {
            Some(why) => view! { <small>{why.told_to(organiser.shape())}</small> }.into_any(),
            None => {
                view! {
                    <Way
                        team
                        label="Remove them"
                        done="Removed."
                        asked=commands::remove
                        meaning="They have no result yet, so they go as if they had never entered."
                    />
                }
                    .into_any()
            }
        }}
        <Way
            team
            label=if is_club { "They have left the club" } else { "Award their remaining fixtures" }
            done=if is_club { "They have left." } else { "They have left. Their opponents have walkovers." }
            asked=|standings, team| Ok(commands::leave(standings, team))
            meaning=if is_club {
                "What they have played stands, and they come off the register."
            } else {
                "What they have played stands, and their opponents win the rest by walkover."
            }
        />
        {has_table
            .then(|| {
                view! {
                    <Way
                        team
                        label="Strike out their results"
                        done="Struck out. Their results are kept on file."
                        asked=commands::strike_out
                        meaning="They leave the table, and their matches in it count for no one."
                    />
                }
            })}
    }
}

#[component]
fn Gone(team: TeamId, how: &'static str) -> impl IntoView {
    view! {
        <Way
            team
            label="Bring them back"
            done="They are back, with their results."
            asked=|standings, team| Ok(commands::reinstate(standings, team))
            meaning=how
        />
    }
}

#[component]
fn TakeOver(team: TeamId) -> impl IntoView {
    let label = format!("Or a new {}, in their place", use_organiser().shape().entrant());
    let typing = use_typing(format!("take-over.{}", team.0));
    let name = typing.field("successor", String::new());
    let take_over = move || {
        typing.send("The newcomer has their place.", &|standings| commands::take_over(standings, team, &name.get()))
    };
    view! {
        <TypedForm typing button="Hand over their place" on_submit=take_over>
            <TextField label value=name />
            <small>"The newcomer takes over their fixtures, and their results so far. No date moves."</small>
        </TypedForm>
    }
}
