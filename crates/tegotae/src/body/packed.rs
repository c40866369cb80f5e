//! A body's state in a few dozen bytes, for a network.
//!
//! The stored records of the state are written one after another, with 0 for each value that a body at rest has. Most
//! bytes are then 0. So each eight go as one byte that says which are not, and then those.

use super::{Body, stored_agility};
use crate::stored::StoredError;
use crate::stored::layout::body as layout;

const VERSION: u8 = 1;
/// More than the records can take.
const ROOM: usize = 256;
const DAMAGED: StoredError = StoredError::Damaged { why: "it is not the state of such a body" };

type Records = (layout::Motion, layout::Jump, layout::Jostle, layout::Acrobatics, [f32; 2]);

impl Body {
    /// Adds to `bytes` all of it that a tick can change, to the last bit. That is about 20 bytes for a body at rest, and
    /// 50 for one that runs. Its size, movement and mass are left out.
    ///
    /// ```
    /// use tegotae::body::Body;
    /// use tegotae::voxel::Walker;
    ///
    /// let on_server = Body::new(Walker::default(), [100.5, 64.0, -20.25])?;
    /// let mut packet = Vec::new();
    /// on_server.write_state(&mut packet);
    ///
    /// let mut on_client = Body::new(Walker::default(), [0.0; 3])?;
    /// let rest = on_client.read_state(&packet)?;
    /// assert!(on_client == on_server && rest.is_empty());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[doc(alias("netcode", "client-side prediction"))]
    pub fn write_state(&self, bytes: &mut Vec<u8>) {
        let mut jump = self.jump_record();
        jump.coyote = self.against_coyote_time(jump.coyote, self.on_ground);
        let acrobatics = stored_agility::acrobatics_record(self.acrobatics);
        let records: Records = (self.motion(), jump, self.jostle_record(), acrobatics, self.inherited);
        let mut plain = [0; ROOM];
        let written = postcard::to_slice(&records, &mut plain).map(drop);
        debug_assert!(written.is_ok(), "the records fit");
        let groups = plain.as_chunks::<8>().0;
        let count = groups.iter().rposition(|group| *group != [0; 8]).map_or(0, |last| last + 1);
        bytes.extend([VERSION, count as u8]);
        for group in &groups[..count] {
            bytes.push(group.iter().rev().fold(0, |mask, &byte| mask << 1 | u8::from(byte != 0)));
            bytes.extend(group.iter().filter(|&&byte| byte != 0));
        }
    }

    /// Takes the state that [`write_state`](Self::write_state) gave of a body with the same size and movement, and
    /// returns the bytes after it. From the same controls and blocks, the two then move alike.
    ///
    /// # Errors
    /// The bytes are cut short, are from a later release, or hold a state that no body can have. There is no checksum.
    pub fn read_state<'a>(&mut self, mut bytes: &'a [u8]) -> Result<&'a [u8], StoredError> {
        let mut next = || bytes.split_off_first().copied().ok_or(StoredError::CutShort);
        match next()? {
            0 => return Err(DAMAGED),
            VERSION => {}
            version => return Err(StoredError::NewerFormat { version: version.into() }),
        }
        let mut plain = [0; ROOM];
        for group in plain.as_chunks_mut::<8>().0.get_mut(..next()?.into()).ok_or(DAMAGED)? {
            let mask = next()?;
            for nth in (0..8).filter(|nth| mask >> nth & 1 != 0) {
                group[nth] = next()?;
            }
        }
        let records = postcard::from_bytes(&plain).map_err(|_| DAMAGED)?;
        *self = self.clone().with_records(records).ok_or(DAMAGED)?;
        Ok(bytes)
    }

    fn with_records(mut self, (motion, mut jump, jostle, acrobatics, inherited): Records) -> Option<Body> {
        jump.coyote = self.against_coyote_time(jump.coyote, motion.on_ground);
        self.take_motion(motion)?;
        self.take_jump_record(jump)?;
        self.take_jostle(jostle)?;
        self.take_inherited(inherited)?;
        self.acrobatics = stored_agility::acrobatics_of(acrobatics)?;
        self.is_in_its_plane().then_some(self)
    }

    /// On the ground a body has all of its coyote time, which this turns into 0, and back.
    fn against_coyote_time(&self, seconds: f64, on_ground: bool) -> f64 {
        let usual = if on_ground { self.movement.coyote_time } else { 0.0 };
        f64::from_bits(seconds.to_bits() ^ usual.to_bits())
    }
}
