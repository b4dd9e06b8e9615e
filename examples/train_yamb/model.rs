//! The expert's tables and net in floating point, counted in points.

use parlour::base::random::Rng;
use parlour::games::yamb::player::estimate::POINT;
use parlour::games::yamb::player::features::*;
use parlour::games::yamb::player::outlook::{Outlook, bonus, middle};
use parlour::games::yamb::{Options, Row, Sheet};

/// A sheet as the model sees it, and the points that its estimate should come to.
pub struct Sample {
    /// The weights that count directly, and how much.
    terms: Vec<(u16, f32)>,
    /// Where the weights of the biases and of each input that is set start.
    rows: Vec<u16>,
    pub target: f32,
}

/// The weights lie in the order of the file: tables, biases, inputs, details.
#[derive(Clone)]
pub struct Model {
    pub weights: Vec<f32>,
    options: Options,
    units: usize,
    biases: usize,
    details: usize,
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
        let shape = Shape::of(options);
        let biases = weights.len();
        let units = usize::from(shape.units);
        let rows = 1 + shape.columns.len() * usize::from(shape.inputs);
        weights.extend((0..rows * units).map(|_| f32::from(rng.below(201)) / 400.0 - 0.25));
        let details = weights.len();
        weights.resize(details + if shape.has_details { DETAILS } else { 0 }, 0.0);
        Self { weights, options, units, biases, details }
    }

    pub fn sample(&self, sheet: &Sheet) -> Sample {
        let options = self.options;
        let shape = Shape::of(self.options);
        let mut terms = Vec::new();
        for &column in options.columns() {
            let cells = sheet.cells(column);
            let place = |place| (column as usize * TABLE + place) as u16;
            terms.extend(cells.empty.iter().map(|row| (place(row as usize), 1.0)));
            let mut add = |SectionTerms { entries, detail }| {
                terms.extend(entries.map(|(at, parts)| (place(at), f32::from(parts) / f32::from(WHOLE))));
                terms
                    .extend(detail.filter(|_| shape.has_details).map(|at| ((self.details + at) as u16, 1.0)));
            };
            if let Outlook::Open(lacking) = bonus(cells, options.bonus_from) {
                add(bonus_terms(column, cells.empty, lacking));
            }
            if let Outlook::Open(()) = middle(cells) {
                add(middle_terms(cells));
            }
        }
        let columns = shape.columns.iter().map(|&column| inputs(sheet.cells(column), options.bonus_from));
        let set = [true]
            .into_iter()
            .chain(columns.flat_map(|bits| (0..shape.inputs).map(move |bit| bits >> bit & 1 == 1)));
        let rows = (self.biases as u16..).step_by(self.units).zip(set).filter(|&(_, is_set)| is_set);
        Sample { terms, rows: rows.map(|(row, _)| row).collect(), target: 0.0 }
    }

    /// The estimate, and how it changes with each unit.
    pub fn estimate(&self, sample: &Sample) -> (f32, [f32; MOST_UNITS]) {
        let mut units = [0.0; MOST_UNITS];
        for &row in &sample.rows {
            let weights = &self.weights[row.into()..][..self.units];
            units.iter_mut().zip(weights).for_each(|(unit, weight)| *unit += weight);
        }
        let slopes = std::array::from_fn(|unit| if units[unit] > 0.0 { [-1.0, 1.0][unit % 2] } else { 0.0 });
        let net: f32 = units.iter().zip(slopes).map(|(unit, slope)| unit * slope).sum();
        let tables: f32 = sample.terms.iter().map(|&(at, part)| self.weights[usize::from(at)] * part).sum();
        (tables + net, slopes)
    }

    /// For sheets of the same turn. An error that they share changes no choice, so it hardly counts.
    pub fn add_gradient(&self, samples: &[&Sample], gradient: &mut [f32]) {
        let estimates: Vec<_> = samples.iter().map(|sample| self.estimate(sample)).collect();
        let errors = samples.iter().zip(&estimates).map(|(sample, estimate)| estimate.0 - sample.target);
        let shared = errors.sum::<f32>() / samples.len() as f32;
        for (sample, (estimate, slopes)) in samples.iter().zip(estimates) {
            let error = estimate - sample.target - 0.9997 * shared;
            sample.terms.iter().for_each(|&(at, part)| gradient[usize::from(at)] += error * part);
            for &row in &sample.rows {
                let sums = &mut gradient[row.into()..][..self.units];
                sums.iter_mut().zip(&slopes).for_each(|(sum, slope)| *sum += error * slope);
            }
        }
    }

    pub fn is_net(&self, place: usize) -> bool {
        (self.biases..self.details).contains(&place)
    }

    /// Keeps the weights that are stored as bytes within their range.
    pub fn bound(&mut self) {
        let most = f32::from(i8::MAX) / f32::from(Shape::of(self.options).point);
        self.weights[self.biases + self.units..]
            .iter_mut()
            .for_each(|weight| *weight = weight.clamp(-most, most));
    }

    /// The file, and the model that it stands for.
    pub fn rounded(&self) -> (Vec<u8>, Self) {
        let mut bytes = Vec::new();
        let mut rounded = self.clone();
        let point = Shape::of(self.options).point;
        for (place, weight) in rounded.weights.iter_mut().enumerate() {
            let scale = f32::from(if place < self.biases { POINT } else { point });
            let mut whole = (*weight * scale).round() as i16;
            if place < self.biases + self.units {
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
