//! Writes pages as PDF, SVG and PNG.
