//! Draws diagrams as frames.
