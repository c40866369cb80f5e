//! Draws a fight.

use tegotae::hit::{self, AnyShape3};
use tegotae_arena::{Fight, HERO_TEAM};

use crate::picture::{Caption, Color, Look, Paint, Picture, PictureError, Stage};

const HERO: Color = [60, 150, 255];
const ENEMY: Color = [235, 70, 60];
const BLADE: Color = [255, 255, 255];
const HERO_BULLET: Color = [120, 240, 255];
const ENEMY_BULLET: Color = [255, 214, 70];

/// Cells drawn around the actors, and below and above them.
const MARGIN: [i32; 3] = [8, 4, 8];
/// Stragglers farther than this from the hero don't widen the picture.
const FARTHEST: i32 = 160;

/// The fight as it stands, framed on its actors.
pub(crate) fn png(
    fight: &Fight,
    look: impl Fn([i32; 3]) -> Option<Look<'static>>,
) -> Result<Vec<u8>, PictureError> {
    let sim = fight.simulation();
    let middle = sim.actor(fight.hero()).map_or([0; 3], |hero| hero.body().cell());
    let (mut min, mut max) = (middle.map(|c| c - 12), middle.map(|c| c + 12));
    min[1] = middle[1] - MARGIN[1];
    for cell in sim.actors().map(|(_, actor)| actor.body().cell()) {
        if (0..3).all(|i| (cell[i] - middle[i]).abs() <= FARTHEST) {
            min = [0, 1, 2].map(|i| min[i].min(cell[i] - MARGIN[i]));
            max = [0, 1, 2].map(|i| max[i].max(cell[i] + MARGIN[i]));
        }
    }
    let mut picture = Picture::new(&Stage { min, max, cut_above: None, size: [1600, 1200] }, look)?;
    for (id, actor) in sim.actors() {
        let ([x, y, z], walker) = (actor.body().feet(), actor.body().walker());
        let (half, color) = (walker.width() / 2.0, if id == fight.hero() { HERO } else { ENEMY });
        picture.draw_box(
            [x - half, y, z - half],
            [x + half, y + walker.height(), z + half],
            Paint::showing_through(color),
        );
        if let Some(hitbox) = sim.combat().hitbox(id)
            && let AnyShape3::Capsule(blade) = hitbox.shape
        {
            let (sin, cos) = hit::sin_cos_degrees(hitbox.pose.turn);
            let [hilt, tip] = [blade.start, blade.end].map(|[x, y, z]| {
                let turned = [x * cos + z * sin, y, z * cos - x * sin];
                [0, 1, 2].map(|i| f64::from(sim.origin()[i]) + f64::from(hitbox.pose.position[i] + turned[i]))
            });
            picture.draw_line(hilt, tip, 0.08, Paint::showing_through(BLADE));
        }
    }
    for shot in sim.projectiles() {
        if (0..3).all(|i| (f64::from(min[i])..f64::from(max[i] + 1)).contains(&shot.position()[i])) {
            let color = if shot.team() == HERO_TEAM { HERO_BULLET } else { ENEMY_BULLET };
            picture.draw_ball(shot.position(), 0.1, Paint::solid(color));
        }
    }
    let totals = fight.totals();
    let title = format!(
        "tick {}: {} hits, {} hit stops, {} jumps",
        sim.ticks(),
        totals.hits,
        totals.hit_stops,
        totals.jumps
    );
    let legend = [
        (HERO, "hero"),
        (ENEMY, "enemy"),
        (BLADE, "blade"),
        (HERO_BULLET, "friendly bullet"),
        (ENEMY_BULLET, "enemy bullet"),
    ];
    picture.to_png(&Caption { title: &title, legend: &legend })
}
