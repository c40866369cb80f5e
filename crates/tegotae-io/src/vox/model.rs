//! A model's voxels, as MagicaVoxel lists them or as Teardown compresses them.

use std::io::Read;

use flate2::bufread::ZlibDecoder;

use crate::bytes::Bytes;
use crate::error::{Fault, Result};

pub(super) struct Model<'a> {
    pub(super) size: [u32; 3],
    voxels: Voxels<'a>,
}

enum Voxels<'a> {
    /// x, y, z and colour index.
    Listed(&'a [[u8; 4]]),
    /// The colour index of every cell: along x, then y, then z.
    Dense(Vec<u8>),
}

impl<'a> Model<'a> {
    pub(super) fn listed(size: [u32; 3], voxels: &'a [[u8; 4]]) -> Self {
        Self { size, voxels: Voxels::Listed(voxels) }
    }

    /// Reads a `TDCZ` chunk: three sides, and a zlib stream of a byte for each cell. `reserve` is asked for that many
    /// bytes before any is expanded.
    pub(super) fn teardown(mut bytes: Bytes, reserve: impl FnOnce(u64) -> Result<()>) -> Result<Self> {
        let size = [bytes.u32_le()?, bytes.u32_le()?, bytes.u32_le()?];
        let volume = size.iter().fold(1, |cells: u64, &side| cells.saturating_mul(side.into()));
        reserve(volume)?;
        // Teardown leaves its streams unfinished, with no checksum, so this reads no further than the last cell.
        let mut cells = Vec::new();
        let outcome = ZlibDecoder::new(bytes.0).take(volume).read_to_end(&mut cells);
        if (cells.len() as u64) < volume {
            let cause = outcome.map_or_else(|error| error.to_string(), |_| "it ends early".into());
            return Err(Fault::damaged(format!("a Teardown model has bad compressed data ({cause})")));
        }
        Ok(Self { size, voxels: Voxels::Dense(cells) })
    }

    /// How many voxels it stores, empty ones included.
    pub(super) fn stored(&self) -> u64 {
        match &self.voxels {
            Voxels::Listed(voxels) => voxels.len() as u64,
            Voxels::Dense(cells) => cells.len() as u64,
        }
    }

    /// Visits the place and colour index of each voxel. Colour 0 is empty space, and is passed over.
    pub(super) fn for_each(&self, mut visit: impl FnMut([i64; 3], u8) -> Result<()>) -> Result<()> {
        let [width, depth, _] = self.size.map(i64::from);
        match &self.voxels {
            Voxels::Listed(voxels) => voxels
                .iter()
                .filter(|voxel| voxel[3] != 0)
                .try_for_each(|&[x, y, z, index]| visit([x, y, z].map(i64::from), index)),
            Voxels::Dense(cells) => (0..)
                .zip(cells)
                .filter(|&(_, &index)| index != 0)
                .try_for_each(|(n, &index)| visit([n % width, n / width % depth, n / width / depth], index)),
        }
    }
}
