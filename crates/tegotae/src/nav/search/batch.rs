//! Many searches at once.
//!
//! Requests are taken in rounds. In each, the searches first run side by side on the graph as it is, which they only
//! read. Those that need more of it are then run again one by one, and so make it ready for the next round.

use super::astar::{Halt, PreparedSearch};
use super::{PathSearch, Request};
use crate::nav::terrain::Terrain;
use crate::nav::{Path, Planner};
use crate::voxel::BlockStorage;

/// How many requests make one round.
const ROUND: usize = 128;

impl Planner {
    /// Answers each request into the path at its place in `paths`, just as [`find`](Self::find) would.
    ///
    /// After `with_threads`, of the `rayon` feature, the searches share threads wherever the graph is built. Unlike
    /// `find`, it allocates a little for each request.
    pub fn find_all(&mut self, blocks: &impl BlockStorage, requests: &[Request], paths: &mut Vec<Path>) {
        let agent = self.agent;
        self.find_all_on(&Terrain::new(blocks, &agent), requests, paths);
    }

    fn find_all_on(&mut self, terrain: &Terrain, requests: &[Request], paths: &mut Vec<Path>) {
        self.sync(terrain);
        paths.resize_with(requests.len(), Path::new);
        let mut searches = std::mem::take(&mut self.searches);
        let threads = self.thread_count();
        searches.resize_with(searches.len().max(threads), || PathSearch::new(Request::new([0; 3], [0; 3])));
        for (requests, paths) in requests.chunks(ROUND).zip(paths.chunks_mut(ROUND)) {
            let mut jobs: Vec<_> = requests
                .iter()
                .zip(paths)
                .map(|(request, path)| {
                    searches[0].restart(request.clone());
                    searches[0].prepare(self, terrain);
                    Some((searches[0].prepared(), path))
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
            for (prepared, path) in jobs.into_iter().flatten() {
                searches[0].restart(prepared.request);
                searches[0].resume_on(self, terrain, path);
            }
        }
        self.searches = searches;
    }

    /// Does the jobs that need no more of the graph, and takes them off the list.
    fn try_jobs(&self, jobs: &mut [Option<(PreparedSearch, &mut Path)>], search: &mut PathSearch) {
        for job in jobs {
            let Some((prepared, path)) = job else { continue };
            search.adopt(prepared, &self.graph, self.landmarks.as_ref());
            if let Halt::Ended(status, end) =
                search.run(&self.graph, self.landmarks.as_ref(), prepared.request.budget)
            {
                search.report(self, status, end, path);
                *job = None;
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
