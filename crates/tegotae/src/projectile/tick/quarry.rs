//! The targets, sorted so that a homing projectile finds one by its id, or the nearest.
//!
//! Each team is a k-d tree that lies in a slice: the entry in the middle splits the rest along their widest axis, and so
//! on in each half. Ties go by place and then by id, so the shape of a tree never shows in an answer.

use std::cmp::Ordering;
use std::ops::Range;

use super::{Roster, Scene};
use crate::float::{max, min};
use crate::projectile::coordinate::Coordinate;
use crate::projectile::vector::{dot, each, minus, to_f64};

/// Up to so many entries are tried one by one.
const LEAF: usize = 8;

#[derive(Clone, Copy, Debug)]
struct Entry<const N: usize> {
    id: u64,
    team: u8,
    middle: [f32; N],
    /// The axis along which it splits a tree, if it does.
    axis: u8,
}

#[derive(Debug, Default)]
pub(super) struct Quarry<const N: usize> {
    by_id: Vec<Entry<N>>,
    trees: Vec<Entry<N>>,
    /// Where each team's tree lies, and the box around it.
    teams: Vec<(Range<usize>, [[f32; N]; 2])>,
}

impl<const N: usize> Quarry<N> {
    pub(super) fn list<T: Coordinate<N>>(
        &mut self,
        roster: &Roster<T::Ball>,
        scene: &Scene<'_, T::Shape, N>,
    ) {
        self.by_id.clear();
        for ((&index, &team), &ball) in roster.indices.iter().zip(&roster.teams).zip(&roster.balls) {
            let (id, middle) = ((scene.hurtbox)(index as usize).id, T::parts_of(ball).0);
            self.by_id.push(Entry { id, team, middle, axis: 0 });
        }
        self.trees.clone_from(&self.by_id);
        self.by_id.sort_unstable_by(|a, b| a.id.cmp(&b.id).then_with(|| by_place(a, b)));
        self.trees.sort_unstable_by_key(|entry| entry.team);
        self.teams.clear();
        for team in self.trees.chunk_by_mut(|a, b| a.team == b.team) {
            let first = self.teams.last().map_or(0, |(before, _)| before.end);
            self.teams.push((first..first + team.len(), box_around(team)));
            arrange(team);
        }
    }

    /// The middle of the target with this id.
    pub(super) fn with_id(&self, id: u64) -> Option<[f32; N]> {
        let entry = self.by_id.get(self.by_id.partition_point(|entry| entry.id < id))?;
        (entry.id == id).then_some(entry.middle)
    }

    /// The middle of the nearest target within `range` that is of another team, and whose id `counts`.
    pub(super) fn nearest(
        &self,
        here: [f64; N],
        team: u8,
        range: f64,
        counts: &impl Fn(u64) -> bool,
    ) -> Option<[f32; N]> {
        let mut hunt = Hunt { here, best: None, least: range * range };
        for (members, corners) in
            self.teams.iter().filter(|(members, _)| self.trees[members.start].team != team)
        {
            let [low, high] = corners.map(to_f64);
            let gaps = each(|i| max(max(low[i] - here[i], here[i] - high[i]), 0.0));
            hunt.search(&self.trees[members.clone()], gaps, counts);
        }
        hunt.best.map(|entry| entry.middle)
    }
}

fn box_around<const N: usize>(entries: &[Entry<N>]) -> [[f32; N]; 2] {
    entries.iter().fold([[f32::MAX; N], [f32::MIN; N]], |[low, high], entry| {
        [each(|i| min(low[i], entry.middle[i])), each(|i| max(high[i], entry.middle[i]))]
    })
}

/// Makes a tree of them.
fn arrange<const N: usize>(entries: &mut [Entry<N>]) {
    if entries.len() <= LEAF {
        return;
    }
    let [low, high] = box_around(entries);
    let size = minus(high, low);
    let axis = (1..N).fold(0, |widest, axis| if size[axis] > size[widest] { axis } else { widest });
    let (before, splitter, after) =
        entries.select_nth_unstable_by(entries.len() / 2, |a, b| a.middle[axis].total_cmp(&b.middle[axis]));
    splitter.axis = axis as u8;
    arrange(before);
    arrange(after);
}

/// A search for the nearest entry.
struct Hunt<'a, const N: usize> {
    here: [f64; N],
    best: Option<&'a Entry<N>>,
    /// The square of its distance, or of the range.
    least: f64,
}

impl<'a, const N: usize> Hunt<'a, N> {
    /// Along each axis, all of the tree is at least as far off as `gaps` says.
    fn search(&mut self, tree: &'a [Entry<N>], mut gaps: [f64; N], counts: &impl Fn(u64) -> bool) {
        if dot(gaps, gaps) > self.least {
            return;
        }
        if tree.len() <= LEAF {
            return tree.iter().for_each(|entry| self.offer(entry, counts));
        }
        let half = tree.len() / 2;
        let (before, splitter, after) = (&tree[..half], &tree[half], &tree[half + 1..]);
        let axis = usize::from(splitter.axis);
        let gap = f64::from(splitter.middle[axis]) - self.here[axis];
        let (near, far) = if gap > 0.0 { (before, after) } else { (after, before) };
        self.search(near, gaps, counts);
        self.offer(splitter, counts);
        gaps[axis] = gap.abs();
        self.search(far, gaps, counts);
    }

    #[inline]
    fn offer(&mut self, entry: &'a Entry<N>, counts: &impl Fn(u64) -> bool) {
        let way = minus(to_f64(entry.middle), self.here);
        let squared = dot(way, way);
        let wins_tie = || self.best.is_none_or(|best| by_place(entry, best).is_lt());
        if (squared < self.least || (squared == self.least && wins_tie())) && counts(entry.id) {
            (self.best, self.least) = (Some(entry), squared);
        }
    }
}

/// Ties go by place, so that no id is favoured.
fn by_place<const N: usize>(a: &Entry<N>, b: &Entry<N>) -> Ordering {
    a.middle.partial_cmp(&b.middle).unwrap_or(Ordering::Equal).then(a.id.cmp(&b.id))
}
