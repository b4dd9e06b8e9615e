//! The expert's tables and net in floating point, counted in points.

use parlour::random::Rng;
use parlour::yamb::player::judge::{POINT, Section, bonus, middle};
use parlour::yamb::player::learned::*;
use parlour::yamb::{Cell, Options, Row, Sheet};

/// A sheet as the model sees it, and the points that its estimate should come to.
pub struct Sample {
    terms: Vec<(u16, f32)>,
    inputs: Vec<u8>,
    pub target: f32,
}

impl Sample {
    pub fn of(options: Options, sheet: &Sheet) -> Self {
        let (mut terms, mut inputs) = (Vec::new(), Vec::new());
        for &column in options.columns() {
            let lane = sheet.lane(column);
            let mut own: Vec<_> = lane.empty.iter().map(|row| (row as usize, WHOLE)).collect();
            if let Section::Open(lacking) = bonus(lane, options.bonus_from) {
                own.extend(bonus_terms(lane.empty, lacking));
            }
            if let Section::Open(()) = middle(lane) {
                own.extend(middle_terms(lane));
            }
            let place = |place| (column as usize * TABLE + place) as u16;
            terms.extend(own.into_iter().map(|(at, parts)| (place(at), f32::from(parts) / f32::from(WHOLE))));
            inputs.extend(lane.empty.iter().filter_map(|row| input(Cell { column, row })).map(|at| at as u8));
        }
        Self { terms, inputs, target: 0.0 }
    }
}

/// The weights lie in the order of the file: tables, biases, inputs.
#[derive(Clone)]
pub struct Model {
    pub weights: Vec<f32>,
    biases: usize,
}

impl Model {
    /// Starts from a rough guess.
    pub fn new(options: Options, rng: &mut Rng) -> Self {
        let mut table = [0.0; TABLE];
        table[..Row::COUNT].copy_from_slice(&[3., 6., 9., 12., 15., 18., 0., 0., 45., 40., 45., 45., 25.]);
        for (place, entry) in table.iter_mut().enumerate().skip(LAST_FACE) {
            *entry = match place {
                ..CURVES => [28.0, 25.0, 20.0, 8.0, 1.0][(place - LAST_FACE) % 5],
                CURVES..MIDDLES => (45.0 - 5.0 * ((place - CURVES) % KNOTS) as f32).clamp(0.0, 30.0),
                _ => {
                    let ones = [3.5, 1.0, 2.0, 3.0, 4.0, 5.0][(place - MIDDLES) / 8];
                    ones * f32::from([USUAL_SPREAD, WHOLE][(place - MIDDLES) % 2])
                }
            };
        }
        let mut weights = table.repeat(options.columns().len());
        let last_cells =
            options.columns().iter().filter_map(|&column| input(Cell { column, row: Row::Yamb }));
        let (biases, inputs) = (weights.len(), last_cells.max().unwrap() + 1);
        weights.extend((0..(1 + inputs) * UNITS).map(|_| f32::from(rng.below(201)) / 200.0 - 0.5));
        Self { weights, biases }
    }

    /// Where the weights of the biases and of each of the sample's inputs start.
    fn rows(&self, sample: &Sample) -> impl Iterator<Item = usize> {
        let inputs = sample.inputs.iter().map(|&input| self.biases + (1 + usize::from(input)) * UNITS);
        [self.biases].into_iter().chain(inputs)
    }

    /// The estimate, and how it changes with each unit.
    pub fn estimate(&self, sample: &Sample) -> (f32, [f32; UNITS]) {
        let mut units = [0.0; UNITS];
        for row in self.rows(sample) {
            units.iter_mut().zip(&self.weights[row..row + UNITS]).for_each(|(unit, weight)| *unit += weight);
        }
        let slopes = std::array::from_fn(|unit| if units[unit] > 0.0 { [-1.0, 1.0][unit % 2] } else { 0.0 });
        let net: f32 = units.iter().zip(slopes).map(|(unit, slope)| unit * slope).sum();
        let tables: f32 = sample.terms.iter().map(|&(at, part)| self.weights[usize::from(at)] * part).sum();
        (tables + net, slopes)
    }

    pub fn add_gradient(&self, sample: &Sample, gradient: &mut [f32]) -> f32 {
        let (estimate, slopes) = self.estimate(sample);
        let error = estimate - sample.target;
        sample.terms.iter().for_each(|&(at, part)| gradient[usize::from(at)] += error * part);
        for row in self.rows(sample) {
            gradient[row..row + UNITS].iter_mut().zip(slopes).for_each(|(sum, slope)| *sum += error * slope);
        }
        error
    }

    pub fn is_table(&self, place: usize) -> bool {
        place < self.biases
    }

    /// The file, and the model that it stands for.
    pub fn rounded(&self) -> (Vec<u8>, Self) {
        let (mut bytes, mut rounded) = (Vec::new(), self.clone());
        for (place, weight) in rounded.weights.iter_mut().enumerate() {
            let scale = f32::from(if self.is_table(place) { POINT } else { NET_POINT });
            let mut whole = (*weight * scale).round() as i16;
            if place < self.biases + UNITS {
                bytes.extend(whole.to_be_bytes());
            } else {
                whole = whole.clamp(-127, 127);
                bytes.push(whole as u8);
            }
            *weight = f32::from(whole) / scale;
        }
        (bytes, rounded)
    }
}
