//! A person's initial, a piece's drawing or a number, on a disc.

use leptos::prelude::*;

use super::Drawing;
use crate::document::fingerprint;
use crate::report::Icon;
use crate::report::tone::Tone;

const PEOPLES_TONES: [Tone; 6] = [Tone::Gold, Tone::Extra, Tone::Cloud, Tone::Papaya, Tone::Lime, Tone::Pickle];

/// What a disc shows. Words beside it say the same, so it is not read out.
#[derive(Clone, PartialEq)]
pub enum Face {
    /// A person or a side, by name. A name has one colour on every page.
    Named(String),
    Drawn(Icon, Tone),
    Numbered(usize),
}

impl Face {
    pub fn small(self) -> impl IntoView {
        self.draw(false)
    }

    pub fn large(self) -> impl IntoView {
        self.draw(true)
    }

    fn draw(self, is_large: bool) -> impl IntoView {
        let (tone, icon, text) = match self {
            Self::Drawn(icon, tone) => (tone, Some(icon), None),
            Self::Numbered(number) => (Tone::Gold, None, Some(number.to_string())),
            Self::Named(name) => {
                let letters: String = name.to_lowercase().chars().filter(|letter| letter.is_alphanumeric()).collect();
                let tone = PEOPLES_TONES[(fingerprint(&letters) % PEOPLES_TONES.len() as u64) as usize];
                let initial = letters.chars().next().and_then(|first| first.to_uppercase().next());
                (tone, initial.is_none().then_some(Icon::People), initial.map(String::from))
            }
        };
        // The letter is drawn by the style, so that it is no part of the text that is copied or searched.
        view! {
            <span class="face" class:large=is_large data-tone={<&str>::from(tone)} data-letter=text aria-hidden="true">
                {icon.map(|icon| view! { <Drawing icon /> })}
            </span>
        }
    }
}
