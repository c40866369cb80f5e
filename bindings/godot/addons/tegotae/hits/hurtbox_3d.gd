@tool
@icon("../icons/hurtbox_3d.svg")
class_name TgHurtbox3D
extends Area3D
## The part of a character or a thing that can be hit.
##
## Give it [CollisionShape3D] or [CollisionPolygon3D] children. It is hit by each [TgHitbox3D]
## and [TgBullets3D] whose mask has a layer of its [member CollisionObject3D.collision_layer],
## also during a hit stop.

## It has been hit. This comes right after the [code]hit[/code] of the hitbox or the bullets.
signal hurt(hit: TgHit3D)

const Inspector := preload("inspector.gd")

## Whether it can be hit. Switched off in a handler, it takes no more hits in that tick.
@export var active := true:
	set(value):
		active = value
		TgHits._update(self)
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
	Inspector.hide_unused(property, "collision_mask")


func _get_configuration_warnings() -> PackedStringArray:
	return Inspector.warnings(self, "collision_layer", null)


## Call it when the box is teleported, so that the way from its old place is not swept.
func reset_sweep() -> void:
	TgHits._reset_sweep(self)
