//! A quest in a block world that the game stores and streams itself, played by a bot. The hero digs through a ridge
//! and fights ghouls that chase along a flow field. Then a villager leaves her hut and finds her way home.
//!
//! Run it with `cargo run -p tegotae --example rpg`.

use std::array::from_fn;
use std::collections::BTreeMap;
use std::error::Error;
use std::ops::RangeInclusive;
use std::time::Duration;

use tegotae::body::{Body, Controls};
use tegotae::combat::{Attack, Blow, Combat3, EventKind, Fighter};
use tegotae::hit::{self, Capsule3, Cuboid, Pose, Sphere};
use tegotae::nav::{Crowd, FlowField, Follower, Planner, Profile, Progress};
use tegotae::time::{ActorId, Timer};
use tegotae::voxel::{self, Block, BlockKind, BlockKinds, BlockStorage};

const TICK: Duration = Duration::from_nanos(1_000_000_000 / 60);
const HOME: [i32; 3] = [2, 1, 2];

// Places in the cast.
const HERO: usize = 0;
const VILLAGER: usize = 1;
const GHOULS: usize = 2;

/// A valley along X, in chunks of 16 × 6 × 9 blocks.
struct Valley {
    loaded: BTreeMap<i32, [[[Block; 9]; 6]; 16]>,
    /// These outlast their chunks.
    edits: BTreeMap<[i32; 3], Block>,
    kinds: BlockKinds,
    lava: Block,
    door: Block,
}

impl BlockStorage for Valley {
    fn block(&self, [x, y, z]: [i32; 3]) -> Option<Block> {
        self.loaded.get(&(x >> 4))?[(x & 15) as usize][y as usize].get(z as usize).copied()
    }

    fn levels(&self) -> RangeInclusive<i32> {
        0..=5
    }

    fn kinds(&self) -> &BlockKinds {
        &self.kinds
    }
}

impl Valley {
    fn generate(&self, cell: [i32; 3]) -> Block {
        match cell {
            _ if self.edits.contains_key(&cell) => self.edits[&cell],
            [8..=11, 0, 0..=3] | [29..=30, 0, 5..=8] => self.lava,
            [46, 1..=2, 4] => self.door,
            [47..=49, 1..=2, 3..=5] => Block::AIR,
            [_, 0, _] | [18..=21, _, _] | [46..=50, 1..=3, 2..=6] => Block::SOLID,
            _ => Block::AIR,
        }
    }

    /// Loads the chunks around `camera_x`, and drops the rest. The planner must hear of both.
    fn stream(&mut self, planner: &mut Planner, camera_x: i32) {
        for chunk in 0..4 {
            let is_wanted = ((camera_x >> 4) - chunk).abs() <= 1;
            if is_wanted == self.loaded.contains_key(&chunk) {
                continue;
            }
            if self.loaded.remove(&chunk).is_none() {
                let block = |x, y, z| self.generate([16 * chunk + x as i32, y as i32, z as i32]);
                let blocks = from_fn(|x| from_fn(|y| from_fn(|z| block(x, y, z))));
                self.loaded.insert(chunk, blocks);
            }
            planner.changed([16 * chunk, 0, 0], [16 * chunk + 15, 5, 8]);
        }
    }

    fn set(&mut self, planner: &mut Planner, cell @ [x, y, z]: [i32; 3], block: Block) {
        self.edits.insert(cell, block);
        if let Some(chunk) = self.loaded.get_mut(&(x >> 4)) {
            chunk[(x & 15) as usize][y as usize][z as usize] = block;
        }
        planner.changed(cell, cell);
    }

    /// Opens the door in a cell, with its other half.
    fn open(&mut self, planner: &mut Planner, [x, y, z]: [i32; 3]) {
        for cell in [y - 1, y, y + 1].map(|y| [x, y, z]) {
            if let Some([_, open]) = self.kinds.get(self.generate(cell)).as_door() {
                self.set(planner, cell, open);
            }
        }
    }
}

struct Creature {
    id: ActorId,
    body: Body,
    follower: Follower,
}

fn main() -> Result<(), Box<dyn Error>> {
    let mut kinds = BlockKinds::new();
    let lava = kinds.add(BlockKind::SOLID.with_harmful(true))?;
    let leaf = BlockKind::from_boxes(&[[[0.0; 3], [0.2, 1.0, 1.0]]])?;
    let [door, _] = kinds.add_door(leaf, BlockKind::PASSABLE)?;
    let mut valley = Valley { loaded: BTreeMap::new(), edits: BTreeMap::new(), kinds, lava, door };

    // Hitboxes are given from the feet of an actor that faces −Z.
    let mut combat = Combat3::new();
    let hurtbox = combat.add_hurtbox(Cuboid::new([-0.3, 0.0, -0.3], [0.3, 1.8, 0.3]))?;
    let cut = Blow::new(4).with_hit_stop(6).with_stun(12).with_knock_back(12.0, 4.0)?;
    let sword = Attack::new(Capsule3::new([0.0, 1.0, 0.0], [0.0, 1.0, -2.0], 0.1), cut);
    let sword = combat.add_attack(sword.with_ticks(4, 6, 14).with_arc(-70.0, 70.0))?;
    let claw = Attack::new(Sphere::new([0.0, 1.0, -0.8], 0.5), Blow::new(1).with_hit_stop(4));
    let claw = combat.add_attack(claw.with_ticks(8, 2, 30))?;

    let mut planner = Planner::new(Profile::default());
    let mut cast = Vec::new();
    for (team, health, x, z) in
        [(0, 20, 2.5, 4.5), (0, 5, 48.5, 4.5), (1, 12, 38.5, 1.5), (1, 12, 40.5, 7.5), (1, 12, 43.5, 4.5)]
    {
        let id = combat.spawn(hurtbox, team, health, Pose::at([x as f32, 1.0, z as f32]))?;
        cast.push(Creature { id, body: planner.profile().body([x, 1.0, z])?, follower: Follower::new() });
    }
    let (mut field, mut scent, mut pick) = (FlowField::new(), Timer::repeating(15), Timer::repeating(20));
    let mut crowd = Crowd::new();

    for tick in 0..3600 {
        // Bodies wait where nothing is loaded. A follower goes as near as it can, and plans on as chunks come.
        let is_safe = cast.len() == GHOULS;
        valley.stream(&mut planner, cast[if is_safe { VILLAGER } else { HERO }].body.cell()[0]);
        if scent.advance(1) > 0 || field.is_stale(&mut planner, &valley) {
            field.build(&mut planner, &valley, [&cast[HERO].body], 300);
        }

        combat.begin_tick();
        for who in 0..cast.len() {
            let (id, feet) = (cast[who].id, cast[who].body.feet());
            let foes = if who == HERO { &cast[GHOULS..] } else { &cast[..=HERO] };
            let offsets = foes.iter().map(|foe| [0, 2].map(|i| (foe.body.feet()[i] - feet[i]) as f32));
            let gap = |[x, z]: [f32; 2]| (x * x + z * z).sqrt();
            let to_foe = offsets.min_by(|a, b| gap(*a).total_cmp(&gap(*b))).unwrap_or([99.0, 0.0]);
            let is_free = combat.fighter(id).is_some_and(Fighter::is_free);
            let (weapon, reach) = if who == HERO { (sword, 2.2) } else { (claw, 1.3) };
            let Creature { body, follower, .. } = &mut cast[who];

            // A hit stop gives the two that it holds no ticks, while the others go on.
            for _ in 0..combat.clocks().of(id).map_or(0, |pace| pace.ticks()) {
                let mut controls = Controls::default();
                if who == VILLAGER {
                    let advice = follower.steer(&mut planner, &valley, body, TICK);
                    if let Some(cell) = advice.open_door {
                        valley.open(&mut planner, cell);
                    }
                    controls = advice.controls;
                    if advice.progress == Progress::Arrived {
                        assert_eq!(body.cell(), HOME);
                        assert_eq!(valley.edits.len(), 10, "a tunnel of 4 by 2, and a door of 2");
                        draw(&format!("tick {tick}: the villager is home"), &valley, &cast);
                        return Ok(());
                    }
                } else if gap(to_foe) < reach {
                    combat.attack(id, weapon)?;
                } else if who != HERO {
                    controls = follower.steer_along(&field, &planner, &valley, body, TICK).controls;
                } else if !is_safe {
                    controls = Controls::toward([1.0, 0.0, 0.0]);
                    let [x, y, z] = feet;
                    let ahead = |up| voxel::cast_ray(&valley, [x, y + up, z], [1.0, 0.0, 0.0], 1.0);
                    if let Some(rock) = ahead(1.5).or(ahead(0.5)).filter(|_| pick.advance(1) > 0) {
                        valley.set(&mut planner, rock.cell, Block::AIR);
                    }
                }
                let controls = if is_free { controls } else { Controls::default() };
                assert!(!body.tick(&valley, controls, TICK).harmed, "everyone keeps off the lava");
            }
            let facing = hit::atan2_degrees(-to_foe[0], -to_foe[1]);
            combat.place(id, Pose::at(body.feet().map(|part| part as f32)).with_turn(facing))?;
        }
        let mut ghouls: Vec<_> = cast[GHOULS..].iter_mut().map(|ghoul| &mut ghoul.body).collect();
        crowd.keep_apart(&valley, &mut ghouls, TICK);
        combat.resolve_among(&valley, [0; 3], |hit| Some(hit.blow));

        for event in combat.events().to_vec() {
            match event.kind {
                EventKind::KnockedBack { actor, velocity, .. } => {
                    for creature in cast.iter_mut().filter(|creature| creature.id == actor) {
                        creature.body.knock_back(velocity.map(f64::from))?;
                    }
                }
                EventKind::Defeated { actor, .. } => {
                    assert!(cast[GHOULS..].iter().any(|ghoul| ghoul.id == actor), "only ghouls fall");
                    combat.despawn(actor);
                    cast.retain(|creature| creature.id != actor);
                    if cast.len() == GHOULS {
                        cast[VILLAGER].follower.go_to(HOME);
                        draw(&format!("tick {tick}: the last ghoul falls"), &valley, &cast);
                    }
                }
                _ => {}
            }
        }
        if tick == 300 {
            draw("tick 300: the hero digs", &valley, &cast);
        }
    }
    Err("night fell before the villager was home".into())
}

/// From above. What is not loaded is blank.
fn draw(caption: &str, valley: &Valley, cast: &[Creature]) {
    println!("{caption}");
    for z in 0..9 {
        let mark = |x| match cast.iter().position(|creature| creature.body.cell() == [x, 1, z]) {
            Some(who) => ['H', 'V', 'g'][who.min(GHOULS)],
            None => match valley.block([x, 1, z]) {
                None => ' ',
                Some(Block::SOLID) => '#',
                Some(Block::AIR) if valley.block([x, 0, z]) == Some(valley.lava) => '~',
                Some(Block::AIR) => '.',
                Some(_) => '+',
            },
        };
        println!("|{}|", String::from_iter((0..64).map(mark)));
    }
}
