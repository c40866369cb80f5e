@tool
@icon("../icons/projectile_kind_2d.svg")
class_name TgProjectileKind2D
extends TgProjectileKind
## A kind of projectile for [TgProjectiles2D]: its size and its look.

## The radius of the circle that hits targets. Walls stop its centre, unless it bounces.
@export_range(0.0, 64.0, 0.1, "or_greater", "suffix:px") var radius := 4.0:
	set(value):
		radius = value
		emit_changed()
## Its picture, which may be an [AtlasTexture]. With none, it is drawn as a disc.
@export var texture: Texture2D:
	set(value):
		texture = value
		emit_changed()
## How many times its own size the [member texture] is drawn.
@export var texture_scale := Vector2.ONE:
	set(value):
		texture_scale = value
		emit_changed()
## Tints the texture or the disc.
@export var color := Color.WHITE:
	set(value):
		color = value
		emit_changed()
## The material to draw it with. With none, it takes that of the projectile node.
@export var material: Material:
	set(value):
		material = value
		emit_changed()
