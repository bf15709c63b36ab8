//! The foot of a form that starts something.

use leptos::prelude::*;

use super::ProblemLine;
use crate::ui::components::{Button, Foot, Look};

/// The form's button, always in sight with any `problem`. Its children are tiles that lead one tap further.
#[component]
pub fn StartBar(
    label: &'static str,
    #[prop(into)] problem: Signal<Option<String>>,
    /// What the button would make.
    #[prop(optional)]
    outlook: Option<Signal<Option<String>>>,
    children: Children,
) -> impl IntoView {
    view! {
        <Foot>
            <div class="start-bar">
                <div>
                    <ProblemLine problem />
                    {outlook
                        .map(|outlook| {
                            view! {
                                <div role="status">
                                    <p>{outlook}</p>
                                </div>
                            }
                        })}
                </div>
                <div class="chips">
                    <Button look=Look::Main label />
                    {children()}
                </div>
            </div>
        </Foot>
    }
}
