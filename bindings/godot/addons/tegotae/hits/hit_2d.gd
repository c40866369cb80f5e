class_name TgHit2D
extends TgHit
## A hit in 2D, in global space.

## Where the two first touched.
var position: Vector2
## The direction out of the target at that point.
var normal: Vector2
## The velocity that the blow gives the victim: its [member TgBlow.knock_back] away from the
## attacker or along the projectile's course, and its [member TgBlow.knock_up] upward.
var knock_back: Vector2


func _locate(point: Vector3, out: Vector3, away: Vector3) -> void:
	position = Vector2(point.x, point.y)
	normal = Vector2(out.x, out.y)
	knock_back = Vector2(away.x, away.y).normalized() * blow.knock_back + Vector2.UP * blow.knock_up
