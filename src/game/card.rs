//! Cards, and the arithmetic that links them. Everything but the certificate checker gets its links from here.

/// A card is its number, from 1 up.
pub type Card = u32;

/// Whether one of two different cards divides the other.
pub(super) fn are_linked(a: Card, b: Card) -> bool {
    a.max(b).is_multiple_of(a.min(b))
}

/// The cards above `card` that it divides, up to `highest`, ascending.
#[inline]
pub(super) fn multiples(card: Card, highest: Card) -> impl DoubleEndedIterator<Item = Card> {
    (2..highest / card + 1).map(move |factor| factor * card)
}

pub fn is_prime(number: Card) -> bool {
    number > 1 && (2..=number.isqrt()).all(|divisor| !number.is_multiple_of(divisor))
}
