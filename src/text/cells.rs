//! Splitting rows into cells.

use unicode_segmentation::UnicodeSegmentation;

use super::{NotationError, square_size};

const DIVIDERS: [char; 4] = ['|', '\t', ';', ','];
pub(super) const BARS: [char; 5] = ['|', '│', '┃', '║', '｜'];

/// A way to split a row.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Split {
    /// As in CSV. A cell may be quoted, or blank.
    At(char),
    Characters,
    Words,
}

/// The ways that suit these rows, the likeliest first.
pub(super) fn splits(rows: &[&str], reserved: &[char]) -> Vec<Split> {
    let divides = |divider: &char| {
        let signs = if *divider == '|' { &BARS[..] } else { &[*divider] };
        !reserved.contains(divider) && rows.iter().all(|row| row.contains(signs))
    };
    let at = DIVIDERS.into_iter().filter(divides).map(Split::At).take(1);
    let has_words = rows.iter().any(|row| words(row).nth(1).is_some());
    at.chain(has_words.then_some(Split::Words)).chain([Split::Characters]).collect()
}

pub(super) fn is_divider(character: char) -> bool {
    character.is_whitespace() || DIVIDERS.contains(&character) || BARS.contains(&character)
}

pub(super) fn words(row: &str) -> impl DoubleEndedIterator<Item = &str> {
    row.split(is_divider).map(|word| word.trim_matches('"')).filter(|word| !word.is_empty())
}

/// Without the selector that phones put after a symbol.
pub fn without_selectors(symbol: &str) -> &str {
    symbol.trim_end_matches(['\u{FE0E}', '\u{FE0F}'])
}

/// A square of cells.
#[derive(Default)]
pub struct Grid {
    pub n: u32,
    /// The different cells, in order of first appearance. A blank one is empty.
    pub symbols: Vec<String>,
    /// Row by row, as places in `symbols`.
    pub cells: Vec<u8>,
    /// The row and column of a space or a divider that may have been a blank cell, and was skipped.
    pub lost_blank: Option<[u32; 2]>,
}

impl Grid {
    pub(super) fn of(
        rows: &[&str],
        split: Split,
        reserved: &[char],
        max: u32,
    ) -> Result<Self, NotationError> {
        let (mut grid, mut lengths) = (Self::default(), Vec::new());
        let mut records = Records::new(rows, split);
        for (row, text) in (0..).zip(rows) {
            let mut column = 0;
            let mut add = |cell: &str| {
                if row.max(column) >= max {
                    return Err(NotationError::TooLarge { row, max });
                }
                column += 1;
                grid.add(cell).ok_or(NotationError::UnknownWord { row, column: column - 1 })
            };
            let is_cell = |it: char| !is_divider(it) || reserved.contains(&it);
            match split {
                Split::At(_) => records.next().try_for_each(add)?,
                Split::Words if !text.contains(|it| is_divider(it) && is_cell(it)) => {
                    words(text).try_for_each(add)?;
                }
                _ => text
                    .graphemes(true)
                    .filter(|it| it.starts_with(is_cell))
                    .try_for_each(&mut add)?,
            }
            if !matches!(split, Split::At(_)) {
                grid.lost_blank = grid.lost_blank.or_else(|| Some([row, lost_blank(text)?]));
            }
            // A row of dividers alone may be only a stray tab.
            lengths.extend((column > 0).then_some(column));
        }
        grid.n = square_size(&lengths)?;
        Ok(grid)
    }

    /// `None` if there are more different cells than any board has.
    fn add(&mut self, cell: &str) -> Option<()> {
        let cell = without_selectors(cell);
        let known = self.symbols.iter().position(|symbol| symbol == cell);
        self.cells.push(known.unwrap_or(self.symbols.len()).try_into().ok()?);
        self.symbols.extend(known.is_none().then(|| cell.to_owned()));
        Some(())
    }

    /// The row and column of a symbol's first cell.
    pub fn place_of(&self, symbol: usize) -> [u32; 2] {
        let at = self.cells.iter().position(|&cell| usize::from(cell) == symbol).unwrap_or(0);
        [at / self.n as usize, at % self.n as usize].map(|line| line as u32)
    }
}

/// The column where a row has nothing before or between its dividers.
fn lost_blank(row: &str) -> Option<u32> {
    let inner = row.strip_prefix(BARS).map_or(row, |rest| rest.trim_start_matches(' '));
    let mut cells = inner.split(|it| it != ' ' && is_divider(it));
    cells.next_back();
    let between = cells.position(|cell| cell.trim().is_empty()).map(|column| column as u32);
    between.or(row.starts_with(' ').then_some(0))
}

/// The rows as CSV records.
struct Records {
    reader: csv::Reader<std::io::Cursor<String>>,
    record: csv::StringRecord,
}

impl Records {
    fn new(rows: &[&str], split: Split) -> Self {
        let mut builder = csv::ReaderBuilder::new();
        let mut text = String::new();
        if let Split::At(divider) = split {
            builder.has_headers(false).flexible(true).delimiter(divider as u8);
            let is_boxed = divider == '|' && rows.iter().all(|row| row.trim().starts_with(BARS));
            for row in rows {
                let row = if is_boxed {
                    row.trim().split_at(row.trim().ceil_char_boundary(1)).1
                } else {
                    row
                };
                let row = if is_boxed { row.strip_suffix(BARS).unwrap_or(row) } else { row };
                // The space keeps a row with one blank cell from being skipped.
                text += &(row.replace(BARS, "|") + " \n");
            }
        }
        Self { reader: builder.from_reader(std::io::Cursor::new(text)), record: Default::default() }
    }

    fn next(&mut self) -> impl Iterator<Item = &str> {
        self.reader.read_record(&mut self.record).ok();
        self.record.iter().map(|cell| cell.trim().trim_matches('"').trim())
    }
}
