@tool
@icon("../icons/hitbox_2d.svg")
class_name TgHitbox2D
extends Area2D
## The part of an attack that hits, such as a blade or a fist.
##
## Give it [CollisionShape2D] or [CollisionPolygon2D] children. It hits each [TgHurtbox2D] on a
## layer in its [member CollisionObject2D.collision_mask], anywhere along the way that it has
## moved and turned in a tick.
## [br][br]
## A swing begins when it is switched on, by [member active] or by enabling a shape while all
## are disabled. It hits each actor once in a swing.

## It has hit a hurtbox. This comes in the same physics tick, after all nodes have moved.
signal hit(hit: TgHit2D)

const _INSPECTOR := preload("inspector.gd")

## Whether it hits. Switching it off and on begins a new swing, also within one tick.
@export var active := true:
	set(value):
		active = value
		TgHits._update(self)
## What its hits do.
@export var blow: TgBlow:
	set(value):
		blow = value
		update_configuration_warnings()
## After this time a swing hits the same actor again, as a fire would. With 0 it never does.
## The time that the hitbox spends frozen does not count.
@export_range(0.0, 2.0, 0.01, "or_greater", "suffix:s") var rehit_time := 0.0:
	set(value):
		if value >= 0.0:
			rehit_time = value
			TgHits._update(self)
		else:
			push_error("%s: rehit_time must be 0 or more, and is %s" % [self, value])
## The attacker, whom it never hits and who gets the blow's [member TgBlow.attacker_stop].
## If empty, that is the nearest physics body above it, or else the nearest ancestor that is a
## hurtbox's actor. With neither, it is chosen as for [member TgHurtbox2D.actor].
@export var actor: Node:
	set(value):
		actor = value
		TgHits._change_actor(self)


func _init() -> void:
	# It is an area only for the sake of its shapes, and takes no part in what areas detect.
	monitoring = false
	monitorable = false
	collision_layer = 0


func _notification(what: int) -> void:
	if not Engine.is_editor_hint():
		TgHits._notify(self, what)


func _validate_property(property: Dictionary) -> void:
	_INSPECTOR.hide_unused(property, "collision_layer")


func _get_configuration_warnings() -> PackedStringArray:
	return _INSPECTOR.warnings(self, "collision_mask", blow)


## Call it when the box is teleported, so that the way from its old place is not swept.
func reset_sweep() -> void:
	TgHits._reset_sweep(self)
