extends TgProjectiles2D
## Fires a ring of sparks each time that its timer runs out, turned a little more each time.

@export var spark: TgProjectileKind2D

var _angle := 0.0


func _on_timeout() -> void:
	_angle += 0.23
	fire_ring(spark, global_position, Vector2.from_angle(_angle) * 110.0, 14)
