use proptest::prelude::*;

use super::format::{Entry, MAX_BATCHES};
use super::*;
use crate::nqueens::{Plan, SmallBoard, Square, Tally};
use crate::testing::seeded;

fn header(part: Part) -> Header {
    let board = SmallBoard::new(17, vec![], vec![Square::new(0, 1)]).unwrap();
    let cut = crate::cut::Cut { method: "test-1".into(), tasks: 103, batches: 16 };
    Header { board, cut, part }
}

/// A ledger in which each task has as many solutions as its number.
fn text(header: &Header) -> String {
    let entry = |tasks: std::ops::Range<u64>| {
        let tally = Tally { solutions: tasks.clone().map(u128::from).sum(), ..Tally::default() };
        Entry { tasks, tally }.line(&header.entry_checksum())
    };
    header.line() + &header.ranges().map(entry).collect::<String>()
}

fn total(entries: &mut Entries) -> Option<u128> {
    header(Part::WHOLE).ranges().map(|range| Some(entries.tally(&range)?.solutions)).sum()
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn a_part_is_read_as_typed_or_refused(index: u64, of: u64, shift in 0..64_u32, junk in "[^0-9+\\s]{1,3}") {
        let (index, of) = (index >> shift, of >> shift);
        let read = |text: String| text.parse().ok().map(|Part { index, of }| (index, of));
        prop_assert_eq!(read(format!(" {index} / {of}")), (index < of).then_some((index, of)));
        prop_assert_eq!(read(format!("0{junk}/9")).or(read(format!("0/9{junk}"))), None);
    }

    #[test]
    fn parts_of_any_sizes_count_each_task_once(splits in prop::collection::vec(1..120_u64, 1..3), is_crlf: bool) {
        let parts = splits.iter().flat_map(|&of| (0..of).map(move |index| Part { index, of }));
        let joined: String = parts.map(|part| text(&header(part))).collect();
        let contents = read(joined.replace('\n', if is_crlf { "\r\n" } else { "\n" }).as_bytes())?;
        let mut entries = Entries::default();
        entries.add(&contents, 0);
        prop_assert_eq!(total(&mut entries), Some(102 * 103 / 2));
        prop_assert!(entries.disagreements.is_empty() && contents.damaged.is_empty());
    }

    #[test]
    fn a_changed_byte_is_never_summed(at: prop::sample::Index, byte: u8) {
        let mut bytes = text(&header(Part::WHOLE)).into_bytes();
        let whole = read(&bytes[..])?;
        *at.get_mut(&mut bytes) = byte;
        if let Ok(contents) = read(&bytes[..]) {
            prop_assert_eq!(&contents.header, &whole.header);
            prop_assert!(contents.entries.iter().all(|read| whole.entries.iter().any(|sound| sound.entry == read.entry)));
            let is_reported = !contents.damaged.is_empty() || contents.torn.is_some();
            prop_assert!(is_reported || contents.entries.len() == whole.entries.len());
        }
    }
}

#[test]
fn a_file_cut_off_anywhere_keeps_its_whole_lines_and_can_be_finished() {
    let header = header(Part::WHOLE);
    let file = tempfile::NamedTempFile::new().unwrap();
    let whole = text(&header);
    let all = read(whole.as_bytes()).unwrap().entries;
    for length in 0..=whole.len() {
        std::fs::write(&file, &whole[..length]).unwrap();
        let (ledger, contents) = Ledger::open(file.path(), &header).unwrap();
        assert!(contents.damaged.is_empty());
        assert!(contents.entries.len() + 1 >= whole[..length].matches('\n').count());
        for lost in &all[contents.entries.len()..] {
            ledger.record(&lost.entry.tasks, lost.entry.tally);
        }
        drop(ledger);
        assert_eq!(std::fs::read_to_string(&file).unwrap(), whole);
    }
}

#[test]
fn a_split_batch_is_compared_with_the_whole_one() {
    let half = header(Part { index: 0, of: 3 });
    let tasks = half.ranges().last().unwrap();
    let wrong = Entry { tasks, tally: Tally::default() }.line(&half.entry_checksum());
    let rest = text(&header(Part { index: 1, of: 3 })) + &text(&header(Part::WHOLE));
    let mut entries = Entries::default();
    entries.add(&read((half.line() + &wrong + &rest).as_bytes()).unwrap(), 0);
    total(&mut entries);
    assert_eq!(entries.disagreements.first.len(), 1);
}

#[test]
fn the_largest_board_takes_under_20_mb() {
    let board = SmallBoard::new(32, vec![], vec![Square::new(0, 1)]).unwrap();
    for board in [board, SmallBoard::empty(32).unwrap()] {
        let header = Header::new(&Plan::new(&board), Part::WHOLE);
        // Far above the estimates for n=32, shared out evenly.
        let [solutions, half_turn, quarter_turn] =
            [24, 14, 8].map(|digits| 10_u128.pow(digits) / u128::from(MAX_BATCHES));
        let entry = Entry {
            tasks: header.ranges().last().unwrap(),
            tally: Tally { solutions, half_turn, quarter_turn },
        };
        assert!(
            entry.line(&header.entry_checksum()).len() as u64 * header.cut.batches < 20_000_000
        );
    }
}
