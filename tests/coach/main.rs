//! The coach: its values, the review, practice, its questions during play, lessons and progress.

mod lessons;
mod playing;
mod review;
mod values;
