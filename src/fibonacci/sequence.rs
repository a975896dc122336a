//! The Fibonacci numbers themselves.

/// From 0 to 4181.
pub const NUMBERS: [i64; 20] = {
    let mut numbers = [0; 20];
    numbers[1] = 1;
    let mut at = 2;
    while at < numbers.len() {
        numbers[at] = numbers[at - 1] + numbers[at - 2];
        at += 1;
    }
    numbers
};

/// The two numbers that add up to a Fibonacci number from 2 on.
pub fn two_before(number: i64) -> Option<(i64, i64)> {
    NUMBERS[1..].windows(3).find(|three| three[2] == number).map(|three| (three[0], three[1]))
}
