//! The frames that a replay file is made of. A length has a checksum of its own, which tells damage from a cut.

use std::io::Read;

use flate2::Crc;

use super::ReplayError;

/// The most that a frame holds, packed or not.
pub(super) const MOST_BYTES: u32 = 1 << 29;

pub(super) fn checksum(bytes: &[u8]) -> [u8; 4] {
    let mut crc = Crc::new();
    crc.update(bytes);
    crc.sum().to_le_bytes()
}

/// Appends `bytes` and their checksum.
pub(super) fn write_checked(file: &mut Vec<u8>, bytes: &[u8]) {
    file.extend(bytes);
    file.extend(checksum(bytes));
}

pub(super) fn write(file: &mut Vec<u8>, payload: &[u8]) {
    write_checked(file, &(payload.len() as u32).to_le_bytes());
    write_checked(file, payload);
}

/// Up to `length` bytes. Memory grows with what is there, not with what was promised.
pub(super) fn take(file: &mut impl Read, length: u32) -> Result<Vec<u8>, ReplayError> {
    let mut bytes = Vec::new();
    file.take(length.into()).read_to_end(&mut bytes).map_err(|cause| ReplayError::Read(cause.to_string()))?;
    Ok(bytes)
}

/// `None` if the file ends first.
pub(super) fn read_checked(file: &mut impl Read, length: u32) -> Result<Option<Vec<u8>>, ReplayError> {
    let (bytes, sum) = (take(file, length)?, take(file, 4)?);
    match sum.len() {
        4 if sum == checksum(&bytes) => Ok(Some(bytes)),
        4 => Err(ReplayError::Damaged("a checksum is wrong")),
        _ => Ok(None),
    }
}

/// `None` if the file ends first.
pub(super) fn read(file: &mut impl Read) -> Result<Option<Vec<u8>>, ReplayError> {
    let Some(&[a, b, c, d]) = read_checked(file, 4)?.as_deref() else { return Ok(None) };
    match u32::from_le_bytes([a, b, c, d]) {
        length @ ..=MOST_BYTES => read_checked(file, length),
        _ => Err(ReplayError::TooLarge),
    }
}
