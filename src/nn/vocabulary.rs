//! A set of words, or word pairs, that costs about two bytes an entry and keeps no text.

use serde::{Deserialize, Serialize};
use wide::i16x8;

/// So many fingerprints are compared at once, which is more than nearly any bucket has.
const WINDOW: usize = 8;

/// Maps keys to rows of a table. A key's high bits choose a bucket, and its low 16 are its fingerprint there, so about
/// one unknown key in 20,000 is taken for a known one.
#[derive(Debug, Clone, Serialize, Deserialize)]
#[serde(try_from = "Stored", into = "Stored")]
pub struct Vocabulary {
    /// Where each bucket starts in `fingerprints`, and where the last ends.
    starts: Vec<u32>,
    /// Padded, so that a whole window follows any start.
    fingerprints: Vec<u16>,
}

#[derive(Serialize, Deserialize)]
struct Stored {
    #[serde(with = "serde_bytes")]
    bucket_sizes: Vec<u8>,
    #[serde(with = "serde_bytes")]
    fingerprints: Vec<u8>,
}

fn bucket(key: u64, buckets: usize) -> usize {
    (((key >> 32) * buckets as u64) >> 32) as usize
}

impl Vocabulary {
    /// The vocabulary of `keys`. Rows are not in the order given: ask [`Self::row`] for each.
    #[cfg(feature = "train")]
    pub fn new(keys: &[u64]) -> Self {
        Self::with_buckets(keys, keys.len() / 3 + 1)
    }

    /// More buckets cost more bytes, and turn unknown keys away sooner.
    #[cfg(feature = "train")]
    pub fn with_buckets(keys: &[u64], buckets: usize) -> Self {
        let mut entries: Vec<_> = keys.iter().map(|&key| (bucket(key, buckets), key as u16)).collect();
        entries.sort_unstable();
        entries.dedup();
        Self {
            starts: (0..=buckets).map(|bucket| entries.partition_point(|entry| entry.0 < bucket) as u32).collect(),
            fingerprints: entries.iter().map(|entry| entry.1).chain([0; WINDOW]).collect(),
        }
    }

    pub fn rows(&self) -> usize {
        self.fingerprints.len() - WINDOW
    }

    /// The row of a table that has one more, at its end, for all unknown keys.
    #[inline(always)]
    pub fn row_or_last(&self, key: u64) -> u32 {
        let bucket = bucket(key, self.starts.len() - 1);
        let (mut start, end) = (self.starts[bucket] as usize, self.starts[bucket + 1] as usize);
        loop {
            let window: i16x8 = bytemuck::cast(self.fingerprints[start..][..WINDOW].as_chunks::<WINDOW>().0[0]);
            let hits = window.simd_eq(i16x8::splat(key as i16)).to_bitmask();
            let row = start + (hits | 1 << WINDOW).trailing_zeros() as usize;
            start += WINDOW;
            if (start >= end) | (hits != 0) {
                return std::hint::select_unpredictable(row < end, row, self.rows()) as u32;
            }
        }
    }

    #[inline]
    pub fn row(&self, key: u64) -> Option<usize> {
        Some(self.row_or_last(key) as usize).filter(|&row| row < self.rows())
    }
}

impl Default for Vocabulary {
    fn default() -> Self {
        Self { starts: vec![0, 0], fingerprints: vec![0; WINDOW] }
    }
}

impl TryFrom<Stored> for Vocabulary {
    type Error = &'static str;

    fn try_from(stored: Stored) -> Result<Self, Self::Error> {
        let mut starts = vec![0u32];
        let mut rows = 0u32;
        starts.extend(stored.bucket_sizes.iter().map(|&size| {
            rows = rows.saturating_add(size.into());
            rows
        }));
        let mut fingerprints: Vec<_> =
            stored.fingerprints.as_chunks().0.iter().map(|&pair| u16::from_le_bytes(pair)).collect();
        let fits = starts.len() > 1 && rows as usize == fingerprints.len();
        fingerprints.extend([0; WINDOW]);
        match fits {
            true => Ok(Self { starts, fingerprints }),
            false => Err("a vocabulary's buckets do not match its entries"),
        }
    }
}

impl From<Vocabulary> for Stored {
    fn from(vocabulary: Vocabulary) -> Self {
        Self {
            bucket_sizes: vocabulary.starts.windows(2).map(|pair| (pair[1] - pair[0]) as u8).collect(),
            fingerprints: vocabulary.fingerprints[..vocabulary.rows()]
                .iter()
                .flat_map(|fingerprint| fingerprint.to_le_bytes())
                .collect(),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::{Stored, Vocabulary};

    #[test]
    fn a_key_is_found_in_its_own_bucket_only_however_full_that_is() {
        let fingerprints = (1..=23u16).flat_map(u16::to_le_bytes).collect();
        let vocabulary = Vocabulary::try_from(Stored { bucket_sizes: vec![3, 0, 20, 0], fingerprints }).unwrap();
        for (bucket, rows) in [0..3, 3..3, 3..23, 23..23].into_iter().enumerate() {
            for fingerprint in 0..30usize {
                let expected = fingerprint.checked_sub(1).filter(|row| rows.contains(row));
                assert_eq!(vocabulary.row((bucket as u64) << 62 | fingerprint as u64), expected);
            }
        }
    }
}
