//! Buttons, links and their drawings.

use leptos::ev::MouseEvent;
use leptos::prelude::*;
use web_sys::FileList;

use crate::report::Icon;
use crate::ui::route::Page;
use crate::ui::state::{Navigation, use_navigation};

/// How a button or a link is drawn.
#[derive(Clone, Copy, Default, PartialEq, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Look {
    #[default]
    Plain,
    /// The likeliest of several.
    Primary,
    /// The one thing that its screen is for.
    Main,
    Danger,
    /// Only its words.
    Quiet,
    /// Its drawing over small words.
    Tile,
    Chip,
    /// Only its drawing. Its words are read out.
    Icon,
}

/// One of the drawings in `symbols.svg`.
#[component]
pub fn Drawing(icon: Icon) -> impl IntoView {
    view! {
        <svg class="icon" aria-hidden="true">
            <use href=format!("#i-{icon}") />
        </svg>
    }
}

fn contents(look: Look, icon: Option<Icon>, label: String) -> impl IntoView {
    view! {
        {icon.map(|icon| view! { <Drawing icon /> })}
        <span class:unseen={look == Look::Icon}>{label}</span>
    }
}

/// A button. With no `on_press`, it sends its form.
#[component]
pub fn Button(
    #[prop(into)] label: String,
    #[prop(optional)] icon: Option<Icon>,
    #[prop(optional)] look: Look,
    #[prop(optional, into)] on_press: Option<Callback<()>>,
) -> impl IntoView {
    view! {
        <button
            type=if on_press.is_some() { "button" } else { "submit" }
            class="button"
            data-look={<&str>::from(look)}
            on:click=move |_| _ = on_press.map(|press| press.run(()))
        >
            {contents(look, icon, label)}
        </button>
    }
}

/// A link to one of the app's pages.
#[component]
pub fn Link(
    to: Page,
    #[prop(into)] label: String,
    #[prop(optional)] icon: Option<Icon>,
    #[prop(optional)] look: Look,
) -> impl IntoView {
    let navigation = use_navigation();
    view! {
        <a
            class="button"
            data-look={<&str>::from(look)}
            href=navigation.href(&to)
            aria-current=(to == navigation.page.get_untracked()).then_some("page")
            on:click=follow(navigation, to.clone())
        >
            {contents(look, icon, label)}
        </a>
    }
}

/// What a click on a link `to` a page does. One that is meant for another window is left to the browser.
pub fn follow(navigation: Navigation, to: Page) -> impl Fn(MouseEvent) {
    move |click| {
        let has_target = event_target::<web_sys::Element>(&click).closest("[target]").is_ok_and(|link| link.is_some());
        if !(has_target || click.ctrl_key() || click.meta_key() || click.shift_key()) {
            click.prevent_default();
            navigation.go(&to);
        }
    }
}

/// A file input that lies unseen within its label, or alone.
#[component]
pub fn FileInput(#[prop(into)] on_pick: Callback<(FileList,)>) -> impl IntoView {
    // Emptying the input makes picking the same file again a change.
    view! {
        <input
            type="file"
            class="unseen"
            on:change:target=move |change| {
                if let Some(files) = change.target().files() {
                    on_pick.run((files,));
                }
                change.target().set_value("");
            }
        />
    }
}

/// A button that asks for a file. Its child is a [`FileInput`].
#[component]
pub fn FileButton(label: &'static str, icon: Icon, #[prop(optional)] look: Look, children: Children) -> impl IntoView {
    view! {
        <label class="button" data-look={<&str>::from(look)}>
            {contents(look, Some(icon), label.to_owned())}
            {children()}
        </label>
    }
}
