//! Attacks, hurtboxes, motions, profiles and kinds of actor and projectile, from a file that a designer edits.
//!
//! Read [`Definitions`] with serde from any format that names its keys, such as TOML, JSON or YAML. Reading checks
//! them. Then [install](Definitions::install) them, which gives their [`Ids`] by name. To reload, install again.
//! `docs/data.md` lists the keys.
//!
//! ```
//! use tegotae::combat::Combat2;
//! use tegotae::data::{Definitions2, Ids};
//!
//! let text = r#"
//!     [attacks.jab]
//!     hitbox = { shape = "box", from = [1, 2], to = [4, 3] }
//!     ticks = [3, 2, 7]
//!     damage = 10
//! "#;
//! let (mut combat, mut ids) = (Combat2::new(), Ids::new());
//! toml::from_str::<Definitions2>(text)?.install(&mut combat, &mut ids)?;
//! let jab = ids.attack("jab").unwrap();
//!
//! // The designer has changed the file while the game runs.
//! toml::from_str::<Definitions2>(&text.replace("10", "12"))?.install(&mut combat, &mut ids)?;
//! assert_eq!(combat.attack_of(jab).unwrap().blow().damage(), 12);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod definitions;
mod error;
mod ids;
mod install;
mod read;
mod reader;
mod target;
mod value;

pub use definitions::{Definitions, Definitions2, Definitions3};
pub use error::DataError;
pub use ids::Ids;
pub use reader::Reader;
pub use value::Value;
