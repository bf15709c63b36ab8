//! A table of words and figures. The first cell of a row names it.

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Table {
    pub caption: String,
    pub columns: Vec<String>,
    pub rows: Vec<Vec<String>>,
    /// The row that sums the others up, if any.
    pub total: Vec<String>,
    /// Lines to stand beneath it.
    pub notes: Vec<String>,
    /// Whether its second column is words, and not figures.
    pub has_words: bool,
}

impl Table {
    pub fn new(caption: &str, columns: &[&str]) -> Self {
        Self { caption: caption.to_owned(), columns: cells(columns), ..Self::default() }
    }

    pub fn row(&mut self, name: &str, figures: &[i32]) {
        self.rows.push(row(name, figures));
    }

    pub fn total(&mut self, name: &str, figures: &[i32]) {
        self.total = row(name, figures);
    }

    /// The same table with only its words, to fill in by pencil.
    pub fn blanked(mut self) -> Self {
        for row in self.rows.iter_mut().chain([&mut self.total]) {
            row.iter_mut().skip(1).for_each(String::clear);
        }
        self
    }
}

pub fn cells(texts: &[&str]) -> Vec<String> {
    texts.iter().map(|&text| text.to_owned()).collect()
}

fn row(name: &str, figures: &[i32]) -> Vec<String> {
    let mut row = vec![name.to_owned()];
    row.extend(figures.iter().map(|&figure| super::words::figure(figure)));
    row
}
