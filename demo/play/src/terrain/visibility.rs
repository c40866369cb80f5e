//! Which chunks can be seen from near the hero or from the sky. The caves deep under a hill can't.

use std::collections::{HashMap, HashSet};

use macroquad::math::{IVec3, ivec3};
use tegotae::voxel::{BlockStorage, World};

use super::looks::Looks;
use super::{CHUNK, SIDES, cells_in, chunk_of, distance};

/// The peephole may show anything within this many blocks of the hero.
const ALWAYS: f32 = 12.0;
/// The answer is worked out anew when the hero enters another cube of this many cells a side.
const STRIDE: i32 = 4;
const ALL_SIDES: u8 = 0b11_1111;
const TOP: usize = 3;

#[derive(Debug)]
pub(super) struct Visibility {
    /// The chunks that may hold blocks.
    filled: HashSet<IVec3>,
    /// For each side of a chunk, the sides that open cells join it to, a bit each.
    passages: HashMap<IVec3, [u8; 6]>,
    /// What `seen` answers.
    asked: Option<(IVec3, i32)>,
    seen: Vec<IVec3>,
}

impl Visibility {
    pub(super) fn new(world: &World) -> Visibility {
        let filled = world.chunk_positions().map(IVec3::from).collect();
        Visibility { filled, passages: HashMap::new(), asked: None, seen: Vec::new() }
    }

    pub(super) fn touch(&mut self, chunk: IVec3) {
        self.filled.insert(chunk);
        self.passages.remove(&chunk);
        self.asked = None;
    }

    /// Nearest first.
    pub(super) fn chunks(&mut self, world: &World, looks: &Looks, near: IVec3, range: f32) -> &[IVec3] {
        let asked = (near.div_euclid(IVec3::splat(STRIDE)), range.ceil() as i32);
        if self.asked.replace(asked) != Some(asked) {
            self.search(world, looks, asked.0 * STRIDE + STRIDE / 2, asked.1 + STRIDE);
        }
        &self.seen
    }

    /// Spreads through open cells from the hero and from above, only downward or away from the hero, as sight does.
    fn search(&mut self, world: &World, looks: &Looks, near: IVec3, range: i32) {
        let (home, levels) = (chunk_of(near), world.levels());
        let (mut min, mut max) = (chunk_of(near - range), chunk_of(near + range));
        // One layer of air lets sight pass over and under the world.
        min.y = min.y.max((levels.start() >> 4) - 1);
        max.y = max.y.min((levels.end() >> 4) + 1);
        let is_near = |chunk: IVec3| distance(chunk, near) <= ALWAYS;
        let in_range = |chunk: IVec3| distance(chunk, near) <= range as f32;

        let mut todo: Vec<_> = cells_in(ivec3(min.x, max.y, min.z), max).map(|chunk| (chunk, TOP)).collect();
        todo.retain(|(chunk, _)| in_range(chunk.with_y(home.y)));
        todo.extend((0..6).map(|side| (home, side)));
        let mut entered: HashMap<IVec3, u8> = HashMap::new();
        while let Some((chunk, by)) = todo.pop() {
            let sides = entered.entry(chunk).or_default();
            if *sides & 1 << by != 0 {
                continue;
            }
            *sides |= 1 << by;
            let exits = match chunk != home && self.filled.contains(&chunk) && in_range(chunk) {
                true => self.passages.entry(chunk).or_insert_with(|| passages(world, looks, chunk))[by],
                false if chunk.y < home.y && !in_range(chunk) => 0,
                false => ALL_SIDES,
            };
            for (side, &step) in SIDES.iter().enumerate().filter(|(side, _)| exits & 1 << side != 0) {
                let next = chunk + step;
                let onward = step.y < 0 || (chunk - home).dot(step) >= 0;
                if onward && next.cmpge(min).all() && next.cmple(max).all() && in_range(next.with_y(home.y)) {
                    todo.push((next, side ^ 1));
                }
            }
        }
        self.seen = entered.into_keys().filter(|&chunk| !is_near(chunk) && in_range(chunk)).collect();
        self.seen.extend(cells_in(home - 1, home + 1).filter(|&chunk| is_near(chunk)));
        self.seen.retain(|chunk| self.filled.contains(chunk));
        self.seen
            .sort_by_key(|&chunk| ((chunk * CHUNK + CHUNK / 2 - near).length_squared(), chunk.to_array()));
        self.passages.retain(|&chunk, _| distance(chunk, near) <= (range + 2 * CHUNK) as f32);
    }
}

fn passages(world: &World, looks: &Looks, chunk: IVec3) -> [u8; 6] {
    let index = |cell: IVec3| ((cell.y * CHUNK + cell.z) * CHUNK + cell.x) as usize;
    let cells = || cells_in(IVec3::ZERO, IVec3::splat(CHUNK - 1));
    let mut open: Vec<bool> = cells().map(|cell| !looks.at(world, chunk * CHUNK + cell).opaque).collect();
    let (mut passages, mut todo) = ([0; 6], Vec::new());
    for start in cells() {
        if !std::mem::take(&mut open[index(start)]) {
            continue;
        }
        let mut reached = 0;
        todo.push(start);
        while let Some(cell) = todo.pop() {
            for (side, &step) in SIDES.iter().enumerate() {
                let next = cell + step;
                if !(0..CHUNK).contains(&next[side / 2]) {
                    reached |= 1 << side;
                } else if std::mem::take(&mut open[index(next)]) {
                    todo.push(next);
                }
            }
        }
        (0..6).filter(|side| reached & 1 << side != 0).for_each(|side| passages[side] |= reached);
    }
    passages
}
