//! Yamb.
