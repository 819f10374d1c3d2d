//! Everything that Boardpress prints.
