//! A picture to share. It is never on a page: `platform::draw` turns it into a PNG.

use leptos::prelude::*;

use crate::report::Icon;
use crate::report::picture::{Part, Picture};
use crate::ui::components::Drawing;

#[component]
pub fn PictureView(picture: Picture) -> impl IntoView {
    let Picture { title, headline, parts, footer } = picture;
    view! {
        <div class="picture">
            <div class="poster">
                <header class="standing-board" data-surface="board">
                    <h1>{title}</h1>
                    <h2>{headline}</h2>
                    <small>{footer}</small>
                </header>
                {parts.into_iter().map(part_view).collect_view()}
                <footer>
                    <Drawing icon=Icon::Logo />
                    <b>"Rowl Call"</b>
                </footer>
            </div>
        </div>
    }
}

fn part_view(part: Part) -> AnyView {
    let row = |cells: Vec<String>| {
        view! { <tr>{cells.into_iter().map(|cell| view! { <td>{cell}</td> }).collect_view()}</tr> }
    };
    match part {
        Part::Table { caption, columns, rows } => view! {
            <table class="picture-table">
                <thead>{row([vec![caption], columns].concat())}</thead>
                <tbody>{rows.into_iter().map(row).collect_view()}</tbody>
            </table>
        }
        .into_any(),
        Part::Note { text } => view! { <small>{text}</small> }.into_any(),
    }
}
