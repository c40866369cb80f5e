//! The jobs in Rust. The programs in the other languages make the same input from the same numbers.

use std::hint::black_box;
use std::time::{Duration, Instant};

use tegotae::combat::Blow;
use tegotae::hit::{Circle, Search};
use tegotae::projectile::{DrawList, ProjectileKind, Projectiles2, Shot, Target2, Walls};
use tegotae::tiles::{Body2, Controls2, Profile2, Tile, TileGrid, TileMap, View};

/// A game's own struct, of 32 bytes.
#[repr(C)]
struct Bullet {
    velocity: [f32; 2],
    position: [f32; 2],
    radius: f32,
    rest: [u32; 3],
}

pub struct Jobs {
    search: Search,
    circles: Vec<Circle>,
    own: Vec<Bullet>,
    copies: Vec<Circle>,
    crowd: Vec<Circle>,
    indices: Vec<u32>,
    pairs: Vec<[u32; 2]>,
    pool: Projectiles2,
    targets: Vec<Target2>,
    drawn: DrawList<2>,
    map: TileMap,
    bodies: Vec<Body2>,
    ticks: usize,
}

const SHIP: Circle = Circle::new([500.0, 500.0], 60.0);

impl Jobs {
    pub fn new() -> Result<Jobs, Box<dyn std::error::Error>> {
        let mut seed = 1u32;
        // From 0 to 1,000, in eighths, so that no language rounds it.
        let mut next = || {
            seed = seed.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
            ((seed >> 8) % 8000) as f32 / 8.0
        };
        let bullet = |_| {
            let (position, velocity) = ([next(), next()], [next(), next()].map(|part| (part - 500.0) / 16.0));
            Bullet { velocity, position, radius: 2.0, rest: [0; 3] }
        };
        let own: Vec<_> = (0..20_000).map(bullet).collect();
        let mut pool = Projectiles2::new();
        let kind =
            ProjectileKind::new(Blow::new(1)).with_radius(2.0)?.with_lifetime(1 << 20).with_pierce(u32::MAX);
        let kind = pool.add_kind(kind);
        for bullet in &own[..10_000] {
            pool.fire(Shot::new(kind, 0, bullet.position).with_velocity(bullet.velocity))?;
        }
        let target = |(bullet, id): (&Bullet, u64)| Target2::new(id, 1, Circle::new(bullet.position, 8.0));
        let mut map = TileMap::new(TileGrid::new([16.0; 2], View::Side)?, [64, 8])?;
        for column in 0..64 {
            map.set([column, 7], Tile::SOLID)?;
            map.set([column, 6], if column % 9 == 0 { Tile::SOLID } else { Tile::EMPTY })?;
        }
        let profile = Profile2::new(map.grid(), [10.0, 14.0])?;
        let body = |bullet: &Bullet| Body2::new(&profile, [100.0 + bullet.position[0] / 2.0, 64.0]);
        Ok(Jobs {
            search: Search::new(),
            circles: own.iter().map(|bullet| Circle::new(bullet.position, bullet.radius)).collect(),
            copies: Vec::new(),
            crowd: own[..1000].iter().map(|bullet| Circle::new(bullet.position, 8.0)).collect(),
            indices: Vec::new(),
            pairs: Vec::new(),
            pool,
            targets: own[10_000..10_050].iter().zip(1..).map(target).collect(),
            drawn: DrawList::new(),
            map,
            bodies: own[..500].iter().map(body).collect::<Result<_, _>>()?,
            ticks: 0,
            own,
        })
    }

    fn once(&mut self, job: &str) -> usize {
        match job {
            "against" => self.search.against(&SHIP, &self.circles, &mut self.indices),
            "against-200" => self.search.against(&SHIP, &self.circles[..200], &mut self.indices),
            "own-structs" => {
                self.copies.clear();
                self.copies.extend(self.own.iter().map(|bullet| Circle::new(bullet.position, bullet.radius)));
                self.search.against(&SHIP, &self.copies, &mut self.indices);
            }
            "pairs" => {
                self.search.pairs(&self.crowd, &mut self.pairs);
                return self.pairs.len();
            }
            "bullets" => {
                self.pool.tick(1, &self.targets, Walls::NONE);
                self.pool.draw(0.0, [0.0; 2], &mut self.drawn);
                return self.drawn.positions().len() + self.pool.events().len();
            }
            _ => return self.move_bodies(),
        }
        self.indices.len()
    }

    /// They run to and fro, and jump. The answer is how many are on the ground.
    fn move_bodies(&mut self) -> usize {
        self.ticks += 1;
        let controls = |nth: usize| {
            let phase = (self.ticks + nth) % 120;
            Controls2::toward([if phase < 60 { 1.0 } else { -1.0 }, 0.0]).with_jump(phase % 40 < 10)
        };
        for (nth, body) in self.bodies.iter_mut().enumerate() {
            body.tick(&self.map, controls(nth), Duration::from_secs_f64(1.0 / 60.0));
        }
        self.bodies.iter().filter(|body| black_box(body.feet())[1] > 0.0 && body.on_ground()).count()
    }

    /// The seconds for doing a job once, and its checksum.
    pub fn run(&mut self, job: &str, repeats: usize) -> (f64, u64) {
        let start = Instant::now();
        let checksum: usize = (0..repeats).map(|_| black_box(&mut *self).once(job)).sum();
        (start.elapsed().as_secs_f64() / repeats as f64, checksum as u64)
    }
}
