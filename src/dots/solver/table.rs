//! The transposition table, which remembers the bounds that have been proven on each graph.
//!
//! Wasm memory never shrinks and a step must be short, so the table grows by linear hashing: one small segment at a
//! time, each taking half the entries of an older one. Segments are all one size, so the next search reuses them.

use super::bounds::Bounds;

/// ```text
/// 63          16 15    12 11    6 5      0
/// | part of key | effort | mover | other |
/// ```
///
/// The bounds are kept as the number of boxes that each player is sure of, so an empty entry claims nothing. The effort
/// grows with the logarithm of the nodes that the proof took.
#[derive(Clone, Copy)]
struct Entry(u64);

impl Entry {
    const EMPTY: Self = Self(0);

    fn new(tag: u64, boxes: i32, bounds: Bounds, effort: u64) -> Self {
        let share = |margin: i32| (margin + boxes) as u64 / 2;
        Self(tag << 16 | effort << 12 | share(bounds.lower) << 6 | share(-bounds.upper))
    }

    fn tag(self) -> u64 {
        self.0 >> 16
    }

    /// The entry if it has this tag, or else 0. It has no branch, as which entry matches cannot be predicted.
    #[inline(always)]
    fn bits_if(self, tag: u64) -> u64 {
        self.0 & u64::from(self.tag() == tag).wrapping_neg()
    }

    fn effort(self) -> u64 {
        self.0 >> 12 & 15
    }

    fn bounds(self, boxes: i32) -> Bounds {
        let margin = |share: u64| 2 * (share & 63) as i32 - boxes;
        Bounds { lower: margin(self.0 >> 6), upper: -margin(self.0) }
    }
}

/// Aligned so that a probe reads one cache line.
#[derive(Clone, Copy)]
#[repr(align(32))]
struct Bucket([Entry; 4]);

pub struct TranspositionTable {
    segments: Vec<Vec<Bucket>>,
    /// So many low bits of a key choose a bucket within a segment. The next 48 are its tag, whose own low bits choose
    /// the segment.
    bucket_bits: u32,
    /// One less than the first power of two that is at least the number of segments.
    mask: usize,
    most_segments: usize,
    stores: usize,
}

impl TranspositionTable {
    /// A table that may grow to this size. Up to 64 MB, it starts at 128 kB.
    pub fn up_to(megabytes: usize) -> Self {
        // The more graphs a table holds, the more of each key it needs to tell them apart.
        let bucket_bits = if megabytes <= 64 { 12 } else { 16 };
        let most_segments = (megabytes * ((1 << 20) / size_of::<Bucket>())) >> bucket_bits;
        let mut table = Self { segments: Vec::new(), bucket_bits, mask: 0, most_segments, stores: 0 };
        table.segments.push(table.segment());
        table
    }

    fn segment(&self) -> Vec<Bucket> {
        vec![Bucket([Entry::EMPTY; 4]); 1 << self.bucket_bits]
    }

    /// A key's segment, bucket and tag.
    #[inline(always)]
    fn place(&self, key: u64) -> (usize, usize, u64) {
        let tag = key >> self.bucket_bits & ((1 << 48) - 1);
        let segment = tag as usize & self.mask;
        // A segment that has yet to be made is still part of the one with its top bit clear.
        let segment = segment & self.mask >> u32::from(segment >= self.segments.len());
        (segment, key as usize & ((1 << self.bucket_bits) - 1), tag)
    }

    /// What is known of the graph with this key and this many boxes.
    #[inline(always)]
    pub fn get(&self, key: u64, boxes: i32) -> Bounds {
        let (segment, bucket, tag) = self.place(key);
        let [a, b, c, d] = self.segments[segment][bucket].0;
        Entry(a.bits_if(tag) | b.bits_if(tag) | c.bits_if(tag) | d.bits_if(tag)).bounds(boxes)
    }

    /// Stores bounds that took `nodes` to prove, in place of the graph's old entry or else the cheapest to redo.
    pub fn put(&mut self, key: u64, boxes: i32, bounds: Bounds, nodes: u64) {
        let (segment, bucket, tag) = self.place(key);
        let entries = &mut self.segments[segment][bucket].0;
        let mut effort = u64::from((nodes | 1).ilog2() / 2 + 1).min(15);
        let mut slot = 0;
        for (index, entry) in entries.iter().enumerate() {
            if entry.tag() == tag {
                (slot, effort) = (index, effort.max(entry.effort()));
                break;
            }
            if entry.effort() < entries[slot].effort() {
                slot = index;
            }
        }
        entries[slot] = Entry::new(tag, boxes, bounds, effort);
        self.stores += 1;
        // At one and a half entries a bucket, few buckets overflow.
        if self.stores >= 3 << (self.bucket_bits - 1) && self.segments.len() < self.most_segments {
            self.stores = 0;
            self.grow();
        }
    }

    fn grow(&mut self) {
        let number = self.segments.len();
        self.mask = (number + 1).next_power_of_two() - 1;
        let mut segment = self.segment();
        for (old, new) in self.segments[number & self.mask >> 1].iter_mut().zip(&mut segment) {
            for (old, new) in old.0.iter_mut().zip(&mut new.0) {
                let moves = old.tag() as usize & self.mask == number;
                (*old, *new) = if moves { (Entry::EMPTY, *old) } else { (*old, Entry::EMPTY) };
            }
        }
        self.segments.push(segment);
    }
}
