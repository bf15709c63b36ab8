//! One of a competition's forms: what is typed into it lasts until its change is made, and a refusal is shown within it.

use std::fmt::Display;
use std::sync::Arc;

use leptos::prelude::*;

use super::organiser::{Done, Organiser, use_organiser};
use crate::competition::{Change, Fault, Standings};
use crate::ui::components::Form;
use crate::ui::forms::ProblemLine;
use crate::ui::state::{FormMemory, Keepable};

#[derive(Clone, Copy)]
pub struct Typing {
    pub memory: FormMemory,
    pub problem: RwSignal<Option<String>>,
    organiser: Organiser,
}

/// A `form` is named as no other in its competition is.
pub fn use_typing(form: impl Display) -> Typing {
    let organiser = use_organiser();
    Typing { memory: FormMemory::of(format!("{}:{form}", organiser.id())), problem: RwSignal::new(None), organiser }
}

impl Typing {
    pub fn field<T: Keepable>(self, field: &str, blank: T) -> RwSignal<T> {
        let value = RwSignal::new(blank);
        self.memory.keep(field, value);
        value
    }

    /// Asks for the change, and says that it is `done` once it is.
    pub fn send(self, done: &str, request: &dyn Fn(&Standings) -> Result<Change, Fault>) {
        let done = Done { text: done.to_owned(), then: Some(Arc::new(self.memory.forgetter())) };
        self.problem.set(self.organiser.ask(done, &|_, standings| request(standings)).err());
    }
}

/// Fields, any refusal, and the button that sends them.
#[component]
pub fn TypedForm(
    typing: Typing,
    button: &'static str,
    #[prop(into)] on_submit: Callback<()>,
    children: Children,
) -> impl IntoView {
    view! {
        <Form button on_submit>
            {children()}
            <ProblemLine problem=typing.problem />
        </Form>
    }
}
