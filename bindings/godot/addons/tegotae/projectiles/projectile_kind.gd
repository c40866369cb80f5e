@tool
@abstract class_name TgProjectileKind
extends Resource
## How a kind of projectile flies, and what it does. Use [TgProjectileKind2D] or
## [TgProjectileKind3D].
##
## Lengths are in pixels in 2D, and in metres in 3D. Make each kind once and share it, since
## each takes a draw call. A change also applies to the projectiles in flight, which keep their
## radius, lifetime, pierces and bounces.

## What a hit does.
@export var blow: TgBlow
## For how long it flies.
@export_range(0.01, 10.0, 0.01, "or_greater", "suffix:s") var lifetime := 3.0:
	set(value):
		lifetime = value
		emit_changed()
## How many targets it passes through, hitting each once, before the one that ends it.
@export_range(0, 10, 1, "or_greater") var pierce := 0:
	set(value):
		pierce = value
		emit_changed()
## Whether it is drawn turned along its course: +X forward in 2D, and -Z in 3D.
@export var faces_velocity := true:
	set(value):
		faces_velocity = value
		emit_changed()

@export_group("Flight")
## The pull downward, in lengths a second squared.
@export var gravity := 0.0:
	set(value):
		gravity = value
		emit_changed()
## Slows it as air does. In [code]1 / drag[/code] seconds, its speed falls to 37%.
@export_range(0.0, 10.0, 0.01, "or_greater") var drag := 0.0:
	set(value):
		drag = value
		emit_changed()
## How fast its speed rises or falls to [member final_speed], in lengths a second squared.
@export_range(0.0, 1000.0, 0.01, "or_greater") var acceleration := 0.0:
	set(value):
		acceleration = value
		emit_changed()
## The speed at which [member acceleration] ends.
@export_range(0.0, 1000.0, 0.01, "or_greater") var final_speed := 0.0:
	set(value):
		final_speed = value
		emit_changed()
## Bends its course, in radians a second: clockwise in 2D, and to the left about Y in 3D.
@export_range(-720.0, 720.0, 0.1, "or_greater", "or_less", "radians_as_degrees") var turn := 0.0:
	set(value):
		turn = value
		emit_changed()
## How fast it turns toward the nearest target that it can hit, in radians a second.
@export_range(0.0, 720.0, 0.1, "or_greater", "radians_as_degrees") var homing := 0.0:
	set(value):
		homing = value
		emit_changed()
## How near a target must be for [member homing].
@export_range(0.0, 1000.0, 0.01, "or_greater") var homing_range := 1000.0:
	set(value):
		homing_range = value
		emit_changed()

@export_group("Walls")
## How many walls it bounces off before the one that ends it.
@export_range(0, 10, 1, "or_greater") var bounces := 0:
	set(value):
		bounces = value
		emit_changed()
## The share of its speed that it keeps at each bounce.
@export_range(0.0, 1.0, 0.01) var restitution := 1.0:
	set(value):
		restitution = value
		emit_changed()
