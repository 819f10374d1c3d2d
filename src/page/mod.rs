//! Lengths, frames, shaped text and page flow.
