class_name TgProjectileEnd2D
extends TgProjectileEnd
## The end of a projectile of a [TgProjectiles2D], in global space.

## Where it touched a target or a wall, or else where its centre was.
var position: Vector2
## The direction out of what it touched. It is zero if there was nothing, or it began in a wall.
var normal: Vector2
## The velocity that it came with.
var velocity: Vector2
