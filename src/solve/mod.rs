//! Fast solvers.
