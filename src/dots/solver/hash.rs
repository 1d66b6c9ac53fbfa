//! The mixing step of every key.

/// Spreads each bit over the whole word. No two words give the same result.
pub const fn scramble(bits: u64) -> u64 {
    let bits = (bits ^ bits >> 32).wrapping_mul(0xd6e8_feb8_6659_fd93);
    bits ^ bits >> 29
}
