class_name TgBulletEnd
extends RefCounted
## Why a bullet is gone. Signals give a [TgBulletEnd2D] or a [TgBulletEnd3D], which add where.

## What can end a bullet.
enum Cause {
	HIT,  ## It hit a target, and could pierce no more.
	WALL,  ## It met a wall, and could bounce no more.
	EXPIRED,  ## Its lifetime ran out.
	CLEARED,  ## The game removed or cleared it.
}

## What ended it.
var cause := Cause.HIT
## The number that [code]fire[/code] gave it.
var bullet := -1
## Its type.
var bullet_type: TgBulletType
## The body, the [TileMapLayer] or the block world that ended it, or [code]null[/code].
var wall: Node
