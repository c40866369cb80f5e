extends TgProjectiles3D
## Throws a ring of bouncing sparks each time that its timer runs out.

@export var spark: TgProjectileKind3D

var _angle := 0.0


func _on_timeout() -> void:
	_angle += 0.23
	fire_ring(spark, global_position, Vector3(4.0, 3.0, 0.0).rotated(Vector3.UP, _angle), 12)
