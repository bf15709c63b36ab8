//! A part of a form that is one tap further.

use leptos::ev::SubmitEvent;
use leptos::prelude::*;

use super::ProblemLine;
use crate::ui::components::{Button, Foot, Look};
use crate::ui::state::use_navigation;

/// The fields of a dialog, which change the form beneath as they are typed in. Done closes it once nothing is wrong.
#[component]
pub fn FormPart(
    #[prop(into)] problem: Signal<Option<String>>,
    /// What Done does first.
    #[prop(optional, into)]
    on_done: Option<Callback<()>>,
    /// Other buttons for its foot.
    #[prop(optional, into)]
    beside: Option<ViewFnOnce>,
    children: Children,
) -> impl IntoView {
    let navigation = use_navigation();
    let tried = RwSignal::new(false);
    let done = move |submit: SubmitEvent| {
        submit.prevent_default();
        if let Some(on_done) = on_done {
            on_done.run(());
        }
        match problem.get_untracked() {
            Some(_) => tried.set(true),
            None => navigation.close_dialog(),
        }
    };
    view! {
        <form class="stack tight" on:submit=done>
            {children()}
            <Foot>
                <ProblemLine problem=Signal::derive(move || tried.get().then(|| problem.get()).flatten()) />
                <div class="actions">{beside.map(ViewFnOnce::run)} <Button look=Look::Primary label="Done" /></div>
            </Foot>
        </form>
    }
}
