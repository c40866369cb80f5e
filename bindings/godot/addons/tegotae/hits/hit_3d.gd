class_name TgHit3D
extends TgHit
## A hit in 3D, in global space.

## Where the two first touched.
var position: Vector3
## The direction out of the target at that point.
var normal: Vector3
## The velocity that the blow gives the victim: its [member TgBlow.knock_back] away from the
## attacker or along the projectile's course, kept level, and its [member TgBlow.knock_up] upward.
var knock_back: Vector3


func _locate(point: Vector3, out: Vector3, away: Vector3) -> void:
	position = point
	normal = out
	knock_back = Vector3(away.x, 0.0, away.z).normalized() * blow.knock_back
	knock_back.y = blow.knock_up
