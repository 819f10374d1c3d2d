//! Generating, grading and checking puzzles.
