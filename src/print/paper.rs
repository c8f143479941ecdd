//! Sizes of paper.

use std::str::FromStr;

const MILLIMETRES_PER_INCH: f64 = 25.4;
/// In millimetres. Below this there is no room for a board within the margins.
const MIN_SIDE: f64 = 75.0;
const MAX_SIDE: f64 = 1500.0;

/// The size of a page.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Paper {
    /// In millimetres, as is every length in this module.
    pub(super) width: f64,
    pub(super) height: f64,
}

/// The text names no size of paper that a book can have.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error(
    "write a4, a5, letter, or a size such as 6x9in or 148x210mm, with sides from 75 mm to 1.5 m"
)]
pub struct InvalidPaper;

impl Paper {
    /// 210 by 297 mm.
    pub const A4: Self = Self { width: 210.0, height: 297.0 };
}

/// Reads a name such as `a4` or `letter`, or a width and a height in `in`, `mm`, `cm` or `pt`.
impl FromStr for Paper {
    type Err = InvalidPaper;

    fn from_str(text: &str) -> Result<Self, InvalidPaper> {
        let text = text.to_lowercase().replace(' ', "").replace(['×', '*'], "x");
        let size = match text.as_str() {
            "a3" => "297x420mm",
            "a4" => "210x297mm",
            "a5" => "148x210mm",
            "a6" => "105x148mm",
            "b5" => "176x250mm",
            "letter" => "8.5x11in",
            "legal" => "8.5x14in",
            size => size,
        };
        let measure = &size[size.trim_end_matches(|it: char| !it.is_ascii_digit()).len()..];
        let millimetres = match measure {
            "in" | "inch" | "inches" | "\"" => MILLIMETRES_PER_INCH,
            "mm" => 1.0,
            "cm" => 10.0,
            "pt" => MILLIMETRES_PER_INCH / 72.0,
            _ => return Err(InvalidPaper),
        };
        let side = |text: &str| {
            let length = text.trim_end_matches(measure).parse::<f64>().ok()? * millimetres;
            (MIN_SIDE..=MAX_SIDE).contains(&length).then_some(length)
        };
        let (width, height) = size.split_once('x').ok_or(InvalidPaper)?;
        Ok(Self {
            width: side(width).ok_or(InvalidPaper)?,
            height: side(height).ok_or(InvalidPaper)?,
        })
    }
}
