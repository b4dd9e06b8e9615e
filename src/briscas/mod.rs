//! Briscas.
