//! The layout of a Bloom filter of English words, which `build.rs` fills from Wordnik's list. It takes a tenth of the
//! room that the words would. It has every one of them, and mistakes about one slip in fifty for a word.

use xxhash_rust::xxh3::xxh3_64;

const INDEX_BITS: u32 = 20;
pub const BYTES: usize = 1 << (INDEX_BITS - 3);

/// The three bits that are set for a word, each as a byte's position and a mask.
pub fn bits(word: &str) -> [(usize, u8); 3] {
    let hash = xxh3_64(word.as_bytes());
    [0, 1, 2].map(|nth| {
        let index = (hash >> (nth * INDEX_BITS)) as usize % (8 * BYTES);
        (index / 8, 1 << (index % 8))
    })
}
