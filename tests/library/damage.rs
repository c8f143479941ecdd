//! What happens to a board that is copied by hand.

use proptest::prelude::*;
use proptest::sample::Index;

#[derive(Clone, Copy, Debug)]
pub enum Damage {
    DropRow(Index),
    RepeatRow(Index),
    DropCell(Index, Index),
    RepeatCell(Index, Index),
}

pub fn damages() -> impl Strategy<Value = Damage> {
    prop_oneof![
        any::<Index>().prop_map(Damage::DropRow),
        any::<Index>().prop_map(Damage::RepeatRow),
        any::<(Index, Index)>().prop_map(|(row, cell)| Damage::DropCell(row, cell)),
        any::<(Index, Index)>().prop_map(|(row, cell)| Damage::RepeatCell(row, cell)),
    ]
}

impl Damage {
    pub fn of_rows<T: Clone>(self, mut rows: Vec<Vec<T>>) -> Vec<Vec<T>> {
        match self {
            Self::DropRow(row) => remove(&mut rows, row),
            Self::RepeatRow(row) => repeat(&mut rows, row),
            Self::DropCell(row, cell) => remove(row.get_mut(&mut rows), cell),
            Self::RepeatCell(row, cell) => repeat(row.get_mut(&mut rows), cell),
        }
        rows
    }
}

fn remove<T>(items: &mut Vec<T>, at: Index) {
    items.remove(at.index(items.len()));
}

fn repeat<T: Clone>(items: &mut Vec<T>, at: Index) {
    let at = at.index(items.len());
    items.insert(at, items[at].clone());
}
