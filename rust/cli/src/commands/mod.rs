//! One module for each command, with its `Arguments` and its `run`.

pub mod audit;
pub mod derive;
pub mod exchange;
pub mod inspect;
pub mod keygen;
pub mod list;
pub mod pubkey;
pub mod speed;

use pqkex::registry::{self, Scheme};

use crate::report::Usage;

fn find_scheme(name: &str) -> Result<Scheme, Usage> {
    registry::find(name).map_err(|error| Usage(format!("{error} (`pqkex list` shows them all)")))
}
