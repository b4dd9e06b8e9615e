//! The `-lh5-` bit stream: blocks of tokens, each block with its own Huffman codes.

use super::huffman::Code;
use super::matches::{self, SHORTEST, Token};

/// Short enough that the codes follow a program from its instructions to its pictures and text.
const TOKENS_PER_BLOCK: usize = 8192;

/// A symbol, and the value and the width of the plain bits after it.
type Coded = (usize, usize, usize);

pub fn compress(bytes: &[u8]) -> Vec<u8> {
    let mut bits = Bits::default();
    for block in matches::tokens(bytes).chunks(TOKENS_PER_BLOCK) {
        let main = Code::for_symbols(block.iter().map(main_symbol));
        let distances = Code::for_symbols(block.iter().filter_map(distance).map(|coded| coded.0));
        bits.put(block.len(), 16);
        bits.main_code(&main);
        bits.put(distances.lengths.len(), 4);
        bits.small_lengths(&distances.lengths);
        for token in block {
            bits.coded(&main, (main_symbol(token), 0, 0));
            if let Some(distance) = distance(token) {
                bits.coded(&distances, distance);
            }
        }
    }
    bits.bytes
}

fn main_symbol(token: &Token) -> usize {
    match *token {
        Token::Byte(byte) => byte.into(),
        Token::Repeat { length, .. } => 256 + length - SHORTEST,
    }
}

/// A distance is coded as its width, and its bits below the top one.
fn distance(token: &Token) -> Option<Coded> {
    let Token::Repeat { distance, .. } = *token else { return None };
    let width = (usize::BITS - (distance - 1).leading_zeros()) as usize;
    Some((width, distance - 1, width.saturating_sub(1)))
}

/// The main code's lengths, in which symbols 0 to 2 stand for runs of zeros.
fn run_coded(lengths: &[usize]) -> Vec<Coded> {
    let runs = lengths.chunk_by(|&a, &b| a == 0 && b == 0);
    runs.flat_map(|run| match (run[0], run.len()) {
        (0, count @ ..=2) => vec![(0, 0, 0); count],
        (0, count @ 3..=18) => vec![(1, count - 3, 4)],
        (0, 19) => vec![(0, 0, 0), (1, 15, 4)],
        (0, count) => vec![(2, count - 20, 9)],
        (length, _) => vec![(length + 2, 0, 0)],
    })
    .collect()
}

#[derive(Default)]
struct Bits {
    bytes: Vec<u8>,
    count: usize,
}

impl Bits {
    /// Appends the low `width` bits of `value`, the highest first.
    fn put(&mut self, value: usize, width: usize) {
        for bit in (0..width).rev() {
            self.bytes.resize(self.count / 8 + 1, 0);
            self.bytes[self.count / 8] |= (value >> bit & 1) as u8 * (0x80 >> (self.count % 8));
            self.count += 1;
        }
    }

    fn coded(&mut self, code: &Code, (symbol, extra, width): Coded) {
        self.put(code.words[symbol], code.lengths[symbol]);
        self.put(extra, width);
    }

    /// Three bits each, and from 7 on one more for each step.
    fn small_lengths(&mut self, lengths: &[usize]) {
        for &length in lengths {
            match length {
                ..7 => self.put(length, 3),
                _ => self.put(usize::MAX << 1, length - 3),
            }
        }
    }

    fn main_code(&mut self, main: &Code) {
        let runs = run_coded(&main.lengths);
        let code = Code::for_symbols(runs.iter().map(|coded| coded.0));
        // Some length is not zero, so the code goes on past its three symbols for runs.
        let (for_runs, rest) = code.lengths.split_at(3);
        let skipped = rest.iter().take(3).take_while(|&&length| length == 0).count();
        self.put(code.lengths.len(), 5);
        self.small_lengths(for_runs);
        self.put(skipped, 2);
        self.small_lengths(&rest[skipped..]);
        self.put(main.lengths.len(), 9);
        runs.into_iter().for_each(|coded| self.coded(&code, coded));
    }
}
