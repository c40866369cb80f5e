//! Which actors get a puppet, and the drawing of them all.

use std::collections::BTreeMap;

use macroquad::math::{Affine3A, DVec3, Quat, Vec2, Vec3, vec2, vec3};
use tegotae::combat::AttackId;
use tegotae::time::ActorId;
use tegotae::voxel::{World, cast_ray, line_of_sight};
use tegotae_arena::{Fight, Figure};

use super::blend::{Blend, GOLD, INK, WHITE, faded, ramp};
use super::effects::{Effect, Effects};
use super::puppet::{Cue, Puppet, shade};
use super::shapes::{Brush, Dial, triangle};
use super::sight::Sight;
use super::swing::{Style, Swing};
use super::{figure, trail};
use crate::frame::{Frame, Mesh, Vertex};

/// About so many of the nearest actors are posed, and never more than twice that. The others are plain blocks.
const PUPPETS: usize = 150;
const FARTHEST_PUPPET: f64 = 60.0;
/// With more puppets than this, only the hero has a dark line around it.
const MOST_OUTLINED: usize = 48;
const MOST_PLAIN: usize = 8000;

#[derive(Debug)]
pub(super) struct Cast {
    pub puppets: BTreeMap<ActorId, Puppet>,
    /// The last actor to have each index, to tell one that is new from one that has come near.
    known: Vec<Option<ActorId>>,
    /// By attack, from when each was first seen.
    swings: Vec<Option<Swing>>,
    /// Of the ball around the hero in which actors are posed. It shrinks in a crowd.
    range: f64,
}

impl Cast {
    pub(super) fn new(fight: &Fight, hero: DVec3) -> Cast {
        let actors = fight.simulation().actors();
        let mut distances: Vec<f64> =
            actors.map(|(_, actor)| hero.distance(actor.body().feet().into())).collect();
        let range = match distances.len() > PUPPETS {
            true => distances.select_nth_unstable_by(PUPPETS, f64::total_cmp).1.min(FARTHEST_PUPPET),
            false => FARTHEST_PUPPET,
        };
        let mut cast = Cast { puppets: BTreeMap::new(), known: Vec::new(), swings: Vec::new(), range };
        cast.admit(fight, hero, None);
        cast
    }

    /// Takes in a tick.
    pub(super) fn follow(&mut self, fight: &Fight, hero: DVec3, effects: &mut Effects) {
        let mut puppets = std::mem::take(&mut self.puppets);
        puppets.retain(|&id, puppet| {
            let Some(cue) = Cue::of(fight, id) else {
                effects.add(puppet.pose.to.feet, Effect::Puff { color: puppet.color, size: puppet.height });
                return false;
            };
            let (last_age, last) = (puppet.swing.map_or(0, |(_, age)| age), puppet.pose.to);
            self.learn(fight, cue.fighter.attack());
            puppet.follow(fight, cue, &self.swings);
            raise_dust(puppet, last_age, effects);
            if last.dash > 0.3 && cue.pace.ticks() > 0 && fight.simulation().ticks().is_multiple_of(2) {
                effects.add(last.feet, Effect::Dust { size: 0.35 });
            }
            id == fight.hero() || hero.distance(last.feet) < self.range * 1.15
        });
        self.puppets = puppets;
        let change = if self.puppets.len() > PUPPETS { 0.98 } else { 1.01 };
        self.range = (self.range * change).clamp(1.0, FARTHEST_PUPPET);
        self.admit(fight, hero, Some(effects));
    }

    fn admit(&mut self, fight: &Fight, hero: DVec3, mut effects: Option<&mut Effects>) {
        for (id, actor) in fight.simulation().actors() {
            if self.known.len() <= id.index() {
                self.known.resize(id.index() + 1, None);
            }
            let is_new = self.known[id.index()].replace(id) != Some(id);
            let is_near = hero.distance_squared(actor.body().feet().into()) <= self.range * self.range;
            if (id == fight.hero() || (is_near && self.puppets.len() < 2 * PUPPETS))
                && !self.puppets.contains_key(&id)
                && let Some(cue) = Cue::of(fight, id)
            {
                self.learn(fight, cue.fighter.attack());
                let mut puppet = Puppet::new(fight, cue, &self.swings);
                if let Some(effects) = effects.as_mut().filter(|_| is_new) {
                    puppet.enter();
                    effects
                        .add(puppet.pose.to.feet, Effect::Puff { color: puppet.color, size: puppet.height });
                }
                self.puppets.insert(id, puppet);
            }
        }
    }

    fn learn(&mut self, fight: &Fight, attack: Option<(AttackId, u32)>) {
        let Some((id, _)) = attack else { return };
        if self.swings.len() <= id.index() {
            self.swings.resize(id.index() + 1, None);
        }
        if self.swings[id.index()].is_none() {
            self.swings[id.index()] = fight
                .simulation()
                .combat()
                .attack_of(id)
                .and_then(|it| Swing::of(it, fight.scene().is_stance(id)));
        }
    }

    /// The camera stands back for a boss.
    pub(super) fn room(&self) -> f32 {
        if self.puppets.values().any(|puppet| puppet.figure == Figure::Boss) { 1.25 } else { 1.0 }
    }

    pub(super) fn draw(&self, fight: &Fight, sight: &Sight, frame: &mut Frame) {
        let world = fight.simulation().world();
        // Trails are blended over all that lies on the ground.
        let mut trails = Mesh::default();
        let hero = self.puppets.get(&fight.hero());
        for (&id, puppet) in &self.puppets {
            let (Some(cue), pose) = (Cue::of(fight, id), puppet.pose.at(sight.between)) else { continue };
            let feet = sight.place(pose.feet);
            if !sight.sees(feet, puppet.height + 4.0) {
                continue;
            }
            let ground =
                if cue.actor.body().on_ground() { Some(feet) } else { ground_under(world, sight, feet) };
            if let Some(ground) = ground {
                let radius = (puppet.width * 0.6 + puppet.height * 0.12) * pose.grown;
                shadow(&mut frame.clear, ground, radius, feet.y - ground.y);
            }
            let (first, shaken) = (frame.solid.vertices.len(), feet + puppet.shake(fight, cue, sight));
            let (is_hero, mut brush) = (id == fight.hero(), Brush::new(&mut frame.solid, sight.eye));
            let opacity = hero.filter(|_| !is_hero).map_or(1.0, |hero| opacity_before(hero, puppet, sight));
            if is_hero || self.puppets.len() <= MOST_OUTLINED && opacity == 1.0 {
                brush.outline = (0.8 / sight.pixels(feet)).clamp(0.016, 0.026);
            }
            figure::draw(puppet, &pose, shaken, fight.feel().flash(), sight, brush, &mut trails);
            if opacity < 1.0 {
                let see_through = |vertex: Vertex| Vertex { color: faded(vertex.color, opacity), ..vertex };
                trails.vertices.extend(frame.solid.vertices.drain(first..).map(see_through));
            }
            if let Some((swing, age)) = &puppet.swing {
                let age = *age as f32 + cue.pace.lead(sight.between);
                if !is_hero && swing.reach(1.0) > 2.0 {
                    trail::warn(&mut frame.clear, swing, age, ground.unwrap_or(feet), pose.yaw.0);
                }
                trail::draw(&mut trails, sight, swing, age, feet, pose.yaw.0, is_hero);
            }
            let middle = sight.in_world(feet + Vec3::Y * puppet.height * 0.4);
            if pose.down < 0.5 && !line_of_sight(world, middle, sight.in_world(sight.eye)) {
                let color = puppet.color.blend(WHITE, 0.35);
                let outline = frame.solid.vertices[first..].iter().map(|&vertex| Vertex { color, ..vertex });
                frame.hidden.vertices.extend(outline);
            }
        }
        self.draw_plain(fight, sight, &mut frame.solid);
        frame.clear.vertices.append(&mut trails.vertices);
    }

    fn draw_plain(&self, fight: &Fight, sight: &Sight, mesh: &mut Mesh) {
        let (sim, mut brush) = (fight.simulation(), Brush::new(mesh, sight.eye));
        let seen = sim.actors().filter(|(id, actor)| {
            sight.sees(sight.place(actor.body().feet()), 3.0) && !self.puppets.contains_key(id)
        });
        for cue in seen.filter_map(|(id, _)| Cue::of(fight, id)).take(MOST_PLAIN) {
            let (walker, color) =
                (cue.actor.body().walker(), shade(fight.scene().look(cue.actor.kind()).color, cue.id));
            let (width, height) =
                (walker.width() as f32, walker.height() as f32 * (1.0 - (cue.id.index() % 7) as f32 * 0.025));
            let height = if cue.fighter.health() == 0 { height * 0.3 } else { height };
            let [x, _, z] = cue.actor.body().velocity().map(|speed| speed as f32);
            let turn = Quat::from_rotation_y(if x.hypot(z) > 0.8 {
                (-x).atan2(-z)
            } else {
                cue.actor.facing().to_radians()
            });
            let feet = sight.place(cue.feet(sight.between));
            for (level, size, taper) in
                [(0.28, vec3(0.6, 0.56, 0.5), 1.3), (0.74, vec3(1.0, 0.36, 0.9), 0.75)]
            {
                let place = Affine3A::from_rotation_translation(turn, feet + Vec3::Y * height * level);
                brush.block(place, size * vec3(width, height, width), taper, color);
            }
            for side in [-0.2, 0.2].into_iter().filter(|_| (turn * Vec3::NEG_Z).dot(sight.eye - feet) > 0.0) {
                let eye = [(-0.12, 0.76), (0.0, 0.86), (0.12, 0.76)]
                    .map(|(x, y)| feet + turn * vec3((side + x) * width, y * height, -0.42 * width));
                triangle(brush.mesh, eye, [GOLD; 3]);
            }
        }
    }
}

/// One who stands between the eye and the hero fades, the more of the hero it covers.
fn opacity_before(hero: &Puppet, other: &Puppet, sight: &Sight) -> f32 {
    let outline = |puppet: &Puppet| {
        let feet = sight.place(puppet.pose.at(sight.between).feet);
        let (foot, head) = (sight.project(feet), sight.project(feet + Vec3::Y * puppet.height));
        let side = sight.pixels(feet) * puppet.width * vec2(0.6, 0.3);
        (foot.min(head) - side, foot.max(head) + side, (feet - sight.eye).dot(sight.forward.with_y(0.0)))
    };
    let ((low, high, depth), (other_low, other_high, other_depth)) = (outline(hero), outline(other));
    let shared = (high.min(other_high) - low.max(other_low)).max(Vec2::ZERO) / (high - low);
    // One that is level with the hero, as from the side, has its thickness in front.
    let is_before = ramp(other_depth - other.width / 2.0, depth, depth - 0.2);
    1.0 - 0.7 * is_before * ramp(shared.element_product(), 0.3, 0.5)
}

/// A big slam shakes the ground in its first active tick.
fn raise_dust(puppet: &Puppet, last_age: u32, effects: &mut Effects) {
    if let Some((swing, age)) = puppet.swing
        && swing.style == Style::Slam
        && swing.half_size.x > 0.8
        && (last_age as f32..age as f32).contains(&swing.startup)
    {
        let spot = puppet.pose.to.feet + swing.spot(puppet.pose.to.yaw.0).as_dvec3();
        effects.add(spot, Effect::Quake { radius: swing.half_size.x });
    }
}

pub(super) fn ground_under(world: &World, sight: &Sight, point: Vec3) -> Option<Vec3> {
    let start = point + Vec3::Y * 0.3;
    cast_ray(world, sight.in_world(start), [0.0, -1.0, 0.0], 12.0)
        .map(|hit| start - Vec3::Y * hit.distance as f32)
}

fn shadow(mesh: &mut Mesh, ground: Vec3, radius: f32, height: f32) {
    let (dial, far) = (Dial::level(ground + Vec3::Y * 0.03), ramp(height, 0.0, 6.0));
    let (radius, color) = (radius * (1.0 - 0.4 * far), faded(INK, 0.42 - 0.22 * far));
    dial.disc(mesh, 12, radius * 0.7, color);
    dial.ring(mesh, 12, [(radius * 0.7, color), (radius * 1.15, faded(color, 0.0))]);
}
