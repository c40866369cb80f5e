//! Why a fight can't be held.

use tegotae::data::DataError;
use tegotae::sim::SimError;

use crate::SceneError;

/// Why a fight can't be held.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// There is no ground.
    #[error("the world has no open ground to stand on")]
    NoGround,
    /// There is no ground where the scene starts its hero.
    #[error("the hero has nowhere to stand at or below `hero.at`, {0:?}")]
    BadStart([f64; 3]),
    /// There is no ground where a link starts or ends.
    #[error("`links`: no walker can stand in the cell {0:?}; name the cell that holds its feet")]
    BadLink([i32; 3]),
    /// A count is out of range.
    #[error("{0} {1} were asked for, but a fight holds {2} to {3}")]
    Count(u32, &'static str, u32, u32),
    /// So many would overlap that a tick could take all memory.
    #[error(
        "{actors} actors and {bullets} bullets would overlap too much on {cells} cells of ground; \
         give them more room, or make them fewer or smaller"
    )]
    #[non_exhaustive]
    Crowded {
        /// Of the crowd, or of one wave.
        actors: u32,
        /// In flight.
        bullets: u32,
        /// Where the actors come in.
        cells: usize,
    },
    /// A snapshot is of a fight with another scene or other options.
    #[error("the snapshot is of another fight")]
    OtherFight,
    /// The scene has a mistake.
    #[error(transparent)]
    Scene(#[from] SceneError),
    /// The library refused a value.
    #[error(transparent)]
    Refused(#[from] SimError),
    /// The library refused a definition.
    #[error(transparent)]
    Data(#[from] DataError),
}
