//! Text that is cheap to build and to pass round.

use std::borrow::Borrow;
use std::fmt;
use std::ops::{Add, Deref};

/// A string behind one pointer, built with `+`.
///
/// Wasm passes and returns one word in a register and anything larger through memory. So each use of this is a fraction
/// of the code of a `String` and of `format!`.
///
/// ```
/// use pencil_games::game::text::Text;
///
/// assert_eq!(Text::from("use 1 to ") + 10 + '.', "use 1 to 10.");
/// ```
#[derive(Eq)]
#[expect(clippy::box_collection, reason = "the box is what makes it one word")]
pub struct Text(Box<String>);

impl Text {
    #[inline(never)]
    pub fn push(&mut self, character: char) {
        self.0.push(character);
    }

    #[inline(never)]
    pub fn push_str(&mut self, text: &str) {
        self.0.push_str(text);
    }

    /// Leaves it empty.
    #[inline(never)]
    pub fn take(&mut self) -> Self {
        std::mem::take(self)
    }

    /// This text and then `number` in hexadecimal, with at least so many `digits`. `ten` is `b'a'` or `b'A'`.
    pub fn with_hex(self, number: u32, digits: usize, ten: u8) -> Self {
        if number == 0 && digits == 0 {
            return self;
        }
        let last = number as u8 & 15;
        self.with_hex(number >> 4, digits.saturating_sub(1), ten)
            + char::from(if last < 10 { b'0' + last } else { ten + last - 10 })
    }
}

impl Default for Text {
    #[inline(never)]
    fn default() -> Self {
        String::new().into()
    }
}

impl Clone for Text {
    #[inline(never)]
    fn clone(&self) -> Self {
        Self::from(&**self)
    }
}

impl From<String> for Text {
    #[inline(never)]
    fn from(text: String) -> Self {
        Self(Box::new(text))
    }
}

impl From<&str> for Text {
    #[inline(never)]
    fn from(text: &str) -> Self {
        Self::default() + text
    }
}

impl From<usize> for Text {
    #[inline(never)]
    fn from(number: usize) -> Self {
        Self::default() + number
    }
}

impl From<Text> for String {
    fn from(text: Text) -> Self {
        *text.0
    }
}

impl Add<&str> for Text {
    type Output = Self;

    #[inline(never)]
    fn add(mut self, text: &str) -> Self {
        self.push_str(text);
        self
    }
}

impl Add<&Self> for Text {
    type Output = Self;

    #[inline(never)]
    fn add(self, text: &Self) -> Self {
        self + &**text
    }
}

impl Add for Text {
    type Output = Self;

    #[inline(never)]
    fn add(self, text: Self) -> Self {
        self + &*text
    }
}

impl Add<char> for Text {
    type Output = Self;

    #[inline(never)]
    fn add(mut self, character: char) -> Self {
        self.push(character);
        self
    }
}

impl Add<usize> for Text {
    type Output = Self;

    #[inline(never)]
    fn add(self, number: usize) -> Self {
        let tens = if number < 10 { self } else { self + number / 10 };
        tens + char::from(b'0' + (number % 10) as u8)
    }
}

impl Deref for Text {
    type Target = str;

    fn deref(&self) -> &str {
        &self.0
    }
}

impl Borrow<str> for Text {
    fn borrow(&self) -> &str {
        self
    }
}

impl PartialEq for Text {
    #[inline(never)]
    fn eq(&self, other: &Self) -> bool {
        *self == &**other
    }
}

impl PartialEq<&str> for Text {
    #[inline(always)]
    fn eq(&self, other: &&str) -> bool {
        super::names::is_same(self, other)
    }
}

/// The shell sees a plain string.
#[cfg(feature = "types")]
impl ts_rs::TS for Text {
    type WithoutGenerics = Self;
    type OptionInnerType = Self;

    fn name(config: &ts_rs::Config) -> String {
        String::name(config)
    }

    fn inline(config: &ts_rs::Config) -> String {
        String::inline(config)
    }
}

impl fmt::Display for Text {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(self)
    }
}

impl fmt::Debug for Text {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        fmt::Debug::fmt(&**self, formatter)
    }
}
