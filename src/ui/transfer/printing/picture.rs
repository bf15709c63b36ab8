//! A picture to share. It is never on a page: `platform::draw` turns it into a PNG.

use leptos::prelude::*;

use crate::report::Icon;
use crate::report::picture::{Part, Picture};
use crate::ui::components::{ChartView, Drawing};

#[component]
pub fn PictureView(picture: Picture) -> impl IntoView {
    let Picture { title, headline, parts, footer } = picture;
    view! {
        <div class="picture">
            <header>
                <p class="maker">
                    <Drawing icon=Icon::Logo />
                    "Rowl Call"
                </p>
                <h1>{title}</h1>
                <p class="headline">{headline}</p>
            </header>
            {parts.into_iter().map(part_view).collect_view()}
            <footer>{footer}</footer>
        </div>
    }
}

fn part_view(part: Part) -> AnyView {
    let row = |cells: Vec<String>| {
        view! { <tr>{cells.into_iter().map(|cell| view! { <td>{cell}</td> }).collect_view()}</tr> }
    };
    match part {
        Part::Table { caption, columns, rows } => view! {
            <table>
                <thead>{row([vec![caption], columns].concat())}</thead>
                <tbody>{rows.into_iter().map(row).collect_view()}</tbody>
            </table>
        }
        .into_any(),
        Part::Chart(chart) => view! { <ChartView chart /> }.into_any(),
        Part::Heading { text } => view! { <h2>{text}</h2> }.into_any(),
        Part::Sentence { text } => view! { <p>{text}</p> }.into_any(),
        Part::Note { text } => view! { <small>{text}</small> }.into_any(),
    }
}
