//! The contact sheets of `cargo xtask screens`. The twin fails on a text that is cut off, or a part that is stale.

use parlour_twin::gallery::{Album, TOURS};
use parlour_twin::{NTSC, TALL};

#[test]
fn every_page_and_state_can_be_shown_and_differs_from_the_one_before() {
    for (language, lines) in [("Spanish", NTSC), ("Serbian", TALL)] {
        for (name, tour) in TOURS {
            let pictures = Album::of(tour, language, lines).pictures;
            assert!(pictures.len() >= 8, "{name}");
            for [(_, before), (caption, after)] in pictures.array_windows() {
                assert!(before != after, "{language}, {name}: {caption}");
            }
        }
    }
}
