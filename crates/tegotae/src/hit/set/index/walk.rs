//! Single queries: down the trees to what is in a box or along a path.

use fearless_simd::{Level, dispatch};

use super::Index;
use super::node::{BALL, Cover, LANES, Node, lanes};
use crate::float::{max, min};
use crate::hit::vector::Vector;

/// A box that moves by `step` in each unit of time, and the layers that it looks for.
pub(in crate::hit::set) struct Path<const N: usize> {
    pub(in crate::hit::set) start: Cover<N>,
    pub(in crate::hit::set) step: Vector<N>,
}

/// Covers the rounding of a hit's time to `f32`, so that no tie for first place is passed over.
const TIME_SLACK: f64 = 1.0 + 1e-6;
/// Covers the rounding of `f64`, here and in the test of the shape itself.
const BOX_SLACK: f64 = 1.0 + 1e-9;

impl<const N: usize> Path<N> {
    /// When the box begins and ceases to touch each lane.
    fn spans(&self, node: &Node<N>) -> [[f64; LANES]; 2] {
        let (mut enter, mut leave) = ([0.0; LANES], [f64::INFINITY; LANES]);
        for i in 0..N {
            let (low, high) = (f64::from(self.start.min[i]), f64::from(self.start.max[i]));
            let pace = 1.0 / self.step[i];
            for lane in 0..LANES {
                let gaps = [f64::from(node.min[i][lane]) - high, f64::from(node.max[i][lane]) - low];
                let [near, far] = if pace < 0.0 { [gaps[1], gaps[0]] } else { gaps };
                // No gap and no motion give NaN, which `max` and `min` drop as their first argument.
                enter[lane] = max(near * pace, enter[lane]);
                leave[lane] = min(far * pace, leave[lane]);
            }
        }
        [enter, leave]
    }
}

impl<const N: usize> Index<N> {
    fn root_nodes(&self) -> impl Iterator<Item = &Node<N>> {
        self.roots.iter().map(|&root| &self.nodes[root as usize])
    }

    /// Visits the leaves a tree at a time.
    pub(super) fn for_each_leaf(&self, mut visit: impl FnMut(usize)) {
        fn below<const N: usize>(nodes: &[Node<N>], id: u32, visit: &mut impl FnMut(usize)) {
            match &nodes[id as usize] {
                Node { height: 0, .. } => visit(id as usize),
                node => node.ids[..node.len.into()].iter().for_each(|&child| below(nodes, child, visit)),
            }
        }
        self.roots.iter().for_each(|&root| below(&self.nodes, root, &mut visit));
    }

    /// Visits the slots that touch the box of `probe` and are on a layer in its mask.
    pub(in crate::hit::set) fn within(&self, probe: &Cover<N>, mut visit: impl FnMut(u32)) {
        let level = Level::new();
        for root in self.root_nodes() {
            self.within_node(level, root, probe, &mut |slot| {
                if self.waiting.lane_of(slot).is_none() {
                    visit(slot);
                }
            });
        }
        if self.waiting.node.len > 0 {
            self.within_node(level, &self.waiting.node, probe, &mut visit);
        }
    }

    fn within_node(&self, level: Level, node: &Node<N>, probe: &Cover<N>, visit: &mut impl FnMut(u32)) {
        for lane in lanes(dispatch!(level, simd => node.seen_by(simd, probe))) {
            match node.height {
                0 => visit(node.ids[lane] & !BALL),
                _ => self.within_node(level, &self.nodes[node.ids[lane] as usize], probe, visit),
            }
        }
    }

    /// Visits the slots that `path` may meet by the time `end`, which `visit` can bring forward.
    pub(in crate::hit::set) fn along(
        &self,
        path: &Path<N>,
        mut end: f32,
        mut visit: impl FnMut(u32, &mut f32),
    ) {
        if self.waiting.node.len > 0 {
            self.along_node(&self.waiting.node, path, &mut end, &mut visit);
        }
        for root in self.root_nodes() {
            self.along_node(root, path, &mut end, &mut |slot, end| {
                if self.waiting.lane_of(slot).is_none() {
                    visit(slot, end);
                }
            });
        }
    }

    fn along_node(
        &self,
        node: &Node<N>,
        path: &Path<N>,
        end: &mut f32,
        visit: &mut impl FnMut(u32, &mut f32),
    ) {
        let [enter, leave] = path.spans(node);
        let (mut met, mut count) = ([(0.0, 0); LANES], 0);
        for lane in 0..node.len.into() {
            met[count] = (enter[lane], node.ids[lane]);
            let on_path = enter[lane] <= min(leave[lane] * BOX_SLACK, f64::MAX);
            count += usize::from(on_path & (node.layers[lane] & path.start.filter.mask != 0));
        }
        // Nearest first, so that an early hit spares the rest.
        met[..count].sort_unstable_by(|a, b| a.0.total_cmp(&b.0));
        for &(time, id) in &met[..count] {
            if time > f64::from(end.next_up()) * TIME_SLACK {
                return;
            }
            match node.height {
                0 => visit(id & !BALL, end),
                _ => self.along_node(&self.nodes[id as usize], path, end, visit),
            }
        }
    }
}
