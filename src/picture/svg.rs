//! Writing a picture, layer by layer. A square is 10 units wide.

use std::fmt::{self, Display, Formatter};

use super::{Picture, region_colour};
use crate::deduce::{Notation, Squares, region_letter};
use crate::regions;
use crate::square::{ChessSquare, Square};

pub(super) const INK: &str = "#1c1c24";
const PLAYED: &str = "#1d3f8f";
pub(super) const REASON: &str = "#0a58d0";
pub(super) const PLACE: &str = "#0b7a35";
pub(super) const WRONG: &str = "#c4161c";

// Each shape starts from the top left corner of its square.
const QUEEN: &str = "m2.4 6.7l-.9-3.9 2.2 1.8 1.3-2.9 1.3 2.9 2.2-1.8-.9 3.9zm0 .5h5.2v1h-5.2z";
const STAR: &str =
    "m5 1.4l.95 2.6 2.75.1-2.15 1.7.75 2.7-2.3-1.55-2.3 1.55.75-2.7-2.15-1.7 2.75-.1z";
pub(super) const CROSS: &str = "m3.4 3.4l3.2 3.2m0-3.2l-3.2 3.2";
const BLOCK: &str = "m1.5 1.5h7v7h-7z";
const CROSSED_BOX: &str = "m2 2h6v6h-6zl6 6m0-6l-6 6";
const SQUARE: &str = "h10v10h-10z";
pub(super) const RING: &str = "m.9 5a4.1 4.1 0 1 0 8.2 0a4.1 4.1 0 1 0-8.2 0";
pub(super) const DOT: &str = "m3.9 5a1.1 1.1 0 1 0 2.2 0a1.1 1.1 0 1 0-2.2 0";

/// The thinnest line that a printer of books takes is 0.75 pt. This is a little more, in millimetres.
const THINNEST_LINE: f64 = 0.27;

impl Display for Picture {
    fn fmt(&self, out: &mut Formatter) -> fmt::Result {
        let n = self.n;
        let margin = if self.labels.is_some() { 7 } else { 1 };
        let side = 10 * u64::from(n) + margin + 1;
        let pixels = (44 * n.min(100)).clamp(240, 880);
        writeln!(
            out,
            r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="-{margin} -{margin} {side} {side}" width="{pixels}" height="{pixels}" role="img" font-family="sans-serif" text-anchor="middle">"#
        )?;
        let title =
            self.step.as_ref().map_or(format!("A {n}×{n} board"), |step| step.text.clone());
        writeln!(out, "<title>{}</title>", html_escape::encode_text(&title))?;
        let mut canvas = Canvas { out, picture: self };
        if let Some(millimetres) = self.width_in_lines {
            canvas.in_lines((THINNEST_LINE * side as f64 / millimetres) as f32)?;
        } else {
            writeln!(
                canvas.out,
                r##"<path d="M-{margin}-{margin}h{side}v{side}h-{side}z" fill="#fff"/>"##
            )?;
            canvas.background()?;
            canvas.lines(
                format_args!(r#"stroke="{INK}" stroke-opacity=".35" stroke-width=".15""#),
                INK,
                1.0,
            )?;
            canvas.labels(INK)?;
            canvas.pieces()?;
        }
        self.step.iter().try_for_each(|step| canvas.step(step))?;
        writeln!(out, "</svg>")
    }
}

pub(super) struct Canvas<'a, 'b> {
    pub out: &'a mut Formatter<'b>,
    pub picture: &'a Picture,
}

impl Canvas<'_, '_> {
    fn background(&mut self) -> fmt::Result {
        let Picture { n, regions, heat, .. } = self.picture;
        if !heat.is_empty() {
            return self.heat();
        }
        if let Some(board) = regions {
            return (0..*n).try_for_each(|region| {
                let squares = board.rules().region(region as usize).iter();
                self.fill(SQUARE, squares, format_args!("#{:06x}", region_colour(region)))
            });
        }
        // A square is dark where just one of the odd rows and the odd columns covers it.
        let side = n * 10;
        write!(self.out, r##"<path fill="#d9dde6" fill-rule="evenodd" d=""##)?;
        for start in (10..side).step_by(20) {
            write!(self.out, "M0 {start}h{side}v10H0zM{start} 0h10v{side}h-10z")?;
        }
        writeln!(self.out, r#""/>"#)
    }

    /// With no fills or greys, and no line narrower than `thinnest`.
    fn in_lines(&mut self, thinnest: f32) -> fmt::Result {
        const BLACK: &str = "#000";
        let Picture { clues, played, .. } = self.picture;
        // Borders must still stand out, even if that makes them wider than usual.
        let heavy = (3.0 * thinnest).clamp(1.0, 2.0).max(thinnest);
        let thin = format_args!(r#"fill="none" stroke="{BLACK}" stroke-width="{thinnest}""#);
        self.lines(thin, BLACK, heavy)?;
        self.labels(BLACK)?;
        self.stroke(CROSSED_BOX, clues.blocked().iter().copied(), BLACK, thinnest)?;
        self.stroke(CROSS, played.blocked().iter().copied(), BLACK, thinnest)?;
        let pieces = clues.queens().iter().chain(played.queens()).copied();
        self.stroke(self.piece(), pieces, BLACK, thinnest.max(0.6))
    }

    fn heat(&mut self) -> fmt::Result {
        let Picture { n, heat, clues, .. } = self.picture;
        let most = heat.iter().flatten().flatten().max().map_or(1, |&most| most.max(1));
        // A digit is about 0.6 of the font's size wide.
        let size = (14.0 / most.to_string().len() as f32).min(4.0);
        for (row, counts) in (0..*n).zip(heat) {
            for (column, count) in (0..*n).zip(counts) {
                let square = Square::new(row, column);
                let share = count.unwrap_or(0) as f32 / most as f32;
                let [green, blue] = [125.0, 215.0].map(|drop| (255.0 - drop * share) as u8);
                self.fill(SQUARE, [square], format_args!("#ff{green:02x}{blue:02x}"))?;
                if clues.squares().all(|clue| clue != square) {
                    let text = count.map_or("?".to_owned(), |count| count.to_string());
                    self.text(square, [5.0, 5.0], size, INK, text)?;
                }
            }
        }
        Ok(())
    }

    /// Heavy borders, so that regions need no colour.
    fn lines(&mut self, thin: impl Display, ink: &str, heavy: f32) -> fmt::Result {
        let n = self.picture.n;
        let side = n * 10;
        write!(self.out, r#"<path {thin} d=""#)?;
        (1..n).try_for_each(|line| write!(self.out, "M0 {0}H{side}M{0} 0V{side}", line * 10))?;
        writeln!(self.out, r#""/>"#)?;
        if let Some(board) = &self.picture.regions {
            self.outline(
                |square| Some(board.region_of(square)),
                format_args!(r#"fill="none" stroke="{ink}" stroke-width="{heavy}""#),
            )?;
        }
        writeln!(
            self.out,
            r#"<path d="M0 0h{side}v{side}H0z" fill="none" stroke="{ink}" stroke-width="{heavy}"/>"#
        )
    }

    fn labels(&mut self, ink: &str) -> fmt::Result {
        let Picture { n, regions, labels, .. } = self.picture;
        for line in (0..*n).filter(|_| labels.is_some()) {
            let number = line + labels.map_or(0, Notation::first_line);
            let chess = ChessSquare::of(Square::new(line, line), *n).map(|name| name.to_string());
            let (column, row) = match chess.filter(|_| *labels == Some(Notation::Chess)) {
                Some(name) => (name[..1].to_owned(), name[1..].to_owned()),
                None => (number.to_string(), number.to_string()),
            };
            self.text(Square::new(0, line), [5.0, -3.5], 4.0, ink, column)?;
            self.text(Square::new(line, 0), [-3.8, 5.0], 4.0, ink, row)?;
        }
        regions.iter().try_for_each(|board| self.letters(board, ink))
    }

    /// In grey, only its letter shows which pieces make one region.
    fn letters(&mut self, board: &regions::Board, ink: &str) -> fmt::Result {
        let rules = board.rules();
        let pieces = |region| rules.region(region).pieces().map(move |piece| (region, piece));
        let pieces: Vec<(usize, Squares)> = (0..rules.n()).flat_map(pieces).collect();
        if self.picture.labels.is_none() && pieces.len() == rules.n() {
            return Ok(());
        }
        for (region, piece) in pieces {
            let first = piece.iter().next().expect("a piece has squares");
            self.text(first, [1.9, 2.0], 2.6, ink, region_letter(region))?;
        }
        Ok(())
    }

    /// The shape of a queen, or of a star if there are several to a row.
    pub fn piece(&self) -> &'static str {
        if self.picture.stars() == 1 { QUEEN } else { STAR }
    }

    fn pieces(&mut self) -> fmt::Result {
        let Picture { clues, played, marked, .. } = self.picture;
        self.fill(BLOCK, clues.blocked().iter().copied(), "#6b6f7b")?;
        self.stroke(CROSS, played.blocked().iter().copied(), "#50535e", 0.5)?;
        let added =
            played.queens().iter().filter(|queen| clues.queens().binary_search(queen).is_err());
        self.fill(
            self.piece(),
            added.copied(),
            if clues.queens().is_empty() { INK } else { PLAYED },
        )?;
        self.fill(self.piece(), clues.queens().iter().copied(), INK)?;
        self.stroke(RING, marked.iter().copied(), WRONG, 0.6)
    }

    /// The sides between squares that are in different parts. Off the board is no part.
    pub fn outline<P: PartialEq>(
        &mut self,
        part: impl Fn(Square) -> Option<P>,
        style: impl Display,
    ) -> fmt::Result {
        let n = self.picture.n;
        let part = |row: u32, column: u32| {
            (row.max(column) < n).then(|| part(Square::new(row, column)))?
        };
        write!(self.out, r#"<path {style} stroke-linecap="round" d=""#)?;
        for (row, column) in (0..=n).flat_map(|row| (0..=n).map(move |column| (row, column))) {
            for (other, side) in [
                (part(row.wrapping_sub(1), column), "h10"),
                (part(row, column.wrapping_sub(1)), "v10"),
            ] {
                if other != part(row, column) {
                    write!(self.out, "M{} {}{side}", column * 10, row * 10)?;
                }
            }
        }
        writeln!(self.out, r#""/>"#)
    }

    pub fn fill(
        &mut self,
        shape: &str,
        squares: impl IntoIterator<Item = Square>,
        colour: impl Display,
    ) -> fmt::Result {
        self.path(shape, squares, format_args!(r#"fill="{colour}""#))
    }

    pub fn stroke(
        &mut self,
        shape: &str,
        squares: impl IntoIterator<Item = Square>,
        colour: &str,
        width: f32,
    ) -> fmt::Result {
        let style = format_args!(
            r#"fill="none" stroke="{colour}" stroke-width="{width}" stroke-linecap="round""#
        );
        self.path(shape, squares, style)
    }

    fn path(
        &mut self,
        shape: &str,
        squares: impl IntoIterator<Item = Square>,
        style: impl Display,
    ) -> fmt::Result {
        let n = self.picture.n;
        let mut squares = squares.into_iter().filter(|at| at.row.max(at.column) < n).peekable();
        if squares.peek().is_none() {
            return Ok(());
        }
        write!(self.out, r#"<path {style} d=""#)?;
        squares
            .try_for_each(|at| write!(self.out, "M{} {}{shape}", at.column * 10, at.row * 10))?;
        writeln!(self.out, r#""/>"#)
    }

    /// Centred on a point that is measured from a square's corner.
    pub fn text(
        &mut self,
        at: Square,
        [right, down]: [f32; 2],
        size: f32,
        colour: &str,
        text: impl Display,
    ) -> fmt::Result {
        let x = at.column as f32 * 10.0 + right;
        let y = at.row as f32 * 10.0 + down + size * 0.36;
        writeln!(
            self.out,
            r#"<text x="{x:.1}" y="{y:.1}" font-size="{size:.1}" fill="{colour}">{text}</text>"#
        )
    }
}
