//! A spiral of 100,000 bullets, swept against a ship and tested against a laser.

use tegotae::hit::{self, Capsule2, Circle, Moving, MovingError, Search};

fn main() -> Result<(), MovingError> {
    // Each bullet moves farther in a frame than the ship is wide.
    let (mut bullets, mut motions): (Vec<_>, Vec<_>) = (0..100_000)
        .map(|nth| {
            let (sin, cos) = hit::sin_cos_degrees((nth % 720) as f32 * 137.5 + (nth / 720) as f32);
            let distance = nth as f32 * 0.01;
            (Circle::new([cos * distance, sin * distance], 2.0), [cos * 20.0, sin * 20.0])
        })
        .unzip();
    let (mut ship, ship_motion) = (Circle::new([-30.0, -600.0], 3.0), [6.0, 0.0]);
    let laser = Capsule2::new([-400.0, 500.0], [400.0, 520.0], 1.0);

    let (mut search, mut hits, mut spent) = (Search::new(), Vec::new(), Vec::new());
    for frame in 0..10 {
        search.against(&laser, &bullets, &mut spent);
        search.sweep_between(Moving::one(&ship, &ship_motion), Moving::new(&bullets, &motions)?, &mut hits);
        println!(
            "frame {frame}: {} bullets, {} burnt, {} hit the ship",
            bullets.len(),
            spent.len(),
            hits.len()
        );

        spent.extend(hits.iter().map(|hit| hit.pair[1]));
        spent.sort_unstable();
        spent.dedup();
        for &bullet in spent.iter().rev() {
            bullets.swap_remove(bullet as usize);
            motions.swap_remove(bullet as usize);
        }
        for (body, [dx, dy]) in bullets.iter_mut().zip(&motions).chain([(&mut ship, &ship_motion)]) {
            body.center = [body.center[0] + dx, body.center[1] + dy];
        }
    }
    Ok(())
}
