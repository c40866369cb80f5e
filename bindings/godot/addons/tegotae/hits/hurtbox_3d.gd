@tool
@icon("../icons/hurtbox_3d.svg")
class_name TgHurtbox3D
extends Area3D
## The part of a character or a thing that can be hit.
##
## Give it [CollisionShape3D] or [CollisionPolygon3D] children. It is hit by each [TgHitbox3D]
## and [TgProjectiles3D] whose mask has a layer of its [member CollisionObject3D.collision_layer],
## also during a hit stop.

## It has been hit. This comes right after the [code]hit[/code] of the hitbox or the projectiles.
signal hurt(hit: TgHit3D)
## A projectile has come within [member graze_distance], and flies on. This comes once for each, and
## the projectile may still hit later. Its blow starts no hit stop.
signal grazed(hit: TgHit3D)

const _INSPECTOR := preload("inspector.gd")

## Whether it can be hit or grazed. Switch it off for invincibility frames (i-frames). If a
## handler does so, it takes no more hits in that tick.
@export var active := true:
	set(value):
		active = value
		TgHits._update(self)
## How near to its shapes a projectile must come for [signal grazed]. With 0, none grazes it.
@export_range(0.0, 2.0, 0.01, "or_greater", "suffix:m") var graze_distance := 0.0:
	set(value):
		if value >= 0.0 and is_finite(value):
			graze_distance = value
			TgHits._update(self)
		else:
			push_error("%s: graze_distance must be finite, and at least 0" % name)
## The victim, who gets the blow's [member TgBlow.victim_stop]. If empty, that is the nearest
## physics body or [TgBody3D] above it, or else its parent. But it is the box itself if the parent
## is the current scene, or if the box has children other than shapes.
@export var actor: Node:
	set(value):
		actor = value
		TgHits._change_actor(self)


func _init() -> void:
	# It is an area only for the sake of its shapes, and takes no part in what areas detect.
	monitoring = false
	monitorable = false
	collision_mask = 0


func _notification(what: int) -> void:
	if not Engine.is_editor_hint():
		TgHits._notify(self, what)


func _validate_property(property: Dictionary) -> void:
	_INSPECTOR.hide_unused(property, "collision_mask")


func _get_configuration_warnings() -> PackedStringArray:
	return _INSPECTOR.warnings(self, "collision_layer", null)


## Call it when the box is teleported, so that the way from its old place is not swept.
func reset_sweep() -> void:
	TgHits._reset_sweep(self)
