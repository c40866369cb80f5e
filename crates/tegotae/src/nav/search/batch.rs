//! Many searches at once.
//!
//! Requests are taken in rounds. In each, the searches first run side by side on the graph as it is, which they only
//! read. Those that need more of it are then run again one by one, and so make it ready for the next round.

use super::astar::Ends;
use super::{PathSearch, Request};
use crate::nav::terrain::Terrain;
use crate::nav::{Path, Planner};
use crate::voxel::BlockStorage;

/// How many requests make one round.
const ROUND: usize = 128;

/// A request that waits for its answer.
struct Job<'a> {
    request: &'a Request,
    ends: Ends,
    path: &'a mut Path,
}

impl Planner {
    /// Answers each request into the path at its place in `paths`, just as [`find`](Self::find) would.
    ///
    /// After `with_threads`, of the `rayon` feature, the searches share threads wherever the graph is built. Unlike
    /// `find`, it allocates a little for each request.
    pub fn find_all(&mut self, blocks: &impl BlockStorage, requests: &[Request], paths: &mut Vec<Path>) {
        let agent = self.agent.clone();
        self.find_all_on(&Terrain::new(blocks, &agent), requests, paths);
    }

    fn find_all_on(&mut self, terrain: &Terrain, requests: &[Request], paths: &mut Vec<Path>) {
        self.sync(terrain);
        paths.resize_with(requests.len(), Path::new);
        if terrain.is_aloft() {
            return requests
                .iter()
                .zip(paths)
                .for_each(|(request, path)| _ = self.find_on(terrain, request, path));
        }
        let mut searches = std::mem::take(&mut self.searches);
        let threads = self.thread_count();
        searches.resize_with(searches.len().max(threads), || PathSearch::new(Request::new([0; 3], [0; 3])));
        for (requests, paths) in requests.chunks(ROUND).zip(paths.chunks_mut(ROUND)) {
            let mut jobs: Vec<_> = requests
                .iter()
                .zip(paths)
                .map(|(request, path)| {
                    let mut ends = Ends::default();
                    ends.locate(request, self, terrain, false);
                    Some(Job { request, ends, path })
                })
                .collect();
            match threads {
                #[cfg(feature = "rayon")]
                2.. => {
                    use rayon::prelude::*;
                    let share = jobs.len().div_ceil(threads);
                    jobs.par_chunks_mut(share)
                        .zip(&mut searches)
                        .for_each(|(jobs, search)| self.try_jobs(jobs, search));
                }
                _ => self.try_jobs(&mut jobs, &mut searches[0]),
            }
            for job in jobs.into_iter().flatten() {
                searches[0].restart(job.request.clone());
                searches[0].run_once(self, terrain, job.path);
            }
        }
        self.searches = searches;
    }

    /// Does the jobs that need no more of the graph, and takes them off the list.
    fn try_jobs(&self, jobs: &mut [Option<Job>], search: &mut PathSearch) {
        let astar = &mut search.astar;
        for slot in jobs {
            let Some(job) = slot else { continue };
            astar.ends.clone_from(&job.ends);
            astar.begin(self);
            if let Ok(outcome) = astar.try_run(self, job.request.budget) {
                astar.report(self, outcome, job.path);
                *slot = None;
            }
        }
    }

    fn thread_count(&self) -> usize {
        match self.threads {
            #[cfg(feature = "rayon")]
            true => rayon::current_num_threads(),
            _ => 1,
        }
    }
}
