//! The command line: the only code that prints messages or touches files.
