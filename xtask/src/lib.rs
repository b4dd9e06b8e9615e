//! Builds, tests, measures and packages Parlour for the Amiga.
