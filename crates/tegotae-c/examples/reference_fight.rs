//! The fight that `fight.c`, `fight.cpp` and `Fight.cs` play too. All four print the same line.

use std::error::Error;

use tegotae::body::Controls;
use tegotae::combat::{Attack, Blow, Cause};
use tegotae::hit::Sector3;
use tegotae::nav::Profile;
use tegotae::sim::{ActorKind, EventKind, ProjectileKind, Simulation, Snapshot};
use tegotae::time::{HitStop, Scope};
use tegotae::voxel::{Block, World};

fn main() -> Result<(), Box<dyn Error>> {
    let mut world = World::new();
    world.fill([-16, -1, -16], [16, -1, 16], Block::SOLID)?;
    world.fill([-16, 0, -5], [16, 0, -5], Block::SOLID)?;
    let mut sim = Simulation::new(world);
    let kind = sim.add_actor_kind(ActorKind::new(Profile::default(), 100))?;
    let blow = Blow::new(12).with_knock_back(6.0, 4.0)?.with_hit_stop(6);
    let blade = Sector3::new([0.0, 1.0, 0.0], 2.5, 1.0, 0.0, 120.0);
    let slash = sim.add_attack(Attack::new(blade, blow).with_ticks(3, 4, 8))?;
    let arrow = sim.add_projectile_kind(ProjectileKind::new(Blow::new(3)));
    let hero = sim.spawn(kind, 0, [0.5, 0.0, 2.5])?;
    let foe = sim.spawn(kind, 1, [0.5, 0.0, -9.5])?;
    sim.chase(foe, hero)?;

    let (mut blows, mut shots, mut stops, mut jumps) = (0, 0, 0, 0);
    let mut saved = Vec::new();
    // Ticks 100 to 199 are played twice.
    for step in 0..400 {
        match step {
            100 => saved = sim.snapshot().to_bytes(),
            200 => sim.restore(&Snapshot::from_bytes(&saved)?)?,
            _ => {}
        }
        let tick = sim.ticks();
        sim.control(
            hero,
            Controls::toward([0.0, 0.0, if tick < 20 { -1.0 } else { 0.0 }]).with_jump(tick == 5),
        )?;
        if tick.is_multiple_of(30) {
            sim.attack(hero, slash)?;
            sim.fire(arrow, hero, [0.5, 1.5, 0.0], [0.0, 0.0, -20.0])?;
        }
        if tick == 150 {
            sim.start_stop(Some(hero), Scope::WORLD.except(hero), HitStop::freeze(10));
        }
        sim.tick();
        for event in sim.events() {
            match event.kind {
                EventKind::Hit { cause: Cause::Attack(_), .. } => blows += 1,
                EventKind::Hit { .. } => shots += 1,
                EventKind::Stop { .. } => stops += 1,
                EventKind::Jumped { .. } => jumps += 1,
                _ => {}
            }
        }
    }
    assert!(blows > 0 && shots > 0 && stops > 0 && jumps > 1 && sim.ticks() == 300);
    println!("blows {blows} shots {shots} stops {stops} jumps {jumps} hash {:016x}", sim.hash());
    Ok(())
}
