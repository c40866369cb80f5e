//! Ten seconds of a duel in a ggrs sync test, which rolls back seven ticks on every frame and compares checksums.
//!
//! For play between peers, start from `peer_session`, which turns desync detection on, and give the session only the
//! local player's input. Advance it once it is `Running`, and call `handle_events` in every frame.

use tegotae_ggrs::{Config, Game, buttons};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let mut session =
        ggrs::SessionBuilder::<Config>::new().with_check_distance(7).start_synctest_session()?;
    let mut game = Game::new()?;
    for frame in 0..600 {
        for player in 0..2 {
            session.add_local_input(player, buttons(player, frame))?;
        }
        for request in session.advance_frame()? {
            game.handle(request, |hit| println!("tick {}: thwack", hit.tick()))?;
        }
    }
    println!("in sync after {} ticks, with hash {:016x}", game.sim.ticks(), game.sim.hash());
    Ok(())
}
