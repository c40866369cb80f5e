//! The basic hit tests. Run it with `cargo run -p tegotae --example hits`.

use tegotae::hit::{self, Capsule3, Circle, Cuboid, IRect, Rect};

fn main() {
    // Left, top, right, bottom. The right and bottom edges lie outside.
    let button = IRect::new(0, 0, 10, 10);
    for cursor in [[9, 9], [10, 9]] {
        println!("cursor at {cursor:?} is on the button: {}", button.contains(cursor));
    }

    // `overlaps` means that two shapes cut into each other. `touches` counts contact too.
    let ship = Circle::new([0.0, 0.0], 2.0);
    for x in [4.0, 5.0, 6.0] {
        let shot = Circle::new([x, 0.0], 3.0);
        let (overlaps, touches) = (hit::overlaps(&ship, &shot), hit::touches(&ship, &shot));
        println!("shot {x} from the ship: overlaps {overlaps}, touches {touches}");
    }

    // Any two shapes of one dimension can be tested. A box takes two corners, a capsule two ends and a radius.
    let blade = Capsule3::new([0.0, 1.0, 0.0], [2.0, 1.0, 0.0], 0.1);
    let enemy = Cuboid::new([1.0, 0.0, -1.0], [3.0, 2.0, 1.0]);
    println!("the blade cuts the enemy: {}", hit::overlaps(&blade, &enemy));

    // A fast shape can pass a thin wall between two frames. A sweep takes each shape's motion, and finds it.
    let wall = Rect::new([10.0, -5.0], [11.0, 5.0]);
    if let Some(impact) = hit::sweep(&ship, [32.0, 0.0], &wall, [0.0, 0.0]) {
        println!("the ship hits the wall at {:?}, {} of the way through its move", impact.point, impact.time);
    }
}
