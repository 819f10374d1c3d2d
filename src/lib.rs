//! Prints board games: true-size boards, illustrated rules and proved puzzle packs, as PDF, SVG and PNG.
//!
//! A [`Request`] makes anything that the command line can. Its commands and keys are the command
//! line's commands and flags, so `boardpress COMMAND --help` is their reference. The library writes
//! no files and prints nothing: it reads through a [`Host`], and returns bytes or hands them to a
//! [`Sink`]. Without the default feature, `cli`, it builds for WebAssembly.
//!
//! # A manual
//!
//! ```
//! use boardpress::{Memory, Request};
//!
//! let request = Request::builder("manual")
//!     .set("games", "vault,cannon")
//!     .set("booklet", true)
//!     .set("dedication", "For Mia")
//!     .build()?;
//! let made = request.make(&Memory::new())?;
//! assert!(made.files[0].bytes.starts_with(b"%PDF"));
//! println!("{}", made.notes.join("\n")); // how to print and fold it
//! # Ok::<(), boardpress::Error>(())
//! ```
//!
//! # A class set from a list of names
//!
//! ```
//! use boardpress::{Memory, Request};
//!
//! let mut host = Memory::new();
//! host.insert("5b.txt", ["Zoë Adler", "Sam Lee", "José Núñez"].join("\n"));
//! let request = Request::builder("handout class nim")
//!     .set("roster", "5b.txt")
//!     .set("seed", "maple-otter")
//!     .set("output", "week1.pdf")
//!     .build()?;
//! let files = request.make(&host)?.files;
//! let names: Vec<_> = files.iter().map(|file| file.path.display().to_string()).collect();
//! assert_eq!(names, ["week1.pdf", "week1-key.pdf", "week1.json"]);
//! # Ok::<(), boardpress::Error>(())
//! ```
//!
//! # A book
//!
//! ```
//! use boardpress::{Memory, Request};
//!
//! let request = Request::builder("puzzles chomp nim")
//!     .set("count", 40)
//!     .set("seed", "maple-otter")
//!     .set("book", "6x9")
//!     .set("title", "Rainy Day Puzzles")
//!     .build()?;
//! let interior = &request.make(&Memory::new())?.files[0];
//! assert!(interior.bytes.starts_with(b"%PDF"));
//! # Ok::<(), boardpress::Error>(())
//! ```
//!
//! # Puzzles as values
//!
//! ```
//! use boardpress::{Layout, Level, Pack, PackRequest};
//!
//! let pack = PackRequest::seeded("roombas", "maple-otter").count(4).level(Level::Easy).generate()?;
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
#[cfg(feature = "cli")]
mod cli;
mod decode;
mod documents;
mod export;
mod fingerprint;
mod games;
mod make;
mod notation;
mod page;
mod present;
mod press;
mod prose;
mod puzzles;
mod rules;
mod solve;
mod templates;

pub use api::{Document, Game, Layout, Pack, PackRequest, PrintedPack, Puzzle};
pub use art::Theme;
pub use make::{Error, ErrorKind, File, Host, Made, Memory, Request, RequestBuilder, Sink, Stage};
pub use puzzles::Level;

// For this package's own binary, example and studio; not part of the library's promise.
#[doc(hidden)]
#[cfg(feature = "cli")]
pub use cli::main as run_command_line;
#[doc(hidden)]
pub use {make::studio, puzzles::roombas::hunt as hunt_roombas};
