//! The grid's sort in two stages, for groups that outgrow the cache or are shared among threads.
//!
//! The table of buckets is cut into bands. First each chunk of the group is sorted by band, then each
//! band collects its shapes from all chunks. Both stages are stable, so the slots are those of one sort.

use super::Ball;
use super::columns::{ColumnSpace, ColumnsMut};
use super::grid::{Folding, sizes_to_starts};
use super::kernel::Kernel;
use super::simd::{Job, Simd};
use super::tiers::Group;
use super::workers::Workers;

const BANDS: usize = 64;
const CHUNK: usize = 1 << 13;

/// The storage, kept between searches.
#[derive(Clone, Default)]
pub(super) struct Bands {
    /// For each shape: its bucket, its index, and the bits of its radius and centre.
    records: Vec<u32>,
    /// For each chunk, where the records of each band start, and where the last ends.
    edges: Vec<[u32; BANDS + 1]>,
}

const fn record_len<B: Ball>() -> usize {
    3 + B::AXES
}

impl Bands {
    /// Fills `columns`, and `ends` with the slot after each bucket.
    pub(super) fn sort<B: Ball>(
        &mut self,
        (simd, workers): (Simd, Workers),
        group: Group<'_, B>,
        folding: Folding,
        columns: &mut ColumnSpace,
        ends: &mut [u32],
    ) {
        let (count, band_len, width) = (group.len(), ends.len() / BANDS, record_len::<B>());
        self.records.resize(count * width, 0);
        self.edges.resize(count.div_ceil(CHUNK), [0; _]);
        let chunks = self.records.chunks_mut(CHUNK * width).zip(&mut self.edges).enumerate();
        workers.each(count, chunks, |(nth, (records, edges))| {
            simd.run(SortChunk { group, first: nth * CHUNK, folding, band_len, records, edges });
        });

        let (mut rest, mut first_slot) = (columns.resize::<B>(count), 0);
        let bands = ends.chunks_mut(band_len).enumerate().map(|(band, ends)| {
            let size: u32 = self.edges.iter().map(|edges| edges[band + 1] - edges[band]).sum();
            first_slot += size;
            (band, ends, first_slot - size, rest.split_off(size as usize))
        });
        workers.each(count, bands, |(band, ends, first_slot, columns)| {
            self.sort_band::<B>(band, ends, first_slot, columns);
        });
    }

    fn sort_band<B: Ball>(
        &self,
        band: usize,
        next: &mut [u32],
        first_slot: u32,
        mut columns: ColumnsMut<'_>,
    ) {
        let (width, last) = (record_len::<B>(), next.len() - 1);
        let shares =
            self.records.chunks(CHUNK * width).zip(&self.edges).map(|(records, edges)| {
                &records[edges[band] as usize * width..edges[band + 1] as usize * width]
            });
        next.fill(0);
        for share in shares.clone() {
            for record in share.chunks_exact(record_len::<B>()) {
                next[record[0] as usize & last] += 1;
            }
        }
        sizes_to_starts(next, first_slot);
        for share in shares {
            for record in share.chunks_exact(record_len::<B>()) {
                let slot = &mut next[record[0] as usize & last];
                let center = [record[3], record[4], record[2 + B::AXES]].map(f32::from_bits);
                let ball = B::from_parts(center, f32::from_bits(record[2]));
                columns.set((*slot - first_slot) as usize, ball, record[1]);
                *slot += 1;
            }
        }
    }
}

struct SortChunk<'a, B> {
    group: Group<'a, B>,
    first: usize,
    folding: Folding,
    band_len: usize,
    records: &'a mut [u32],
    edges: &'a mut [u32; BANDS + 1],
}

impl<B: Ball> Job for SortChunk<'_, B> {
    type Output = ();

    #[inline(always)]
    fn run(self, _: impl Kernel) {
        let Self { group, first, folding, band_len, records, edges } = self;
        let (width, shift) = (record_len::<B>(), band_len.trailing_zeros());
        let band = |bucket: u32| (bucket >> shift) as usize % BANDS;
        let buckets = &mut [0; CHUNK][..records.len() / width];
        folding.buckets_of(group, first, buckets);
        let mut next = [0; BANDS];
        for &bucket in &*buckets {
            next[band(bucket)] += 1;
        }
        sizes_to_starts(&mut next, 0);
        for (nth, &bucket) in (first..).zip(&*buckets) {
            let (id, place) = (group.id(nth), &mut next[band(bucket)]);
            let (center, radius) = group.balls[id as usize].to_parts();
            let [x, y, z] = center.map(f32::to_bits);
            records[*place as usize * width..][..width]
                .copy_from_slice(&[bucket, id, radius.to_bits(), x, y, z][..width]);
            *place += 1;
        }
        edges[1..].copy_from_slice(&next);
    }
}
