//! `--random`: draws evenly from all pairs of different standing cells that have a path.
//!
//! Each start holds as many tickets as it may have goals, and a draw takes one of all the tickets. One beyond the
//! goals that its start really has is a blank. So each pair has exactly one ticket, whatever the guesses are, and
//! goals are counted only for the regions that come up. After many blanks the tickets are dealt again by those
//! counts, which soon leaves few blanks, or no tickets.

use tegotae::nav::Regions;

use super::Query;

/// Has no end, unless there is no pair at all.
pub(super) struct RandomPairs {
    regions: Regions,
    rng: fastrand::Rng,
    /// For each region, at least as many as the goals of each of its cells.
    most_goals: Vec<u64>,
    /// For each region, its first ticket; and then the count of all.
    first_tickets: Vec<u64>,
    blanks: usize,
    reachable: Vec<usize>,
}

impl RandomPairs {
    pub(super) fn new(regions: Regions, seed: u64) -> Self {
        let cells: u64 = (0..regions.count()).map(|region| regions.cells(region).len() as u64).sum();
        let most_goals = vec![cells.saturating_sub(1); regions.count()];
        let (rng, (first_tickets, reachable)) = (fastrand::Rng::with_seed(seed), Default::default());
        let mut pairs = Self { regions, rng, most_goals, first_tickets, blanks: 0, reachable };
        pairs.deal();
        pairs
    }

    fn deal(&mut self) {
        (self.first_tickets, self.blanks) = (vec![0], 0);
        for (region, goals) in self.most_goals.iter().enumerate() {
            self.first_tickets
                .push(self.first_tickets[region] + goals * self.regions.cells(region).len() as u64);
        }
    }

    /// The pair that a ticket stands for, or `None` for a blank.
    fn redeem(&mut self, ticket: u64) -> Option<Query> {
        let home = self.first_tickets.partition_point(|&first| first <= ticket) - 1;
        let (ticket, size) = (ticket - self.first_tickets[home], self.regions.cells(home).len() as u64);
        let (start, goal) = ((ticket % size) as usize, ticket / size);
        if goal >= self.most_goals[home] {
            return None;
        }
        self.regions.reachable_from(home, &mut self.reachable);
        let own = self.regions.cells(home);
        let others =
            self.reachable.iter().filter(|&&other| other != home).map(|&other| self.regions.cells(other));
        let goals = [&own[..start], &own[start + 1..]].into_iter().chain(others);
        self.most_goals[home] = goals.clone().map(|cells| cells.len() as u64).sum();
        goals.flatten().nth(goal as usize).map(|&goal| [own[start], goal])
    }
}

impl Iterator for RandomPairs {
    type Item = Query;

    fn next(&mut self) -> Option<Query> {
        loop {
            let tickets = self.first_tickets.last().copied().filter(|&tickets| tickets > 0)?;
            let ticket = self.rng.u64(..tickets);
            if let Some(pair) = self.redeem(ticket) {
                return Some(pair);
            }
            self.blanks += 1;
            // Dealing takes a step for each region, so this keeps it to a few steps for each blank.
            if self.blanks > self.regions.count() / 8 {
                self.deal();
            }
        }
    }
}
