class_name TgProjectileEnd
extends RefCounted
## Why a projectile is gone. Signals give a [TgProjectileEnd2D] or a [TgProjectileEnd3D], which add
## where.

## What can end a projectile.
enum Cause {
	HIT,  ## It hit a target, and could pierce no more.
	WALL,  ## It met a wall, and could bounce no more.
	EXPIRED,  ## Its lifetime ran out.
	CLEARED,  ## The game removed or cleared it.
}

## What ended it.
var cause := Cause.HIT
## The number that [code]fire[/code] gave it.
var projectile := -1
## Its kind.
var projectile_kind: TgProjectileKind
## The body, the [TileMapLayer] or the block world that ended it, or [code]null[/code].
var wall: Node
