class_name TgBulletEnd2D
extends TgBulletEnd
## The end of a bullet of a [TgBullets2D], in global space.

## Where it touched a target or a wall, or else where its centre was.
var position: Vector2
## The direction out of what it touched. It is zero if there was nothing, or it began in a wall.
var normal: Vector2
## The velocity that it came with.
var velocity: Vector2
