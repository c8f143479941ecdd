//! The regions' colours.

/// All are light enough for black pieces, and are among the 256 colours of a terminal. The first
/// ones differ most, since a board uses as many as it has rows.
const COLOURS: [u32; 32] = [
    0xffafaf, 0xafd7ff, 0xafffaf, 0xffffaf, 0xd7afff, 0xffaf5f, 0xd7d7d7, 0x5fd7d7, 0xff87d7,
    0xafd75f, 0x87afff, 0xd7af87, 0xafffff, 0xffd75f, 0xffd7ff, 0x5fd787, 0xff875f, 0xafafaf,
    0xaf87ff, 0xd7ff5f, 0x87afaf, 0xd787af, 0x5fffaf, 0xd7d7af, 0x5fafd7, 0xffd7af, 0x87af5f,
    0xd7d7ff, 0xd7af5f, 0xafd7af, 0xff87ff, 0x87ff5f,
];

/// As `0xRRGGBB`.
pub(crate) fn region_colour(region: u32) -> u32 {
    COLOURS[region as usize % COLOURS.len()]
}
