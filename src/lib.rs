//! Prints board games: true-size boards, illustrated rules and proved puzzle packs, as PDF, SVG and PNG.
//!
//! The library returns values and bytes; it writes no files and prints nothing. Games, variants,
//! positions, moves and papers are named by the same text as on the command line.
//!
//! # A puzzle pack
//!
//! ```
//! use boardpress::{Layout, Level, Pack, PackRequest};
//!
//! let pack = PackRequest::new("roombas", 42).count(4).level(Level::Easy).generate()?;
//! for puzzle in pack.puzzles() {
//!     println!("{}: {}", puzzle.position(), puzzle.solution().join(" "));
//! }
//!
//! let printed = pack.print(&Layout::new().paper("letter").title("Week 1"))?;
//! let sheets: Vec<u8> = printed.sheets.to_pdf()?;
//! let key: Vec<u8> = printed.key.to_svg(0)?;
//! assert!(sheets.starts_with(b"%PDF") && !key.is_empty());
//!
//! // Reading a pack proves each of its answers again.
//! assert_eq!(Pack::from_json(&pack.to_json())?.code(), pack.code());
//! # Ok::<(), boardpress::Error>(())
//! ```
//!
//! # Rules and boards
//!
//! ```
//! use boardpress::{Game, Layout};
//!
//! let checkers = Game::new("draughts", &[])?;
//! let position = checkers.play(&checkers.start(), "c3-d4 f6-e5")?;
//! assert_eq!(checkers.legal_moves(&position)?, ["d4xf6"]);
//! assert_eq!(checkers.board(&Layout::new())?.page_count(), 1);
//! # Ok::<(), boardpress::Error>(())
//! ```

#![warn(missing_docs)]

mod api;
mod art;
mod classroom;
mod cli;
mod documents;
mod export;
mod fingerprint;
mod games;
mod page;
mod present;
mod press;
mod prose;
mod puzzles;
mod rules;
mod solve;
mod templates;

pub use api::{Document, Error, Game, Layout, Pack, PackRequest, PrintedPack, Puzzle};
pub use art::Theme;
pub use puzzles::Level;

// For this package's own binary and example; not part of the library's promise.
#[doc(hidden)]
pub use {cli::main as run_command_line, puzzles::roombas::hunt as hunt_roombas};
