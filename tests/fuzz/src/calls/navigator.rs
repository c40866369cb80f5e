//! A navigator and a crowd among links and moving solids. A twin of the game is spared the calls that are refused, and is
//! now and then copied afresh. The two must stay alike.

use std::time::Duration;

use tegotae::body::Body;
use tegotae::nav::{Crowd, LinkId, MoverId, NavError, Navigator, Tactics};
use tegotae::voxel::{Solids, World};

use super::{Draw, blocks};

#[derive(Clone)]
struct Game {
    world: World,
    solids: Solids,
    navigator: Navigator,
    crowd: Crowd,
    /// A mover that has been removed keeps its body, and its stale handle.
    movers: Vec<MoverId>,
    bodies: Vec<Body>,
    links: Vec<LinkId>,
}

impl Game {
    fn add(&mut self, draw: &mut Draw, feet: [f64; 3]) -> Result<(), NavError> {
        let profile = blocks::profile(draw);
        let body = profile.body(feet)?;
        self.movers.push(self.navigator.add(profile, &body));
        self.bodies.push(body);
        Ok(())
    }

    fn tick(&mut self, elapsed: Duration) {
        self.solids.tick(elapsed);
        self.navigator.plan(&self.world, self.movers.iter().copied().zip(&self.bodies));
        let among = self.solids.among(&self.world);
        for (&mover, body) in self.movers.iter().zip(&mut self.bodies) {
            self.solids.carry(&self.world, body);
            let advice = self.navigator.steer(mover, &self.world, body, elapsed);
            body.tick(&among, advice.controls, elapsed);
            body.contacts(&among);
        }
        self.crowd.keep_apart(&among, &mut self.bodies, elapsed);
    }

    fn call(&mut self, call: u8, draw: &mut Draw) -> Result<(), NavError> {
        let (mover, navigator) = (draw.pick(&self.movers), &mut self.navigator);
        match call {
            0 if self.movers.len() < 5 => {
                let feet = draw.place();
                self.add(draw, feet)?;
            }
            1 => assert_eq!(navigator.progress(mover).is_some(), navigator.remove(mover)),
            2 | 3 => navigator.go_to(mover, blocks::goal(draw))?,
            4 => navigator.chase(mover, draw.pick(&self.movers))?,
            5 => navigator.flee(mover, draw.pick(&self.movers), draw.u32())?,
            6 => navigator.stop(mover)?,
            7 => {
                let tactics = Tactics::default().with_surround(draw.bool()).with_stop_distance(draw.f64())?;
                navigator.set_tactics(mover, tactics.with_retreat_distance(draw.f64())?)?;
            }
            8 => navigator.set_chase_range(mover, draw.u32())?,
            9 => navigator.set_work_budget(draw.u32().min(200) * 100),
            10 => self.links.push(navigator.add_link(blocks::link(draw)?)?),
            11 => _ = navigator.remove_link(draw.pick(&self.links)),
            12 => navigator.forget(draw.cell(), draw.cell()),
            13 => navigator.changed(draw.cell(), draw.cell()),
            14 => blocks::edit(draw, &mut self.world),
            15 => blocks::push(draw, &self.world, &mut self.bodies[0]),
            16 | 17 => blocks::change_solids(draw, &mut self.solids),
            _ => self.tick(draw.duration()),
        }
        Ok(())
    }
}

pub(super) fn run(draw: &mut Draw) {
    let mut game = Game {
        world: blocks::world(),
        solids: Solids::new(),
        navigator: Navigator::new(),
        crowd: Crowd::new(),
        movers: Vec::new(),
        bodies: Vec::new(),
        links: vec![LinkId::from_bits(draw.u32().into())],
    };
    [0.5, 3.5].into_iter().for_each(|x| game.add(draw, [x, 0.0, 0.5]).unwrap());
    let mut twin = game.clone();
    while let Some(call) = draw.call(26) {
        let arguments = &mut Draw(draw.0);
        if call == 25 {
            let solids = Solids::from_bytes(&game.solids.to_bytes()).unwrap();
            twin = Game { solids, crowd: Crowd::new(), ..game.clone() };
        } else if game.call(call, draw).is_ok() {
            twin.call(call, arguments).unwrap();
        }
        assert_eq!(twin.bodies, game.bodies);
        assert!(game.movers.iter().all(|&mover| twin.navigator.path(mover) == game.navigator.path(mover)));
    }
}
