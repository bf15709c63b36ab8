//! Forms. The browser holds what is typed, and it is read when the form changes or is sent.

use std::sync::Arc;

use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{Event, FormData, HtmlFormElement};

use super::{group, span};
use crate::record::Lookup;

#[derive(Default)]
pub struct Field<'a> {
    pub name: &'a str,
    pub label: &'a str,
    pub value: &'a str,
    pub placeholder: &'a str,
    /// The bounds of a whole number; without them it is text.
    pub range: Option<(i32, i32)>,
    /// The id of a list of suggestions.
    pub list: Option<&'static str>,
}

impl Field<'_> {
    pub fn view(&self) -> AnyView {
        let (min, max) = self.range.map(|(min, max)| (min.to_string(), max.to_string())).unzip();
        view! {
            <label class="field">
                {span("", self.label)}
                <input
                    type=if self.range.is_some() { "number" } else { "text" }
                    name=self.name.to_owned()
                    value=self.value.to_owned()
                    placeholder=self.placeholder.to_owned()
                    min=min
                    max=max
                    list=self.list
                    dir="auto"
                    autocomplete="off"
                />
            </label>
        }
        .into_any()
    }
}

/// A radio button or, where it has no `value`, a checkbox.
pub fn choice(class: &str, name: &str, value: Option<&str>, checked: bool, children: Vec<AnyView>) -> AnyView {
    view! {
        <label class=["choice ", class].concat()>
            <input type=if value.is_some() { "radio" } else { "checkbox" } name=name.to_owned() value=value.unwrap_or("true").to_owned() checked=checked />
            {children}
        </label>
    }
    .into_any()
}

pub fn fold(title: &str, children: Vec<AnyView>) -> AnyView {
    view! { <details class="fold"><summary>{title.to_owned()}</summary>{group("stack", children)}</details> }.into_any()
}

/// Is handed a way to look up each field by name, and whether the form was sent or only changed.
type Read = dyn Fn(Lookup, bool) + Send + Sync;

/// Our own messages name the cause better than the browser's, so it does not validate.
pub fn form(class: &str, children: Vec<AnyView>, read: Arc<Read>) -> AnyView {
    let handle = move |event: Event| {
        let sent = event.type_() == "submit";
        if sent {
            event.prevent_default();
        }
        let form = event.current_target().map(JsCast::unchecked_into::<HtmlFormElement>);
        if let Some(data) = form.and_then(|form| FormData::new_with_form(&form).ok()) {
            read(&|name| data.get(name).as_string(), sent);
        }
    };
    let changed = handle.clone();
    view! { <form class=class.to_owned() novalidate=true on:input=changed on:submit=move |event| handle(event.into())>{children}</form> }.into_any()
}
