//! Remembers the bounds that have been proven on each graph.
//!
//! Wasm memory never shrinks and a step must be short, so the table grows by linear hashing: one small segment at a
//! time, each taking half the entries of an older one. Segments are all one size, so the next search reuses them.

use super::Bounds;

/// ```text
/// 63            16 15    12 11     6 5      0
/// | part of key   | effort | lower  | upper  |
/// ```
///
/// A bound is the number of boxes that the player to move gets. The effort grows with the logarithm of the nodes that
/// the proof took, and is 0 only in an empty entry.
#[derive(Clone, Copy)]
struct Entry(u64);

impl Entry {
    const EMPTY: Self = Self(0);

    fn new(tag: u64, boxes: i32, bounds: Bounds, effort: u64) -> Self {
        let share = |margin: i32| (margin + boxes) as u64 / 2;
        Self(tag << 16 | effort << 12 | share(bounds.lower) << 6 | share(bounds.upper))
    }

    fn tag(self) -> u64 {
        self.0 >> 16
    }

    fn effort(self) -> u64 {
        self.0 >> 12 & 15
    }

    fn bounds(self, boxes: i32) -> Bounds {
        let margin = |share: u64| 2 * (share & 63) as i32 - boxes;
        Bounds { lower: margin(self.0 >> 6), upper: margin(self.0) }
    }
}

/// Aligned so that a probe reads one cache line.
#[derive(Clone, Copy)]
#[repr(align(32))]
struct Bucket([Entry; 4]);

const BUCKETS: usize = 4096;
const SEGMENT_BYTES: usize = BUCKETS * size_of::<Bucket>();

/// The low bits of a key choose a bucket within a segment. The next 48 are its tag, whose low bits choose the segment.
fn tag(key: u64) -> u64 {
    (key / BUCKETS as u64) & ((1 << 48) - 1)
}

pub struct Table {
    segments: Vec<Vec<Bucket>>,
    /// One less than the first power of two that is at least the number of segments.
    mask: usize,
    most_segments: usize,
    stores: usize,
}

impl Table {
    /// A table that starts at 128 kB and may grow to this size.
    pub fn up_to(megabytes: usize) -> Self {
        let most_segments = megabytes * ((1 << 20) / SEGMENT_BYTES);
        Self { segments: vec![Self::segment()], mask: 0, most_segments, stores: 0 }
    }

    fn segment() -> Vec<Bucket> {
        vec![Bucket([Entry::EMPTY; 4]); BUCKETS]
    }

    fn place(&self, key: u64) -> (usize, usize) {
        let segment = tag(key) as usize & self.mask;
        let unsplit = segment & self.mask >> 1;
        (if segment < self.segments.len() { segment } else { unsplit }, key as usize % BUCKETS)
    }

    /// What is known of the graph with this key and this many boxes.
    pub fn get(&self, key: u64, boxes: i32) -> Bounds {
        let (segment, bucket) = self.place(key);
        let found = self.segments[segment][bucket].0.iter().find(|entry| entry.tag() == tag(key));
        found.map_or(Bounds::within(boxes), |entry| entry.bounds(boxes))
    }

    /// Stores bounds that took `nodes` to prove, in place of the graph's old entry or else the cheapest to redo.
    pub fn put(&mut self, key: u64, boxes: i32, bounds: Bounds, nodes: u64) {
        let (segment, bucket) = self.place(key);
        let entries = &mut self.segments[segment][bucket].0;
        let mut effort = u64::from((nodes | 1).ilog2() / 2 + 1).min(15);
        let mut slot = 0;
        for (index, entry) in entries.iter().enumerate() {
            if entry.tag() == tag(key) {
                (slot, effort) = (index, effort.max(entry.effort()));
                break;
            }
            if entry.effort() < entries[slot].effort() {
                slot = index;
            }
        }
        entries[slot] = Entry::new(tag(key), boxes, bounds, effort);
        self.stores += 1;
        // At one and a half entries a bucket, few buckets overflow.
        if self.stores >= BUCKETS * 3 / 2 && self.segments.len() < self.most_segments {
            self.stores = 0;
            self.grow();
        }
    }

    fn grow(&mut self) {
        let number = self.segments.len();
        self.mask = (number + 1).next_power_of_two() - 1;
        let mut segment = Self::segment();
        for (old, new) in self.segments[number & self.mask >> 1].iter_mut().zip(&mut segment) {
            for (old, new) in old.0.iter_mut().zip(&mut new.0) {
                let moves = old.tag() as usize & self.mask == number;
                (*old, *new) = if moves { (Entry::EMPTY, *old) } else { (*old, Entry::EMPTY) };
            }
        }
        self.segments.push(segment);
    }
}
