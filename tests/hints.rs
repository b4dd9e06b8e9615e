//! However the computer players are sliced or sped up, their steps and reasons for a seed stay those of version 1.0.

use parlour::base::random::Rng;
use parlour::games::briscas::Briscas;
use parlour::games::englishman::{self, Englishman};
use parlour::games::yamb::{self, Yamb};
use parlour::rules::{Level, TableRules, Thinker, Turn};

/// The checksum of what every level advises at every move of so many games, which `expert` plays.
fn advice_checksum<G: TableRules>(options: G::Options, games: u32) -> u32 {
    let mut all = String::new();
    for seed in 0..games {
        let mut game = G::new(options).unwrap();
        let mut rng = Rng::new(seed);
        let mut thinkers = [None, None, None];
        loop {
            let step = match game.turn() {
                Turn::Over { .. } => break,
                Turn::Deal | Turn::Throw(_) => game.chance(&mut rng),
                Turn::Move(seat) => {
                    let view = game.view(Some(seat));
                    let [easy, normal, expert] =
                        Level::ALL.map(|level| G::Thinker::decide(&view, level, seed));
                    for ((advice, level), thinker) in
                        [easy, normal, expert].iter().zip(Level::ALL).zip(&mut thinkers)
                    {
                        // One that has thought before must come to the same.
                        let thinker: &mut G::Thinker =
                            thinker.get_or_insert_with(|| G::Thinker::new(&view, level, seed));
                        thinker.turn_to(&view, level, seed);
                        assert_eq!(
                            std::iter::repeat_with(|| thinker.think()).flatten().next().as_ref(),
                            Some(advice)
                        );
                        all += &format!("{} {:?}; ", advice.step, advice.reason);
                    }
                    expert.step
                }
            };
            game.apply(step).unwrap();
        }
    }
    crc::Crc::<u32>::new(&crc::CRC_32_ISO_HDLC).checksum(all.as_bytes())
}

#[test]
fn briscas() {
    assert_eq!(advice_checksum::<Briscas>(Default::default(), 20), 0xc726_05a5);
}

#[test]
fn englishman() {
    assert_eq!(advice_checksum::<Englishman>(englishman::Options, 40), 0xd4f0_097a);
}

#[test]
fn yamb() {
    let big = yamb::Options { big_sheet: true, dice: 6, certain: false, ..Default::default() };
    assert_eq!(advice_checksum::<Yamb>(Default::default(), 3), 0xbf4a_c72d);
    assert_eq!(advice_checksum::<Yamb>(big, 1), 0xc337_a199);
}
