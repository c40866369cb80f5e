//! Times the product and its peers in turns, and holds their answers to each other.

use std::hint::black_box;
use std::time::Instant;

use serde_json::Map;

use super::{Line, median};

/// Rounds that fill buffers and build kept trees. They are checked, but not timed.
const WARM_UP: usize = 2;

type Solve<'a, Input, Answer> = Box<dyn FnMut(&Input, &mut Answer) + 'a>;

/// One way to answer a workload. It gets its own last answer back, to reuse as a buffer.
pub struct Contender<'a, Input: ?Sized, Answer> {
    name: String,
    solve: Solve<'a, Input, Answer>,
    answer: Answer,
    seconds: Vec<f64>,
}

impl<'a, Input: ?Sized, Answer: Default> Contender<'a, Input, Answer> {
    pub fn new(name: impl Into<String>, solve: impl FnMut(&Input, &mut Answer) + 'a) -> Self {
        Self { name: name.into(), solve: Box::new(solve), answer: Answer::default(), seconds: Vec::new() }
    }
}

/// Runs `rounds` timed rounds and reports our median beside that of the fastest peer.
///
/// Before each round `advance` changes the input. After it, `agree` gets the input, our answer and
/// each peer's, and says how they differ. Neither is timed.
pub fn race<'a, Input: ?Sized, Answer>(
    rounds: usize,
    input: &mut Input,
    advance: impl FnMut(&mut Input),
    ours: Contender<'a, Input, Answer>,
    peers: Vec<Contender<'a, Input, Answer>>,
    agree: impl FnMut(&Input, &mut Answer, &mut Answer) -> Result<(), String>,
) -> Result<Line, String> {
    race_by(median, rounds, input, advance, ours, peers, agree)
}

/// A [`race`] that sums up each side's times in another way than by their median.
pub fn race_by<'a, Input: ?Sized, Answer>(
    sum_up: fn(&mut [f64]) -> f64,
    rounds: usize,
    input: &mut Input,
    mut advance: impl FnMut(&mut Input),
    ours: Contender<'a, Input, Answer>,
    peers: Vec<Contender<'a, Input, Answer>>,
    mut agree: impl FnMut(&Input, &mut Answer, &mut Answer) -> Result<(), String>,
) -> Result<Line, String> {
    let mut field: Vec<_> = std::iter::once(ours).chain(peers).collect();
    let count = field.len();
    for round in 0..WARM_UP + rounds {
        advance(input);
        // Whoever goes first finds the input in the cache, so that place goes round.
        for turn in 0..count {
            let Contender { solve, answer, seconds, .. } = &mut field[(round + turn) % count];
            let start = Instant::now();
            solve(black_box(input), black_box(answer));
            seconds.push(start.elapsed().as_secs_f64());
        }
        let (ours, peers) = field.split_at_mut(1);
        for peer in peers {
            agree(input, &mut ours[0].answer, &mut peer.answer)
                .map_err(|difference| format!("{} differs in round {round}: {difference}", peer.name))?;
        }
    }

    let times: Vec<_> =
        field.into_iter().map(|mut one| (one.name, sum_up(&mut one.seconds[WARM_UP..]))).collect();
    let (ours, peers) = (times[0].1, &times[1..]);
    let (peer, theirs) = peers.iter().min_by(|a, b| a.1.total_cmp(&b.1)).ok_or("there is no peer")?;
    let all: Map<_, _> = peers.iter().map(|(name, seconds)| (name.clone(), (*seconds).into())).collect();
    Ok(Line::time(ours, peer, *theirs).note("peers", all))
}
