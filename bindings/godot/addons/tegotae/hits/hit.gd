@abstract class_name TgHit
extends RefCounted
## Who hit whom, and with what. Signals give a [TgHit2D] or a [TgHit3D], which add where.

## What the hit does. It is never [code]null[/code]: a source with none gives a plain [TgBlow].
var blow: TgBlow
## The hitbox, or the projectile node.
var source: Node
## The hurtbox, or the area that a projectile has hit.
var target: Node
## The actor of the [member source]. It is [code]null[/code] for projectiles that have none.
var attacker: Node
## The actor of the [member target].
var victim: Node
## The number that [code]fire[/code] gave the projectile, or -1 for a hitbox.
var projectile := -1
## The projectile's kind, or [code]null[/code] for a hitbox.
var projectile_kind: TgProjectileKind

## Sets where it is. The last vector is the direction of the knock-back. In 2D, each Z is 0.
@abstract func _locate(point: Vector3, out: Vector3, away: Vector3) -> void
