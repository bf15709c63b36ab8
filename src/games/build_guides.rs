//! Cargo's build script: turns each game's `guide.md` into the topics of its Rules page.

use std::error::Error;
use std::path::Path;
use std::{env, fs};

use pulldown_cmark::{Options, Parser, html};

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=src/games");
    let out = env::var("OUT_DIR")?;
    for folder in fs::read_dir("src/games")? {
        let folder = folder?;
        let guide = folder.path().join("guide.md");
        if guide.is_file() {
            let topics: Option<String> = fs::read_to_string(guide)?.split("\n## ").skip(1).map(topic).collect();
            let topics =
                topics.ok_or("each ## of a guide needs <!-- Icon --> after it, and each heading needs text")?;
            fs::write(Path::new(&out).join(folder.file_name()).with_extension("rs"), format!("&[{topics}]"))?;
        }
    }
    Ok(())
}

/// The Rust for what follows a `##`. Each `###` begins another section.
fn topic(markdown: &str) -> Option<String> {
    let (title, rest) = markdown.split_once(" <!-- ")?;
    let (icon, body) = rest.split_once(" -->")?;
    let sections: String = format!("{title}{body}").split("\n### ").map(section).collect::<Option<_>>()?;
    Some(format!("Topic {{ title: {title:?}, icon: Icon::{icon}, sections: &[{sections}] }},"))
}

fn section(markdown: &str) -> Option<String> {
    let (title, body) = markdown.split_once('\n')?;
    let mut text = String::new();
    html::push_html(&mut text, Parser::new_ext(body, Options::ENABLE_TABLES));
    let text = text.replace("<table>", "<table class=\"figures\">").replace("<thead>", "<thead class=\"columns\">");
    Some(format!("Section {{ title: {title:?}, html: {text:?} }},"))
}
