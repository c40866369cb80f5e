@abstract class_name TgHit
extends RefCounted
## Who hit whom, and with what. Signals give a [TgHit2D] or a [TgHit3D], which add where.

## What the hit does. It is never [code]null[/code]: a source with none gives a plain [TgBlow].
var blow: TgBlow
## The hitbox, or the bullet node.
var source: Node
## The hurtbox, or the area that a bullet has hit.
var target: Node
## The actor of the [member source]. It is [code]null[/code] for bullets that have none.
var attacker: Node
## The actor of the [member target].
var victim: Node
## The number that [code]fire[/code] gave the bullet, or -1 for a hitbox.
var bullet := -1
## The bullet's type, or [code]null[/code] for a hitbox.
var bullet_type: TgBulletType

## Sets where it is. The last vector is the direction of the knock-back. In 2D, each Z is 0.
@abstract func _locate(point: Vector3, out: Vector3, away: Vector3) -> void
