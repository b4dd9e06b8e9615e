//! Drawing into bitplanes.
