//! `licenses`: the notices that must travel with the program.

/// The licences of the program, its fonts and its crates.
pub const TEXT: &str = concat!(
    "BOARDPRESS\n\nIts code and templates are under the MIT licence or the Apache License 2.0, as you prefer.\n\n",
    include_str!("../../../LICENSE-MIT"),
    "\n",
    include_str!("../../../LICENSE-APACHE"),
    "\n\nFONTS\n\n== League Spartan\n\n",
    include_str!("../../../fonts/OFL-LeagueSpartan.txt"),
    "\n\n== Noto Sans, with its Arabic, Hebrew, Math and Symbols 2\n\n",
    include_str!("../../../fonts/OFL-Noto.txt"),
    "\n\nCRATES\n",
    include_str!("../../../licenses/crates.txt"),
);
