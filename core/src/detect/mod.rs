//! What every backend shares: parameters, planning, grouping and results.

mod detector;
mod filtering;
mod grid;
mod group;
mod integrals;
mod level;
mod params;
mod plan;
mod report;
mod spot;
mod stream;
mod sweep;
mod trace;
mod vote;

pub use detector::Detector;
pub(crate) use grid::{Grid, Steps};
pub use integrals::Integrals;
pub use level::Level;
pub use params::{Params, Preset};
pub use plan::View;
pub(crate) use plan::{Plan, Row, Sampler};
pub use report::{Detail, Detection, Hit, Outcome, Report};
pub(crate) use report::{FLAT, SKIPPED};
pub use stream::Stream;
pub use trace::{StageTrace, Trace, Vote};
pub use vote::Ballot;
