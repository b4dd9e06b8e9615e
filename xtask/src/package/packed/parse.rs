//! Finds the runs that an Amiga reads and unpacks soonest.

const FARTHEST: usize = 65_535;
const LONGEST_COPY: usize = 512;
/// How many earlier places with the same two bytes are tried.
const TRIES: usize = 200;
/// Starting a run takes a 68000 as long as a floppy takes for so many bits.
const RUN_COST: u32 = 2;

#[derive(Clone, Copy)]
pub enum Run {
    Literals(usize),
    /// From the distance of the last copy. It follows literals.
    Repeat(usize),
    Copy {
        distance: usize,
        length: usize,
    },
}

impl Run {
    pub fn length(self) -> usize {
        let (Self::Literals(length) | Self::Repeat(length) | Self::Copy { length, .. }) = self;
        length
    }

    /// In bits.
    fn cost(self) -> u32 {
        let number = |number: usize| 2 * number.ilog2() + 1;
        let rest = match self {
            Self::Literals(length) => number(length) + 8 * length as u32,
            Self::Repeat(length) => number(length),
            Self::Copy { distance, length } => number(distance.div_ceil(256)) + 8 + number(length - 1),
        };
        RUN_COST + 1 + rest
    }
}

/// A way to a place in the bytes.
#[derive(Clone, Copy)]
struct Arrival {
    cost: u32,
    last_run: Run,
    follows_literals: bool,
    last_distance: usize,
}

/// The cheapest that ends in a copy, and the cheapest that ends in literals.
type Arrivals = [Option<Arrival>; 2];

pub fn runs(bytes: &[u8]) -> Vec<Run> {
    let mut arrivals: Vec<Arrivals> = vec![[None; 2]; bytes.len() + 1];
    arrivals[0][0] =
        Some(Arrival { cost: 0, last_run: Run::Repeat(0), follows_literals: false, last_distance: 1 });
    let earlier = earlier_places(bytes);
    for at in 0..bytes.len() {
        let [by_copy, by_literals] = arrivals[at];
        if let Some(from) = by_copy {
            offer(&mut arrivals, at, from, Run::Literals(1));
        }
        if let Some(from) = by_literals {
            lengthen_literals(&mut arrivals[at + 1], from);
            for length in 1..=common_length(bytes, at, from.last_distance) {
                offer(&mut arrivals, at, from, Run::Repeat(length));
            }
        }
        let from = cheapest(arrivals[at]);
        let mut longest = 1;
        let places = std::iter::successors(earlier[at], |&place| earlier[place]).take(TRIES);
        for distance in places.map(|place| at - place).take_while(|&distance| distance <= FARTHEST) {
            if longest == LONGEST_COPY || bytes.get(at + longest) != bytes.get(at + longest - distance) {
                continue;
            }
            for length in longest + 1..=common_length(bytes, at, distance) {
                offer(&mut arrivals, at, from, Run::Copy { distance, length });
                longest = length;
            }
        }
    }
    walk_back(&arrivals)
}

/// For each place, the one before it that has the same two bytes.
fn earlier_places(bytes: &[u8]) -> Vec<Option<usize>> {
    let mut latest = vec![None; 1 << 16];
    let pairs = bytes.windows(2).map(|pair| usize::from(pair[0]) << 8 | usize::from(pair[1]));
    pairs.enumerate().map(|(at, pair)| latest[pair].replace(at)).chain([None]).collect()
}

fn common_length(bytes: &[u8], at: usize, distance: usize) -> usize {
    bytes[at..]
        .iter()
        .zip(&bytes[at - distance..])
        .take(LONGEST_COPY)
        .take_while(|(new, old)| new == old)
        .count()
}

fn offer(arrivals: &mut [Arrivals], at: usize, from: Arrival, run: Run) {
    let arrival = Arrival {
        cost: from.cost + run.cost(),
        last_run: run,
        follows_literals: matches!(from.last_run, Run::Literals(_)),
        last_distance: if let Run::Copy { distance, .. } = run { distance } else { from.last_distance },
    };
    keep_if_cheaper(&mut arrivals[at + run.length()], arrival);
}

fn lengthen_literals(next: &mut Arrivals, from: Arrival) {
    let last_run = Run::Literals(from.last_run.length() + 1);
    keep_if_cheaper(
        next,
        Arrival { cost: from.cost - from.last_run.cost() + last_run.cost(), last_run, ..from },
    );
}

fn keep_if_cheaper(arrivals: &mut Arrivals, new: Arrival) {
    let known = &mut arrivals[usize::from(matches!(new.last_run, Run::Literals(_)))];
    if known.is_none_or(|known| new.cost < known.cost) {
        *known = Some(new);
    }
}

fn cheapest(arrivals: Arrivals) -> Arrival {
    arrivals.into_iter().flatten().min_by_key(|arrival| arrival.cost).expect("literals reach every place")
}

fn walk_back(arrivals: &[Arrivals]) -> Vec<Run> {
    let mut runs = Vec::new();
    let mut at = arrivals.len() - 1;
    let mut arrival = cheapest(arrivals[at]);
    while at > 0 {
        runs.push(arrival.last_run);
        at -= arrival.last_run.length();
        arrival = arrivals[at][usize::from(arrival.follows_literals)].expect("the way by which it came");
    }
    runs.reverse();
    runs
}
