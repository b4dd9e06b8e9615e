//! The Blood of an Englishman.
