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
        if folder.file_type()?.is_dir() {
            let markdown = fs::read_to_string(folder.path().join("guide.md"))?;
            // The page has its own title.
            let (_, body) = markdown.split_once('\n').ok_or("a guide begins with a line for its title")?;
            let mut page = String::new();
            html::push_html(&mut page, Parser::new_ext(body, Options::ENABLE_TABLES));
            fs::write(Path::new(&out).join(folder.file_name()).with_extension("html"), page)?;
        }
    }
    Ok(())
}
