//! A list with room for an item for each move of any match.

use std::fmt;
use std::ops::{Deref, DerefMut};

/// At most 255 items, held in place: whatever holds one can be `Copy`, and needs no code to clone or to drop it.
///
/// ```
/// use pencil_games::game::{Move, list::ShortList};
///
/// let mut moves = ShortList::default();
/// moves.push(Move(4));
/// assert_eq!(*moves, [Move(4)]);
/// ```
#[derive(Clone, Copy)]
pub struct ShortList<T> {
    length: u8,
    /// Any `u8` is an index of it, so no use needs a check.
    items: [T; 256],
}

impl<T> ShortList<T> {
    /// A list that is full stays as it is.
    pub fn push(&mut self, item: T) {
        self.items[usize::from(self.length)] = item;
        self.length = self.length.saturating_add(1);
    }

    pub fn truncate(&mut self, length: usize) {
        self.length = length.min(self.length.into()) as u8;
    }
}

impl<T: Copy + Default> Default for ShortList<T> {
    fn default() -> Self {
        Self { length: 0, items: [T::default(); 256] }
    }
}

impl<T> Deref for ShortList<T> {
    type Target = [T];

    fn deref(&self) -> &[T] {
        &self.items[..self.length.into()]
    }
}

impl<T> DerefMut for ShortList<T> {
    fn deref_mut(&mut self) -> &mut [T] {
        &mut self.items[..self.length.into()]
    }
}

impl<T: PartialEq> PartialEq for ShortList<T> {
    fn eq(&self, other: &Self) -> bool {
        **self == **other
    }
}

impl<T: Eq> Eq for ShortList<T> {}

impl<T: fmt::Debug> fmt::Debug for ShortList<T> {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        (**self).fmt(formatter)
    }
}
