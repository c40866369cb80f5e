class_name TgProjectileEnd3D
extends TgProjectileEnd
## The end of a projectile of a [TgProjectiles3D], in global space.

## Where it touched a target or a wall, or else where its centre was.
var position: Vector3
## The direction out of what it touched. It is zero if there was nothing, or it began in a wall.
var normal: Vector3
## The velocity that it came with.
var velocity: Vector3
