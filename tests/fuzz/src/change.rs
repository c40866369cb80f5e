//! Changes to an input. Most put an extreme number in the place of another, which flipping bits seldom does.

use fastrand::Rng;

const DECIMALS: &str = "0 -1 0.0001 1e-40 255 256 1000 65535 65536 1000000 29999999 30000000 33554432 2147483647 \
    -2147483648 4294967295 9223372036854775807 -9223372036854775808 3e38 1e308 nan inf";

/// Makes one change to `bytes`.
pub fn change(bytes: &mut Vec<u8>, seed: u64) {
    let rng = &mut Rng::with_seed(seed);
    if bytes.is_empty() {
        return bytes.push(rng.u8(..));
    }
    let at = rng.usize(..bytes.len());
    let end_of = |from: usize, goes_on: fn(&u8) -> bool| {
        from + bytes[from..].iter().take_while(|byte| goes_on(byte)).count()
    };
    let digit = end_of(at, |byte| !byte.is_ascii_digit());
    let is_text = bytes.iter().take(64).all(|&byte| byte >= b'\t');
    let extreme =
        (u64::MAX >> [0, 1, 2, 14, 32, 33, 48, rng.u8(..64)][rng.usize(..8)]).saturating_sub(rng.u64(..2));
    let float = [f64::NAN, f64::INFINITY, 3e38, -3e38, 1e-40, f64::MAX][rng.usize(..6)];
    let (old, new): (_, Vec<u8>) = match rng.u8(..10) {
        0 => (at..at + 1, vec![bytes[at] ^ 1 << rng.u8(..8)]),
        1 => (at..at + 1, vec![rng.u8(..)]),
        2 => (at..at + rng.usize(1..9), Vec::new()),
        _ if is_text => {
            let decimals: Vec<_> = DECIMALS.split(' ').collect();
            (
                digit..end_of(digit, |byte| byte.is_ascii_digit() || *byte == b'.'),
                rng.choice(decimals).unwrap().into(),
            )
        }
        3 => (at..at + 4, (extreme as u32).to_be_bytes().into()),
        4 => (at..at + 4, (extreme as u32).to_le_bytes().into()),
        5 => (at..at + 4, (float as f32).to_le_bytes().into()),
        6 => (at..at + 8, float.to_le_bytes().into()),
        _ => (at..end_of(at, |&byte| byte >= 0x80) + 1, varint(extreme)),
    };
    bytes.splice(old.start..old.end.min(bytes.len()), new);
}

/// Seven bits a byte, the low ones first.
fn varint(value: u64) -> Vec<u8> {
    match value {
        ..0x80 => vec![value as u8],
        _ => [vec![value as u8 | 0x80], varint(value >> 7)].concat(),
    }
}
