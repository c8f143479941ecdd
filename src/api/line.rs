//! A row, a column or a region, as JSON.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::deduce::Unit;

/// A row, a column or a region. Region 0 is `A`.
#[derive(Clone, Copy, Debug, Deserialize, Serialize, ToSchema)]
#[schema(example = json!({"kind": "row", "index": 1}))]
#[non_exhaustive]
pub struct StepLine {
    pub kind: StepLineKind,
    pub index: u32,
}

/// Which kind of unit it is. N-Queens has no regions.
#[derive(Clone, Copy, Debug, Deserialize, Serialize, ToSchema)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum StepLineKind {
    Row,
    Column,
    Region,
}

impl From<Unit> for StepLine {
    fn from(unit: Unit) -> Self {
        let (kind, index) = match unit {
            Unit::Row(index) => (StepLineKind::Row, index),
            Unit::Column(index) => (StepLineKind::Column, index),
            Unit::Region(index) => (StepLineKind::Region, index),
        };
        Self { kind, index }
    }
}

impl From<StepLine> for Unit {
    fn from(StepLine { kind, index }: StepLine) -> Self {
        match kind {
            StepLineKind::Row => Self::Row(index),
            StepLineKind::Column => Self::Column(index),
            StepLineKind::Region => Self::Region(index),
        }
    }
}
