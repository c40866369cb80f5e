@tool
@icon("../icons/hurtbox_2d.svg")
class_name TgHurtbox2D
extends Area2D
## The part of a character or a thing that can be hit.
##
## Give it [CollisionShape2D] or [CollisionPolygon2D] children. It is hit by each [TgHitbox2D]
## and [TgProjectiles2D] whose mask has a layer of its [member CollisionObject2D.collision_layer],
## also during a hit stop.

## It has been hit. This comes right after the [code]hit[/code] of the hitbox or the projectiles.
signal hurt(hit: TgHit2D)
## A projectile has come within [member graze_distance], and flies on. This comes once for each, and
## the projectile may still hit later. Its blow starts no hit stop.
signal grazed(hit: TgHit2D)

const _INSPECTOR := preload("inspector.gd")

## Whether it can be hit or grazed. Switch it off for invincibility frames (i-frames). If a
## handler does so, it takes no more hits in that tick.
@export var active := true:
	set(value):
		active = value
		TgHits._update(self)
## How near to its shapes a projectile must come for [signal grazed]. With 0, none grazes it.
@export_range(0.0, 64.0, 0.1, "or_greater", "suffix:px") var graze_distance := 0.0:
	set(value):
		if value >= 0.0 and is_finite(value):
			graze_distance = value
			TgHits._update(self)
		else:
			push_error("%s: graze_distance must be finite, and at least 0" % name)
## The victim, who gets the blow's [member TgBlow.victim_stop]. If empty, that is the nearest
## physics body above it, or else its parent. But it is the box itself if the parent is the
## current scene, or if the box has children other than shapes.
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
