@tool
@icon("../icons/hurtbox_2d.svg")
class_name TgHurtbox2D
extends Area2D
## The part of a character or a thing that can be hit.
##
## Give it [CollisionShape2D] or [CollisionPolygon2D] children. It is hit by each [TgHitbox2D]
## and [TgBullets2D] whose mask has a layer of its [member CollisionObject2D.collision_layer],
## also during a hit stop.

## It has been hit. This comes right after the [code]hit[/code] of the hitbox or the bullets.
signal hurt(hit: TgHit2D)

const Inspector := preload("inspector.gd")

## Whether it can be hit. Switched off in a handler, it takes no more hits in that tick.
@export var active := true:
	set(value):
		active = value
		TgHits._update(self)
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
	Inspector.hide_unused(property, "collision_mask")


func _get_configuration_warnings() -> PackedStringArray:
	return Inspector.warnings(self, "collision_layer", null)


## Call it when the box is teleported, so that the way from its old place is not swept.
func reset_sweep() -> void:
	TgHits._reset_sweep(self)
