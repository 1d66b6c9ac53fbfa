//! An element as it is now, which decides where it saves.

use super::store::Address;
use crate::play::attributes::Attributes;

#[derive(Debug)]
pub struct Situation {
    pub attributes: Attributes,
    /// The key that a reload would read.
    pub key: String,
    /// The page's path and the element's `id`.
    pub page: String,
    /// The local date, as the number yyyymmdd.
    pub today: u32,
}

impl Situation {
    /// Where a reload would save.
    pub fn address(&self) -> Option<Address> {
        self.attributes.saves().then(|| Address {
            area: self.attributes.storage,
            key: self.key.clone(),
            name: self.attributes.storage_key.clone(),
            page: self.page.clone(),
        })
    }
}
