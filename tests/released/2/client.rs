// A program written against the second release. It is never edited: if it fails, the library has broken a promise.
//
// It also opens the files in `saves/`, which that release wrote when it was run with `--save`.

use std::collections::BTreeSet;
use std::error::Error;
use std::fs;
use std::time::Duration;

use tegotae::body::{Body, Controls, Movement, Surface};
use tegotae::combat::{self, Attack, Attack2, Attributes, Away, Blast, Blow, Combat2, Combos, Defense, Hitbox, Part};
use tegotae::data::{Definitions2, Definitions3, Ids, Reader, Value};
use tegotae::hit::{Circle, Pose, Rect, Sphere};
use tegotae::nav::{FlowField, Follower, Link, Moves, Navigator, Planner, Profile, Progress, Status, Tactics};
use tegotae::projectile::{self, Change, DrawList, ProjectileKind, Projectiles2, Shot, Target, Volley, Walls};
use tegotae::sim::{self, ActorKind, Simulation, Snapshot};
use tegotae::tiles::{
    Body2, Controls2, Crowd2, Follower2, Navigator2, Path2, Planner2, Profile2, Surface2, Tile, TileGrid, TileMap, View,
};
use tegotae::time::{Cap, Clocks, HitStop, Motion, MotionBuffer, Scope};
use tegotae::voxel::{Block, BlockKind, Chunk, Column, Solid, Solids, Walker, World};

type Outcome<T = ()> = Result<T, Box<dyn Error>>;

const TICK: Duration = Duration::from_nanos(16_666_667);
const SAVES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/2/saves");

fn main() -> Outcome {
    let mut saver = Saver { is_on: std::env::args().any(|arg| arg == "--save"), seen: BTreeSet::new() };
    platformer(&mut saver)?;
    fighter(&mut saver)?;
    shooter(&mut saver)?;
    acrobat(&mut saver)?;
    pack()?;
    war(&mut saver)?;
    endless(&mut saver)?;
    dungeon(&mut saver)?;
    pitfalls(&mut saver)?;
    designers_files(&saver)?;
    open_saves()
}

/// Keeps each state that has a section which none before it had.
struct Saver {
    is_on: bool,
    seen: BTreeSet<(&'static str, u16)>,
}

/// All of a saved state but its header and its checksum.
fn sections(file: &[u8]) -> &[u8] {
    &file[20..file.len() - 8]
}

impl Saver {
    fn offer(&mut self, kind: &'static str, bytes: impl FnOnce() -> Vec<u8>) -> Outcome {
        if self.is_on {
            let (file, before) = (bytes(), self.seen.len());
            let mut rest = sections(&file);
            while let [a, b, c, d, e, f, after @ ..] = rest {
                self.seen.insert((kind, u16::from_le_bytes([*a, *b])));
                rest = &after[u32::from_le_bytes([*c, *d, *e, *f]) as usize..];
            }
            if self.seen.len() > before {
                fs::write(format!("{SAVES}/{before}.{kind}"), file)?;
            }
        }
        Ok(())
    }
}

/// Each file is whole if what is read from it gives the same sections again.
fn open_saves() -> Outcome {
    let mut kinds = BTreeSet::new();
    for entry in fs::read_dir(SAVES)? {
        let path = entry?.path();
        let (file, kind) = (fs::read(&path)?, path.extension().ok_or("no ending")?.to_string_lossy().into_owned());
        let again = match &*kind {
            "body" => Body::from_bytes(&file)?.to_bytes(),
            "body2" => Body2::from_bytes(cave()?.grid(), &file)?.to_bytes(),
            "solids" => Solids::from_bytes(&file)?.to_bytes(),
            "clocks" => Clocks::from_bytes(&file)?.to_bytes(),
            "tiles" => cave().and_then(|mut map| Ok(map.restore_bytes(&file).map(|()| map.to_bytes())?))?,
            "floor" => room().and_then(|mut map| Ok(map.restore_bytes(&file).map(|()| map.to_bytes())?))?,
            "combat" => ring().and_then(|(mut it, ..)| Ok(it.restore_bytes(&file).map(|()| it.to_bytes())?))?,
            "bullets" => pool().and_then(|(mut it, _)| Ok(it.restore_bytes(&file).map(|()| it.to_bytes())?))?,
            "war" | "endless" => {
                let (mut sim, snapshot) = (if kind == "war" { field()?.0 } else { streamed()?.0 }, Snapshot::from_bytes(&file)?);
                for position in sim.columns_needed(&snapshot) {
                    sim.load_column(position, plain())?;
                }
                sim.restore(&snapshot)?;
                let again = sim.snapshot().to_bytes();
                (0..20).for_each(|_| sim.tick());
                again
            }
            _ => continue,
        };
        assert!(sections(&again) == sections(&file), "{} has lost something", path.display());
        kinds.insert(kind);
    }
    assert_eq!(kinds.len(), 10);
    Ok(())
}

fn cave() -> Outcome<TileMap> {
    let rows = ["#..........#", "#.....--...#", "#..........#", "#.........H#", "####!!######"];
    Ok(TileMap::from_rows(TileGrid::new([16.0, 16.0], View::Side)?, &rows)?)
}

fn platformer(saver: &mut Saver) -> Outcome {
    let mut map = cave()?;
    let grid = map.grid();
    let profile = Profile2::new(grid, [12.0, 14.0])?.with_speed(110.0)?.with_jump(44.0, 0.35)?.with_air_jumps(1)?;
    let [mut hero, mut goblin] = [Body2::new(&profile, grid.feet_in([9, 3]))?, Body2::new(&profile, grid.feet_in([1, 3]))?];
    let (mut planner, mut path, mut follower) = (Planner2::new(&profile), Path2::new(), Follower2::new());
    assert_eq!(planner.find(&map, goblin.feet(), hero.feet(), &mut path), Status::Found);
    follower.follow(&path);
    assert_eq!(follower.steer(&mut planner, &map, &goblin, TICK).progress, Progress::Moving);

    let (mut navigator, mut crowd) = (Navigator2::new(), Crowd2::new());
    let (prey, hunter) = (navigator.add(&profile, &hero), navigator.add(&profile, &goblin));
    navigator.chase(hunter, prey)?;
    for _ in 0..300 {
        navigator.plan(&map, [(prey, &hero), (hunter, &goblin)]);
        let controls = navigator.steer(hunter, &map, &goblin, TICK).controls;
        assert!(!goblin.tick(&map, controls, TICK).harmed);
        hero.tick(&map, Controls2::default(), TICK);
        crowd.keep_apart(&map, &mut [&mut hero, &mut goblin], TICK);
        saver.offer("body2", || goblin.to_bytes())?;
    }
    assert_eq!(navigator.progress(hunter), Some(Progress::Arrived));
    assert_eq!(hero.contacts(&map).floor, Some(Surface2::Tile([9, 4])));
    assert_eq!(map.cast_ray([24.0, 8.0], [0.0, 1.0], 99.0).map(|hit| hit.distance), Some(56.0));

    map.set([2, 3], Tile::slope(0.0, 8.0).with_friction(0.5))?;
    let lift = map.add_one_way_platform([32.0, 32.0], [32.0, 4.0])?;
    map.move_platform_to(lift, [32.0, 16.0], 32.0)?;
    hero.teleport([48.0, 32.0])?;
    for _ in 0..60 {
        hero.tick(&map, Controls2::default(), TICK);
        map.tick_platforms(TICK);
        map.carry(&mut hero);
        saver.offer("tiles", || map.to_bytes())?;
    }
    assert_eq!(hero.feet(), [48.0, 16.0]);
    Ok(())
}

fn ring() -> Outcome<(Combat2, combat::HurtboxId, [combat::AttackId; 3])> {
    let mut combat = Combat2::new();
    let head = Part::new("head", Circle::new([0.0, 4.0], 0.5)).with_damage_factor(2.0);
    let body = combat.add_hurtbox_parts([head, Part::new("trunk", Rect::new([-1.0, 0.0], [1.0, 3.0]))])?;
    let (fist, blow) = (Rect::new([1.0, 1.0], [4.0, 2.0]), Blow::new(10).with_stun(20).with_hit_stop(3));
    let blow = blow.with_attributes(Attributes::MID | Attributes::custom(1)).with_away(Away::FromAttacker).with_tag(7);
    let blow = blow.with_guard(1, 9, 0.0)?.with_counter(5, 2).with_juggle(1);
    let double = Attack2::empty(20).with_hitbox(Hitbox::new(fist, blow, 3..=4)).with_one_stop(true);
    let double = double.with_hitbox(Hitbox::new(fist, blow, 9..=10).with_group(1)).with_cue(2).with_charge(1, 9, 2.0);
    let grab = Attack2::empty(30).with_hitbox(Hitbox::new(fist, blow, 2..=3).with_throw(12, [2.0, 1.0]));
    let sword = Attack2::empty(20).with_hitbox(Hitbox::blade(0.2, blow, 1..=9)).with_clash(1, Blow::new(0));
    let sword = sword.with_defense(0..=3, Defense::armor(1, 50)).with_root_motion(0..=5, [1.0, 0.0]);
    combat.set_combos(Combos::default().with_scaling(1, 0.5, 0.1)?.with_stun_decay(1).with_juggle_limit(9));
    let attacks = [combat.add_attack(double)?, combat.add_attack(grab)?, combat.add_attack(sword)?];
    Ok((combat, body, attacks))
}

fn fighter(saver: &mut Saver) -> Outcome {
    let (mut combat, body, [double, grab, sword]) = ring()?;
    let hero = combat.spawn(body, 0, 500, Pose::at([0.0, 0.0]))?;
    let foe = combat.spawn(body, 1, 500, Pose::at([4.0, 0.0]).with_mirrored(true))?;
    combat.set_max_lag(4)?;
    combat.set_pushbox(foe, Some(Rect::new([-1.0, 0.0], [1.0, 4.0])))?;
    assert_eq!(combat.advantage(double, 1).map(|it| it.on_hit - it.on_guard), Some(11));
    let mut seen = Vec::new();
    for tick in 0..500 {
        match tick {
            0 | 100 | 200 => combat.attack(hero, double)?,
            90 => combat.set_defense(foe, Some(Defense::guard().against(Attributes::ANY_HEIGHT)))?,
            190 => combat.set_defense(foe, Some(Defense::parry(30, HitStop::new(2))))?,
            290 => combat.set_defense(foe, None)?,
            300 => combat.attack(hero, grab)?,
            400 => combat.attack(hero, sword)?,
            402 => combat.place_blade(hero, 0, [[0.0, 1.0], [0.0, 3.0]])?,
            450 => combat.hitscan(hero, Blow::new(30), [[0.0, 4.0], [9.0, 4.0]], 1)?,
            460 => combat.blast(None, Blast::new(Blow::new(3), 9.0)?.with_spared(0), [2.0, 1.0], 2)?,
            _ => {}
        }
        combat.place(hero, Pose::at([if tick == 470 { 0.5 } else { 0.0 }, 0.0]))?;
        saver.offer("combat", || combat.to_bytes())?;
        combat.begin_tick();
        combat.push_apart([-20.0, 20.0])?;
        combat.resolve_judged(|hit| hit.outcome);
        seen.extend(combat.events().iter().filter_map(|event| match event.kind {
            combat::EventKind::Hit { damage, part, .. } => Some(format!("{} {damage}", combat.part_name(part))),
            combat::EventKind::Guarded { damage, tag: 7, .. } => Some(format!("chip {damage}")),
            combat::EventKind::Parried { .. } => Some("parry".into()),
            combat::EventKind::Grabbed { .. } => Some("grab".into()),
            _ => None,
        }));
    }
    assert_eq!(seen[..6], ["trunk 10", "trunk 5", "chip 1", "chip 1", "parry", "grab"]);
    assert!(seen.iter().any(|it| it == "head 60"), "{seen:?}");

    let (mut stick, fireball) = (MotionBuffer::new(), Motion::new("236")?);
    for way in [[0, -1], [1, -1], [1, 0]] {
        stick.record(way);
        stick.end_tick();
    }
    assert!(!stick.has(&fireball, true) && stick.take(&fireball, false));

    let mut clocks = Clocks::new();
    let [gone, kept] = [clocks.add(0), clocks.add(3)];
    clocks.set_cap(Some(Cap::new(60, 20)));
    clocks.remove(gone);
    clocks.start(Scope::WORLD, HitStop::new(9).with_ease_out(2));
    clocks.advance();
    assert!(Clocks::from_bytes(&clocks.to_bytes())?.of(kept).is_some_and(|pace| pace.in_hit_stop()));
    saver.offer("clocks", || clocks.to_bytes())
}

fn pool() -> Outcome<(Projectiles2, [projectile::ProjectileKindId; 3])> {
    let (mut pool, pellet) = (Projectiles2::new(), ProjectileKind::new(Blow::new(1)).with_radius(2.0)?);
    let missile = pellet.with_homing(360.0, 999.0)?.with_pierce(3).with_rehit(20).with_drag(0.1)?;
    let kinds = [pellet, missile, pellet.with_trail(8)?.with_bounces(1, 0.5)?].map(|kind| pool.add_kind(kind));
    Ok((pool, kinds))
}

fn shooter(saver: &mut Saver) -> Outcome {
    let (mut pool, [pellet, missile, laser]) = pool()?;
    let ship = Circle::new([100.0, 0.0], 6.0);
    pool.set_bounds(Some([[-200.0; 2], [200.0; 2]]))?;
    let fan = pool.fire_volley(Shot::new(pellet, 1, [0.0; 2]).aimed_at(ship.center, [0.0; 2], 240.0), Volley::fan(5, 60.0))?;
    pool.fire(Shot::new(missile, 1, [0.0; 2]).with_velocity([0.0, 150.0]).with_tag(9).with_target(0))?;
    pool.fire(Shot::new(laser, 1, [0.0; 2]).with_velocity([-90.0, 0.0]))?;
    assert!(pool.change(fan.start, Change::new().with_tag(4))? && pool.remove(fan.end - 1));
    let (mut hits, mut drawn) = (BTreeSet::new(), DrawList::new());
    for _ in 0..90 {
        saver.offer("bullets", || pool.to_bytes())?;
        pool.tick(1, &[Target::new(0, 0, ship).with_graze(4.0)], Walls::NONE);
        let landed = pool.events().iter().filter(|event| matches!(event.kind, projectile::EventKind::Hit { .. }));
        hits.extend(landed.map(|event| event.projectile.tag()));
    }
    pool.draw(0.0, [0.0; 2], &mut drawn);
    assert_eq!((hits, drawn.lasers().count()), ([0, 9].into(), 1));
    Ok(())
}

fn acrobat(saver: &mut Saver) -> Outcome {
    let (mut world, mut solids) = (World::new(), Solids::new());
    world.fill([3, 0, 0], [3, 30, 0], Block::SOLID)?;
    let ferry = solids.add(Solid::new([0.0, -1.0, 0.0], [2.0, 0.0, 1.0])?.with_one_way(true))?;
    solids.get_mut(ferry).ok_or("no ferry")?.move_to([0.0, 3.0, 0.0], 2.0)?;
    let walker = Walker::default().with_jump_height(2.4)?.with_keep_to_plane(true);
    let movement = Movement::default().with_air_jumps(1)?.with_wall_slide_speed(2.0)?.with_wall_jump_speed(7.0)?;
    let mut body = Body::new(walker, [1.0, 0.0, 0.5])?.with_movement(movement.with_auto_jump(false));
    body.set_mass(3.0)?;
    let mut has_slid = false;
    for tick in 0..80 {
        let controls = if tick < 30 { Controls::default() } else { Controls::toward([1.0, 0.0, 0.0]).with_jump(true) };
        body.tick(&solids.among(&world), controls, TICK);
        solids.tick(TICK);
        solids.carry(&world, &mut body);
        assert!(tick != 20 || body.contacts(&solids.among(&world)).floor == Some(Surface::Solid(ferry)));
        has_slid |= body.is_wall_sliding();
        saver.offer("body", || body.to_bytes())?;
        saver.offer("solids", || solids.to_bytes())?;
    }
    let (mut packet, mut remote) = (Vec::new(), Body::new(walker, [0.0; 3])?.with_movement(*body.movement()));
    body.write_state(&mut packet);
    assert!(has_slid && remote.read_state(&packet)?.is_empty() && remote.feet() == body.feet());
    if saver.is_on {
        fs::write(format!("{SAVES}/acrobat.packet"), packet)?;
    }
    let mut remote = Body::new(walker, [0.0; 3])?.with_movement(*body.movement());
    assert!(remote.read_state(&fs::read(format!("{SAVES}/acrobat.packet"))?)?.is_empty());
    assert!(remote.feet()[0] > 1.0 && remote.feet()[1] > 0.0 && remote.feet()[2] == 0.5);
    Ok(())
}

fn pack() -> Outcome {
    let mut world = World::new();
    world.fill([-9, -1, -9], [9, -1, 9], Block::SOLID)?;
    let (profile, mut navigator) = (Profile::default().with_moves(Moves::ALL | Moves::STRAIGHT), Navigator::new());
    let [hero, mut archer] = [profile.body([0.5, 0.0, 0.5])?, profile.body([8.5, 0.0, 8.5])?];
    let (prey, hunter) = (navigator.add(profile, &hero), navigator.add(profile, &archer));
    navigator.set_tactics(hunter, Tactics::default().with_stop_distance(5.0)?.with_retreat_distance(3.0)?)?;
    navigator.chase(hunter, prey)?;
    while !navigator.warm(&world, [-9; 3], [9; 3], 10_000)? {}
    for _ in 0..200 {
        navigator.plan(&world, [(prey, &hero), (hunter, &archer)]);
        let controls = navigator.steer(hunter, &world, &archer, TICK).controls;
        archer.tick(&world, controls, TICK);
    }
    let [x, _, z] = archer.feet();
    assert!((9.0..30.0).contains(&((x - 0.5) * (x - 0.5) + (z - 0.5) * (z - 0.5))) && navigator.planning().waiting == 0);

    let (mut planner, mut field) = (Planner::new(profile), FlowField::new());
    field.begin(&mut planner, &world, [[0, 0, 0]], 9999);
    while !field.resume(&mut planner, &world, 50) {}
    assert_eq!(field.cells(&planner).count(), 19 * 19);
    Ok(())
}

type Setup = (Simulation, [sim::ActorKindId; 3], combat::AttackId, sim::ProjectileKindId);

/// A field with a trench, a shelf, a ladder and an island.
fn field() -> Outcome<Setup> {
    let mut world = World::new();
    let shelf = world.add_kind(BlockKind::layer(0.25)?.with_one_way(true)?)?;
    let ladder = world.add_kind(BlockKind::PASSABLE.with_climbable(true))?;
    let belt = world.add_kind(BlockKind::SOLID.with_carry([1.0, 0.0, 0.0])?.with_speed_factor(0.5)?)?;
    for (corner, opposite, block) in [
        ([-40, -1, -40], [40, -1, 40], Block::SOLID),
        ([5, -1, -40], [6, -1, 40], Block::AIR),
        ([-4, 1, -4], [-3, 1, -3], shelf),
        ([-6, 0, 6], [-6, 5, 6], ladder),
        ([-9, -1, 0], [-8, -1, 1], belt),
        ([60, -1, 0], [63, -1, 3], Block::SOLID),
    ] {
        world.fill(corner, opposite, block)?;
    }
    let mut sim = Simulation::new(world);
    sim.set_work_budget(900);
    let nimble = Profile::new(Walker::default().with_jump_height(2.4)?);
    let nimble = nimble.with_moves(Moves::ALL | Moves::LEAP | Moves::THROUGH | Moves::LINK | Moves::STRAIGHT);
    let hero = ActorKind::new(nimble.with_movement(Movement::default().with_air_jumps(1)?.with_auto_grab(false)), 9999);
    let imp = ActorKind::new(nimble, 40).with_tactics(Tactics::default().with_surround(true)).with_mass(2.0)?;
    let bat = ActorKind::new(Profile::default().with_moves(Moves::FLY), 40).with_graze(1.0)?;
    let kinds = [sim.add_actor_kind(hero)?, sim.add_actor_kind(imp)?, sim.add_actor_kind(bat)?];
    let blow = Blow::new(9).with_hit_stop(3).with_stun(9).with_knock_back(4.0, 2.0)?;
    let spin = sim.add_attack(Attack::new(Sphere::new([0.0, 1.0, 0.0], 2.5), blow).with_ticks(2, 3, 5).with_pitch_pivot(1.5))?;
    let arrow = sim.add_projectile_kind(ProjectileKind::new(Blow::new(1)).with_pierce(2).with_trail(4)?);
    Ok((sim, kinds, spin, arrow))
}

fn war(saver: &mut Saver) -> Outcome {
    let (mut sim, [knight, imp, bat], spin, arrow) = field()?;
    let (hero, acrobat) = (sim.spawn(knight, 0, [0.5, 0.0, 0.5])?, sim.spawn(knight, 0, [-3.5, 1.25, -3.5])?);
    let climber = sim.spawn(knight, 0, [-5.5, 0.0, 6.5])?;
    for (kind, x) in (12..24).map(|x| (imp, f64::from(x) + 0.5)).chain([(bat, -12.5)]) {
        let enemy = sim.spawn(kind, 1, [x, 0.0, 0.5])?;
        sim.chase(enemy, hero)?;
    }
    let [traveller, dreamer, coward] = [20.5, 25.5, 30.5].map(|z| sim.spawn(imp, 1, [-20.5, 0.0, z]));
    let (traveller, dreamer, coward) = (traveller?, dreamer?, coward?);
    sim.add_link(Link::new([-18, 0, 20], [61, 0, 1], 10)?)?;
    sim.go_to(traveller, [63, 0, 3])?;
    sim.go_to(dreamer, [0, 30, 0])?;
    sim.flee(coward, dreamer, 12)?;
    let lift = sim.solids_mut().add(Solid::new([-30.0, 0.0, -30.0], [-27.0, 0.5, -27.0])?)?;
    sim.solids_mut().get_mut(lift).ok_or("no lift")?.set_velocity([1.0, 0.0, 0.0])?;
    let rider = sim.spawn(knight, 0, [-28.5, 0.5, -28.5])?;
    sim.set_max_lag(3)?;
    sim.set_lag(hero, 2)?;
    let (mut hits, mut rollback) = (0, None);
    for tick in 0..600 {
        sim.control(acrobat, Controls::default().with_drop_through(tick == 9).with_jump(tick % 40 > 30))?;
        if tick < 60 {
            sim.control(climber, Controls::toward([0.0, 1.0, 0.0]).with_grab(true).with_let_go(tick > 30))?;
            sim.control(rider, Controls::default().with_jump(tick == 20))?;
        }
        match tick {
            3 => _ = sim.edit_blocks([-15, -1, -15], [-14, -1, -14], |_, _| Block::AIR)?,
            40 => _ = sim.fire_volley(Shot::new(arrow, 0, [0.5, 1.0, 0.5]).with_velocity([9.0, 0.0, 0.0]), Volley::ring(8))?,
            60 => sim.go_to(rider, [30, 0, 30])?,
            70 => sim.strike(None, hero, Blow::new(1).with_tag(3).with_attributes(Attributes::LOW), [0.0; 3], 0)?,
            80 => sim.start_stop(Some(hero), Scope::WORLD, HitStop::new(2)),
            90 => sim.set_movement(acrobat, Movement::default().with_flying(true))?,
            95 => sim.go_to(climber, [-20, 0, 6])?,
            120 => _ = sim.edit_blocks([-16, 0, 3], [-16, 3, 9], |_, _| Block::SOLID)?,
            130 => sim.set_movement(climber, Movement::default().with_flying(true))?,
            150 | 250 | 330 => sim.attack(hero, spin)?,
            300 => sim.set_health(coward, 0)?,
            310 => _ = sim.despawn(coward),
            350 => rollback = Some((sim.snapshot(), sim.hash())),
            _ => {}
        }
        saver.offer("war", || sim.snapshot().to_bytes())?;
        sim.tick_judged(|hit| hit.outcome);
        hits += sim.events().iter().filter(|event| matches!(event.kind, sim::EventKind::Hit { .. })).count();
        if sim.link_of(traveller).is_some() {
            sim.teleport(traveller, [61.5, 0.0, 1.5])?;
        }
    }
    assert!(hits >= 4 && sim.actor(traveller).is_some_and(|it| it.body().cell() == [63, 0, 3]), "{hits}");
    let (snapshot, hash) = rollback.ok_or("no snapshot")?;
    sim.restore(&snapshot)?;
    assert_eq!(sim.hash(), hash);
    Ok(())
}

fn plain() -> Column {
    Column::new([(-1, Chunk::filled(Block::SOLID))])
}

fn streamed() -> Outcome<(Simulation, sim::ActorKindId)> {
    let mut sim = Simulation::new(World::streamed(-64..=319)?);
    let person = sim.add_actor_kind(ActorKind::new(Profile::default(), 20))?;
    Ok((sim, person))
}

fn endless(saver: &mut Saver) -> Outcome {
    let (mut sim, person) = streamed()?;
    [[0, 0], [500, 0]].into_iter().try_for_each(|position| sim.load_column(position, plain()))?;
    let (player, far) = (sim.spawn(person, 0, [8.5, 0.0, 8.5])?, sim.spawn(person, 1, [8008.5, 0.0, 8.5])?);
    sim.set_activation_range(player, Some(96))?;
    assert_eq!(sim.edit_blocks([-1; 3], [1; 3], |_, _| Block::AIR)?, 4);
    sim.tick();
    saver.offer("endless", || sim.snapshot().to_bytes())?;
    assert!(sim.is_dormant(far) && sim.unload_column([0, 0]).is_some_and(|left| left.edits.len() == 4));
    Ok(())
}

fn room() -> Outcome<TileMap> {
    Ok(TileMap::from_rows(TileGrid::new([16.0, 16.0], View::Top)?, &["...", ".#."])?)
}

fn dungeon(saver: &mut Saver) -> Outcome {
    let mut map = room()?;
    map.set([1, 0], Tile::SOLID)?;
    assert!(!map.line_of_sight([8.0, 8.0], [40.0, 8.0]));
    saver.offer("floor", || map.to_bytes())
}

/// A chaser in a pen, a crate on a walker's way, a walker among crates, and a winged walker that the game steers itself.
fn pitfalls(saver: &mut Saver) -> Outcome {
    let (mut sim, [knight, ..], ..) = field()?;
    sim.set_work_budget(6000);
    sim.edit_blocks([-21, 0, -21], [-19, 5, -19], |[x, _, z], _| if [x, z] == [-20; 2] { Block::AIR } else { Block::SOLID })?;
    let hero = sim.spawn(knight, 0, [-19.5, 0.0, -9.5])?;
    for x in [-19.5, -16.5, -15.5, -14.5] {
        let chaser = sim.spawn(knight, 1, [x, 0.0, -19.5])?;
        sim.chase(chaser, hero)?;
    }
    sim.solids_mut().add(Solid::new([-20.0, 0.0, 28.0], [-18.0, 9.0, 33.0])?)?;
    let (porter, angel) = (sim.spawn(knight, 0, [-24.5, 0.0, 30.5])?, sim.spawn(knight, 0, [-24.5, 0.0, 20.5])?);
    sim.go_to(porter, [-12, 0, 30])?;
    sim.set_movement(angel, Movement::default().with_flying(true))?;
    for corner in [[29.0, 30.0], [31.0, 30.0], [30.0, 29.0], [30.0, 31.0]].map(|[x, z]| [x, 0.0, z]) {
        sim.solids_mut().add(Solid::new(corner, [corner[0] + 1.0, 9.0, corner[2] + 1.0])?)?;
    }
    let prisoner = sim.spawn(knight, 0, [30.5, 0.0, 30.5])?;
    sim.go_to(prisoner, [36, 0, 30])?;
    let (mut planner, mut follower) = (Planner::new(Profile::default()), Follower::new());
    follower.go_to([-12, 0, 20]);
    for _ in 0..400 {
        let advice = follower.steer(&mut planner, sim.world(), sim.actor(angel).ok_or("no angel")?.body(), TICK);
        sim.control(angel, advice.controls)?;
        saver.offer("war", || sim.snapshot().to_bytes())?;
        sim.tick();
    }
    assert_eq!([porter, angel].map(|id| sim.actor(id).map(|it| it.body().cell())), [Some([-12, 0, 30]), Some([-12, 0, 20])]);
    assert_eq!(sim.actor(prisoner).map(|it| it.progress()), Some(Progress::Stuck));
    Ok(())
}

const DATA: &str = r#"tegotae_data = 1
stop_length = { base = 2, slope = 0.5, cap = 20 }
attributes = ["fire"]
combos = { full_hits = 1, step = 0.1, min_factor = 0.2, stun_decay = 1, juggle_limit = 9 }
hurtboxes.low = [{ shape = "sphere", center = [0, 0.5, 0], radius = 0.5, name = "belly", damage_factor = 2 }]
blows.trap = { damage = 8, knock_back = [1, 2], world_stop = { ticks = "damage", scale = 0.5, ease_out = 2 } }
defenses.shell = { kind = "armor", hits = 2, max_damage = 30 }
motions.fireball = "236"
profiles.nimble = { height = 1, jump = 2, moves = ["all", "leap"], movement = { speed = 7, air_jumps = 1 } }
actors.imp = { health = 20, profile = "nimble", mass = 2, tactics = { surround = true } }
projectiles.orb = { damage = 1, homing = 90, pierce = 1, bounces = 2, cancel = 1 }

[attacks.smash]
ticks = 30
damage = 10
hit_stop = "damage"
attributes = ["high", "fire"]
hitboxes = [{ shape = "box", from = [-1, 0, -2], to = [1, 1, 0], window = [5, 7] }]
hurtboxes = [{ window = [0, 4], hurtbox = "low" }]
charge = { tick = 2, max_ticks = 40, factor = 2 }
cancels = [{ into = "smash", window = [20, 29], needs_hit = true }]
"#;

fn designers_files(saver: &Saver) -> Outcome {
    let (data, mut ids): (Definitions3, _) = (toml::from_str(DATA)?, Ids::new());
    if saver.is_on {
        data.install_in_simulation(&mut Simulation::new(World::new()), &mut ids)?;
        fs::write(format!("{SAVES}/ids.json"), serde_json::to_string(&ids)?)?;
    }
    // A new name must not take the id that an old save knows another by.
    ids = serde_json::from_str(&fs::read_to_string(format!("{SAVES}/ids.json"))?)?;
    let grown: Definitions3 = toml::from_str(&format!("{DATA}\n[attacks.axe]\nticks = 9"))?;
    let mut sim = Simulation::new(World::new());
    grown.install_in_simulation(&mut sim, &mut ids)?;
    let smash = ids.attack("smash").ok_or("no smash")?;
    let blow = sim.combat().attack_of(smash).ok_or("no smash")?.hitboxes()[0].blow();
    assert_eq!((smash.index(), blow.victim_stop().length(), data.blow("trap").map(|it| it.damage())), (0, 7, Some(8)));

    let value: Value = toml::from_str("blows.a = { damage = 1, sound = 'x' }")?;
    assert_eq!(Reader::new().read_2d(&value).map(|_: Definitions2| ()).map_err(|it| it.path().to_owned()), Err("blows.a.sound".into()));
    assert!(Reader::new().with_own_keys("blows", ["sound"]).read_2d(&value).is_ok());

    let tmx = r#"<map width="2" height="2" tilewidth="8" tileheight="8"><tileset firstgid="1" source="a.tsx"/>
        <layer name="Walls" width="2" height="2"><data encoding="csv">0,2,1,1</data></layer>
        <objectgroup><object id="1" name="Player" x="4" y="8"/></objectgroup></map>"#;
    let tsx = r#"<tileset tilewidth="8" tileheight="8"><tile id="0"/><tile id="1" type="ladder"/></tileset>"#;
    let loader = tegotae_io::Loader::new().with_layer("Walls").with_view(View::Side);
    let level = loader.load_among("a.tmx", [("a.tmx", tmx.as_bytes()), ("a.tsx", tsx.as_bytes())])?;
    assert!(level.to_tile_map().is_some_and(|map| map.get([1, 0]).is_ladder() && map.get([0, 1]).is_solid()));
    assert_eq!(level.map().and_then(|map| map.marker("Player")).map(|it| it.feet()), Some([4.0, 8.0]));
    Ok(())
}
