//! A runner crosses the screen at 60 frames a second, and hits slow the game down.
//!
//! Run it with `cargo run -p tegotae --example hit_stop`.

use std::time::Duration;

use tegotae::time::{Clock, HIT_STOP_SCALE, TimeError};

/// Units a second.
const RUNNING_SPEED: f64 = 6.0;

fn main() -> Result<(), TimeError> {
    println!("One hit stop");
    play(16, &[(5, Duration::from_millis(150))])?;

    println!("\nTwo that overlap: the second neither cuts the first short nor leaves the game slow");
    play(24, &[(3, Duration::from_millis(300)), (8, Duration::from_millis(100))])
}

/// Prints a row for each frame. A hit is the frame that it lands on and the length of its stop.
fn play(frames: u32, hits: &[(u32, Duration)]) -> Result<(), TimeError> {
    let frame_time = Duration::from_secs_f64(1.0 / 60.0);
    let mut clock = Clock::new();
    let mut position = 0.0;

    println!("frame  scale  stop  position");
    for frame in 0..frames {
        for &(hit_frame, length) in hits {
            if frame == hit_frame {
                clock.hit_stop(length, HIT_STOP_SCALE)?;
                println!("       hit! stop for {length:?}");
            }
        }
        let scale = clock.scale();
        let stop = if clock.in_hit_stop() { "yes" } else { "no" };

        // Give the clock real time, and move the game by the time that it gives back.
        let game_time = clock.advance(frame_time);
        position += RUNNING_SPEED * game_time.as_secs_f64();

        println!("{frame:>5}  {scale:>5.2}  {stop:>4}  {position:>8.3}");
    }
    Ok(())
}
