@tool
@icon("../icons/projectile_kind_3d.svg")
class_name TgProjectileKind3D
extends TgProjectileKind
## A kind of projectile for [TgProjectiles3D]: its size and its look.

## The radius of the sphere that hits targets. Walls stop its centre, unless it bounces.
@export_range(0.0, 2.0, 0.001, "or_greater", "suffix:m") var radius := 0.1:
	set(value):
		radius = value
		emit_changed()
## Its model. With none, it is drawn as a sphere.
@export var mesh: Mesh:
	set(value):
		mesh = value
		emit_changed()
## Takes the place of the materials of the [member mesh].
@export var material: Material:
	set(value):
		material = value
		emit_changed()
