//! Cargo's build script: turns each game's `guide.md` into the HTML of its Rules page.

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
            let markdown = fs::read_to_string(guide)?;
            let page = page(&markdown).ok_or("each of a guide's headings needs text under it")?;
            fs::write(Path::new(&out).join(folder.file_name()).with_extension("html"), page)?;
        }
    }
    Ok(())
}

/// The contents, then each `##` section, in which each `###` is a fold. The page has its own title.
fn page(markdown: &str) -> Option<String> {
    let mut contents = String::new();
    let mut sections = String::new();
    for section in markdown.split("\n## ").skip(1) {
        let (title, body) = section.split_once('\n')?;
        let id = title.to_lowercase().replace(',', "").replace(' ', "-");
        let mut parts = body.split("\n### ");
        contents += &format!("<a href=\"#{id}\">{title}</a>");
        sections += &format!("<h2 id=\"{id}\">{title}</h2>{}", as_html(parts.next()?));
        for part in parts {
            let (title, body) = part.split_once('\n')?;
            sections +=
                &format!("<details class=\"fold\"><summary>{title}</summary><div>{}</div></details>", as_html(body));
        }
    }
    Some(format!("<nav class=\"contents\" aria-label=\"Contents\">{contents}</nav>{sections}"))
}

fn as_html(markdown: &str) -> String {
    let mut page = String::new();
    html::push_html(&mut page, Parser::new_ext(markdown, Options::ENABLE_TABLES));
    page
}
