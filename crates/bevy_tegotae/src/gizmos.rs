//! Draws what the plugins see.

use bevy_app::prelude::*;
use bevy_color::Color;
use bevy_ecs::prelude::*;
use bevy_gizmos::prelude::*;
use bevy_math::primitives::{Capsule2d, Capsule3d};
use bevy_math::{DVec3, Isometry2d, Isometry3d, Quat, Rot2, Vec2, Vec3};
use bevy_reflect::prelude::*;
use bevy_transform::prelude::*;
use tegotae::hit::{AnyShape2, AnyShape3};

use crate::hit::Placed;
use crate::plugins::{SharedPlugin, require};
use crate::{
    BlockBody, BlockSolid, HitShape, Hitbox, Hurtbox, PathFollower, TegotaeSystems, TileBody, TileFollower,
    TilePlatform, TileWorld,
};

/// Draws hitboxes, hurtboxes, bodies, solids and paths. It is not among the [`TegotaePlugins`](crate::TegotaePlugins).
#[derive(Clone, Copy, Debug, Default)]
pub struct TegotaeGizmoPlugin;

impl Plugin for TegotaeGizmoPlugin {
    fn build(&self, app: &mut App) {
        require(app, SharedPlugin);
    }

    // Only now is it known whether Bevy's own plugin is there.
    fn finish(&self, app: &mut App) {
        if !app.is_plugin_added::<bevy_gizmos::GizmoPlugin>() {
            return log::warn!("TegotaeGizmoPlugin draws nothing: Bevy's GizmoPlugin is missing");
        }
        app.init_gizmo_group::<TegotaeGizmos>().register_type::<TegotaeGizmos>().add_systems(
            PostUpdate,
            (draw_boxes, draw_bodies, draw_solids, draw_tile_bodies)
                .chain()
                .after(TegotaeSystems::DetectHits),
        );
    }
}

/// The gizmo group, to be set through Bevy's `GizmoConfigStore`. What has no colour is not drawn.
#[derive(GizmoConfigGroup, Reflect, Clone, Debug)]
#[reflect(Clone, Debug, Default)]
#[non_exhaustive]
pub struct TegotaeGizmos {
    /// Active hitboxes. Red by default.
    pub hitbox_color: Option<Color>,
    /// Hurtboxes that are on a layer. Green by default.
    pub hurtbox_color: Option<Color>,
    /// The boxes of bodies, solids and platforms. Blue by default.
    pub body_color: Option<Color>,
    /// Followers' paths. Yellow by default.
    pub path_color: Option<Color>,
}

impl Default for TegotaeGizmos {
    fn default() -> Self {
        Self {
            hitbox_color: Some(Color::srgb(1.0, 0.25, 0.2)),
            hurtbox_color: Some(Color::srgb(0.3, 1.0, 0.4)),
            body_color: Some(Color::srgb(0.3, 0.6, 1.0)),
            path_color: Some(Color::srgb(1.0, 0.85, 0.2)),
        }
    }
}

fn draw_boxes(
    mut gizmos: Gizmos<TegotaeGizmos>,
    hitboxes: Query<(&Hitbox, &GlobalTransform)>,
    hurtboxes: Query<(&Hurtbox, &GlobalTransform)>,
) {
    if let Some(color) = gizmos.config_ext.hurtbox_color {
        for (hurtbox, at) in hurtboxes.iter().filter(|(hurtbox, _)| hurtbox.layers != 0) {
            draw_shape(&mut gizmos, &hurtbox.shape, at, color);
        }
    }
    if let Some(color) = gizmos.config_ext.hitbox_color {
        for (hitbox, at) in hitboxes.iter().filter(|(hitbox, _)| hitbox.is_active()) {
            draw_shape(&mut gizmos, &hitbox.shape, at, color);
        }
    }
}

/// Draws the shape that is tested, which under an uneven scale is not the one that a mesh would show.
fn draw_shape(gizmos: &mut Gizmos<TegotaeGizmos>, shape: &HitShape, at: &GlobalTransform, color: Color) {
    match Placed::new(shape, at.affine()) {
        Some(Placed::Flat(AnyShape2::Circle(circle))) => {
            gizmos.circle_2d(Vec2::from(circle.center), circle.radius, color);
        }
        Some(Placed::Flat(AnyShape2::RotatedRect(rect))) => {
            let at = Isometry2d::new(rect.center.into(), Rot2::degrees(rect.turn));
            gizmos.rect_2d(at, Vec2::from(rect.half_size) * 2.0, color);
        }
        Some(Placed::Flat(AnyShape2::Capsule(capsule))) => {
            let [start, end] = [capsule.start, capsule.end].map(Vec2::from);
            let turn = Rot2::radians((end - start).to_angle()) * Rot2::FRAC_PI_2;
            let primitive = Capsule2d::new(capsule.radius, start.distance(end));
            gizmos.primitive_2d(&primitive, Isometry2d::new(start.midpoint(end), turn), color);
        }
        Some(Placed::Flat(AnyShape2::Sector(sector))) => {
            let center = Vec2::from(sector.center);
            let rim = (-12..=12).map(|i| Rot2::degrees(sector.facing + sector.spread * i as f32 / 24.0));
            let rim = rim.map(|turn| center + turn * Vec2::X * sector.radius);
            gizmos.linestrip_2d([center].into_iter().chain(rim).chain([center]), color);
        }
        Some(Placed::Flat(AnyShape2::Polygon(polygon))) => {
            let corners = polygon.corners();
            gizmos.linestrip_2d(corners.iter().chain(corners.first()).map(|&corner| corner.into()), color);
        }
        Some(Placed::Solid(AnyShape3::Sphere(sphere))) => {
            gizmos.sphere(Vec3::from(sphere.center), sphere.radius, color);
        }
        Some(Placed::Solid(AnyShape3::RotatedCuboid(cuboid))) => {
            let (rotation, scale) = (Quat::from_array(cuboid.rotation), Vec3::from(cuboid.half_size) * 2.0);
            gizmos.cube(Transform { translation: cuboid.center.into(), rotation, scale }, color);
        }
        Some(Placed::Solid(AnyShape3::Capsule(capsule))) => {
            let [start, end] = [capsule.start, capsule.end].map(Vec3::from);
            let turn = Quat::from_rotation_arc(Vec3::Y, (end - start).normalize_or(Vec3::Y));
            let primitive = Capsule3d::new(capsule.radius, start.distance(end));
            gizmos.primitive_3d(&primitive, Isometry3d::new(start.midpoint(end), turn), color);
        }
        _ => {}
    }
}

fn level_of(parent: Option<&ChildOf>, parents: &Query<&GlobalTransform>) -> GlobalTransform {
    parent.and_then(|parent| parents.get(parent.parent()).ok()).copied().unwrap_or_default()
}

fn draw_rect(
    gizmos: &mut Gizmos<TegotaeGizmos>,
    level: GlobalTransform,
    center: Vec3,
    size: Vec2,
    color: Color,
) {
    let corners = [[-0.5, -0.5], [0.5, -0.5], [0.5, 0.5], [-0.5, 0.5], [-0.5, -0.5]].map(Vec2::from);
    let points = corners.map(|corner| level.transform_point(center + (corner * size).extend(0.0)));
    gizmos.linestrip_2d(points.map(Vec3::truncate), color);
}

fn draw_solids(
    mut gizmos: Gizmos<TegotaeGizmos>,
    solids: Query<(&BlockSolid, &Transform, Option<&ChildOf>)>,
    platforms: Query<(&TilePlatform, &Transform, Option<&ChildOf>)>,
    parents: Query<&GlobalTransform>,
) {
    let Some(color) = gizmos.config_ext.body_color else { return };
    for (solid, transform, parent) in &solids {
        let cube = Transform::from_translation(transform.translation).with_scale(solid.size());
        gizmos.cube(level_of(parent, &parents) * cube, color);
    }
    for (platform, transform, parent) in &platforms {
        draw_rect(&mut gizmos, level_of(parent, &parents), transform.translation, platform.size(), color);
    }
}

fn draw_tile_bodies(
    mut gizmos: Gizmos<TegotaeGizmos>,
    tiles: Option<Res<TileWorld>>,
    bodies: Query<(&TileBody, &Transform, Option<&TileFollower>, Option<&ChildOf>)>,
    parents: Query<&GlobalTransform>,
) {
    let Some(tiles) = tiles else { return };
    for (body, transform, follower, parent) in &bodies {
        let level = level_of(parent, &parents);
        if let Some(color) = gizmos.config_ext.body_color {
            let [min, max] = body.state().bounds().map(Vec2::from);
            let to_center =
                tiles.to_bevy(body.state().center()) - tiles.to_bevy(body.state().sprite_feet(&tiles));
            draw_rect(&mut gizmos, level, transform.translation + to_center.extend(0.0), max - min, color);
        }
        if let (Some(color), Some(follower)) = (gizmos.config_ext.path_color, follower) {
            let points = follower.path(&tiles).map(|feet| level.transform_point(feet.extend(0.0)));
            gizmos.linestrip_2d(points.map(Vec3::truncate), color);
        }
    }
}

fn draw_bodies(
    mut gizmos: Gizmos<TegotaeGizmos>,
    bodies: Query<(&BlockBody, &Transform, Option<&PathFollower>, Option<&ChildOf>)>,
    parents: Query<&GlobalTransform>,
) {
    for (body, transform, follower, parent) in &bodies {
        let level = level_of(parent, &parents);
        if let Some(color) = gizmos.config_ext.body_color {
            let [min, max] = body.state().bounds().map(DVec3::from);
            let size = (max - min).as_vec3();
            let center = transform.translation + Vec3::Y * size.y / 2.0;
            gizmos.cube(level * Transform::from_translation(center).with_scale(size), color);
        }
        if let (Some(color), Some(follower)) = (gizmos.config_ext.path_color, follower) {
            // Each move goes up, across and down, so that it clears the corners of blocks.
            let corners = follower.path().zip(follower.path().skip(1)).flat_map(|(from, to)| {
                let top = from.max(to).y;
                [from, from.with_y(top), to.with_y(top), to]
            });
            // Lifted, so that the floor does not hide it.
            gizmos.linestrip(corners.map(|feet| level.transform_point(feet + Vec3::Y * 0.1)), color);
        }
    }
}
