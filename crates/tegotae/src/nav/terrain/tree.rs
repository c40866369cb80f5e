//! Decision trees that lead from the blocks around a cell to an answer that the geometry has given before.
//!
//! The geometry is a pure function of the cells that it reads. So when it is asked something new, its reads are noted,
//! and they become a chain of questions with the answer at its end. Each question is about some cells of one stack:
//!
//! ```text
//! own column, levels -1 to 1? --floor--> next column, -1 to 1? --floor--> a walk
//!                                                              --air----> next column, -2? --cube--> a drop
//!                                                              --water--> (not known yet)
//! ```
//!
//! Whoever gets to an answer has the same blocks in every cell that was read for it, so it is the right one, whatever
//! the rules, the body and the storage are. No other cell is asked about, so a few hundred chains cover a landscape of
//! cubes. A block that is hidden under a floor, or that lies beyond a wall, makes no new case.

use std::collections::HashMap;
use std::hash::BuildHasherDefault;

use super::symmetry::Frame;
use crate::mix::Mixer;
use crate::voxel::reads::{LOWEST_LEVEL, Levels, Reads};
use crate::voxel::stacks::{Flags, STACK_HEIGHT, StackCache, Stacks};

/// Leads on in a tree: to nothing if it is [`UNKNOWN`], to an answer if it is below [`FIRST_QUESTION`], and otherwise
/// to a question.
pub(super) type Link = u16;

pub(super) const UNKNOWN: Link = 0;
pub(super) const FIRST_QUESTION: Link = 1 << 12;
/// The longest chain that is added at once. A longer one would hardly be met again.
const LONGEST_CHAIN: usize = 256;
/// The most branches that are kept for stacks with special blocks. A hash table of 2¹⁶ slots holds this many.
const MOST_SPECIAL_BRANCHES: usize = 57_000;

/// Asks what some cells of a stack hold.
#[derive(Clone, Copy, Debug)]
struct Question {
    /// The stack's column in the pattern.
    column: [i8; 2],
    /// The stack's lowest level, from the body's cell.
    level: i8,
    /// The flags of the cells that it asks about.
    cells: Flags,
    /// A bit for each of those cells in which a block that is no hindrance counts as air.
    coarse: u8,
    /// Where it leads if those are all air or plain cubes, by which of them are cubes.
    plain: [Link; 1 << STACK_HEIGHT],
}

/// One of the ways on from a question.
#[derive(Clone, Copy)]
enum Branch {
    Plain {
        question: usize,
        cubes: usize,
    },
    /// The question, flags and frame in one word, and the blocks' ids in another.
    Special((u64, u64)),
}

/// The place that questions are asked about.
pub(super) struct Site<'a> {
    pub stacks: Stacks<'a>,
    pub cell: [i32; 3],
    /// The body's footprint, in cells.
    pub wide: i32,
}

/// The questions of any number of trees. Their roots are kept by the caller.
#[derive(Clone, Debug, Default)]
pub(super) struct Forest {
    questions: Vec<Question>,
    special: HashMap<(u64, u64), Link, BuildHasherDefault<Mixer>>,
    pub cache: StackCache,
}

/// For each choice of cells in a stack, the bits of their ids.
const ID_MASKS: [u64; 16] = {
    let mut masks = [0; 16];
    let mut cells = 1;
    while cells < masks.len() {
        masks[cells] = masks[cells >> 1] << 16 | if cells & 1 == 1 { 0xFFFF } else { 0 };
        cells += 1;
    }
    masks
};

impl Forest {
    /// Whether one more chain might not fit.
    pub(super) fn is_full(&self) -> bool {
        self.questions.len() + LONGEST_CHAIN > usize::from(Link::MAX - FIRST_QUESTION)
            || self.special.len() + LONGEST_CHAIN >= MOST_SPECIAL_BRANCHES
    }

    pub(super) fn clear(&mut self) {
        self.questions.clear();
        self.special.clear();
        self.cache.invalidate();
    }

    /// Follows a tree down to an answer, or to [`UNKNOWN`].
    #[inline(always)]
    pub(super) fn look_up(&mut self, root: Link, site: &Site, frame: Frame) -> Link {
        let mut link = root;
        while link >= FIRST_QUESTION {
            let branch = self.ask(link, site, frame);
            link = self.follow(branch);
        }
        link
    }

    #[inline(always)]
    fn ask(&mut self, link: Link, site: &Site, frame: Frame) -> Branch {
        let question = usize::from(link - FIRST_QUESTION);
        let Question { column: [u, v], level, cells, coarse, .. } = self.questions[question];
        let [x, z] = frame.to_route([u.into(), v.into()], site.wide);
        let bottom = [site.cell[0] + x, site.cell[1] + i32::from(level), site.cell[2] + z];
        let flags = site.stacks.flags(&mut self.cache, bottom) & cells;
        if flags < 1 << STACK_HEIGHT {
            return Branch::Plain { question, cubes: flags.into() };
        }
        let stack = site.stacks.whole(&mut self.cache, bottom);
        let flags = flags & !((stack.unhindered & coarse) << STACK_HEIGHT);
        if flags < 1 << STACK_HEIGHT {
            return Branch::Plain { question, cubes: flags.into() };
        }
        // A shaped block is not its own mirror image, so past one, each frame has a tree of its own.
        let any_shaped = flags & flags >> STACK_HEIGHT != 0;
        let frame = if any_shaped { frame.id() } else { 0 };
        let ids = stack.ids & ID_MASKS[usize::from(flags >> STACK_HEIGHT)];
        Branch::Special((u64::from(link) << 16 | u64::from(flags) << 8 | u64::from(frame), ids))
    }

    #[inline(always)]
    fn follow(&self, branch: Branch) -> Link {
        match branch {
            Branch::Plain { question, cubes } => self.questions[question].plain[cubes],
            Branch::Special(key) => self.special.get(&key).copied().unwrap_or(UNKNOWN),
        }
    }

    fn attach(&mut self, branch: Branch, link: Link) {
        match branch {
            Branch::Plain { question, cubes } => self.questions[question].plain[cubes] = link,
            Branch::Special(key) => _ = self.special.insert(key, link),
        }
    }

    /// Adds an answer that [`look_up`](Self::look_up) did not find, given all that was read for it. Returns the root.
    pub(super) fn learn(
        &mut self,
        mut root: Link,
        site: &Site,
        frame: Frame,
        reads: &mut Reads,
        answer: Link,
    ) -> Link {
        // The questions on the way down have covered some of the reads already.
        let mut end = None;
        let mut link = root;
        while link >= FIRST_QUESTION {
            let Question { column: [u, v], level, cells, coarse, .. } =
                self.questions[usize::from(link - FIRST_QUESTION)];
            let in_column = |cells: u8| u64::from(cells & 15) << (i32::from(level) - LOWEST_LEVEL);
            let levels = Levels { all: in_column(cells), fine: in_column(cells & !coarse) };
            reads.take(frame.to_route([u.into(), v.into()], site.wide), levels);
            let branch = self.ask(link, site, frame);
            end = Some(branch);
            link = self.follow(branch);
        }
        debug_assert_eq!(link, UNKNOWN);

        let first = self.questions.len();
        self.add_questions(site, frame, reads);
        if self.questions.len() - first > LONGEST_CHAIN {
            self.questions.truncate(first);
            return root;
        }
        let chain = (first..self.questions.len()).map(|question| question as Link + FIRST_QUESTION);
        for link in chain.chain([answer]) {
            match end {
                Some(branch) => self.attach(branch, link),
                None => root = link,
            }
            end = (link >= FIRST_QUESTION).then(|| self.ask(link, site, frame));
        }
        root
    }

    /// Adds a question for each stack that is still on the record, in the order in which the geometry came to them.
    /// That is the order in which they decide what it reads next, so other cases branch off as early as they can.
    fn add_questions(&mut self, site: &Site, frame: Frame, reads: &mut Reads) {
        let mut next = 0;
        while let Some((column, mut levels)) = reads.get(next) {
            next += 1;
            while levels != 0 {
                let bottom = levels.trailing_zeros() as i32 & -STACK_HEIGHT;
                levels &= !(15 << bottom);
                let read = reads.take(column, Levels { all: 15 << bottom, fine: 15 << bottom });
                let cells = (read.all >> bottom) as Flags;
                if cells != 0 {
                    self.questions.push(Question {
                        column: frame.to_pattern(column, site.wide).map(|c| c as i8),
                        level: (bottom + LOWEST_LEVEL) as i8,
                        cells: cells | cells << STACK_HEIGHT,
                        coarse: cells & !(read.fine >> bottom) as u8,
                        plain: [UNKNOWN; _],
                    });
                }
            }
        }
    }
}
