//! Writes what `parlour::store::shorthand` reads: each byte that a text does not use stands for a frequent pair.

use std::collections::BTreeMap;

use parlour::store::shorthand::{Entry, NOTE};

const LONGEST: usize = size_of::<Entry>() - 1;

pub fn of(text: &[u8]) -> Vec<u8> {
    let mut meanings: Vec<Vec<u8>> = (0..=u8::MAX).map(|byte| vec![byte]).collect();
    let mut codes = text.to_vec();
    for unused in (0..=u8::MAX).filter(|byte| !text.contains(byte)) {
        let meaning = |pair: [u8; 2]| pair.map(|code| &meanings[usize::from(code)][..]).concat();
        let mut counts = BTreeMap::<[u8; 2], usize>::new();
        codes.array_windows().for_each(|&pair| *counts.entry(pair).or_default() += 1);
        let pairs = counts.into_iter().filter(|&(pair, _)| meaning(pair).len() <= LONGEST);
        let Some((pair, _)) = pairs.max_by_key(|&(_, count)| count) else { break };
        meanings[usize::from(unused)] = meaning(pair);
        codes = replaced(&codes, pair, unused);
    }
    let entries: Vec<Entry> = meanings.iter().map(|meaning| entry(meaning)).collect();
    [NOTE, entries.as_flattened(), &codes].concat()
}

fn replaced(codes: &[u8], pair: [u8; 2], new: u8) -> Vec<u8> {
    let mut shorter = Vec::new();
    for &code in codes {
        shorter.push(code);
        if shorter.ends_with(&pair) {
            shorter.splice(shorter.len() - 2.., [new]);
        }
    }
    shorter
}

fn entry(meaning: &[u8]) -> Entry {
    let mut entry = Entry::default();
    entry[0] = meaning.len() as u8;
    entry[1..][..meaning.len()].copy_from_slice(meaning);
    entry
}
