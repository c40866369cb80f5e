@tool
@icon("../icons/projectiles_2d.svg")
class_name TgProjectiles2D
extends Node2D
## Moves and draws thousands of bullets, arrows or missiles, and finds what they hit.
##
## A projectile is not a node. It has a number, and a [TgProjectileKind2D] says how it flies and
## looks. Projectiles are in global space and are swept, so none is too fast to hit. All the
## projectiles of one node have the same targets, so use a node for each side of a fight. A hit stop
## of this node, of an ancestor or of the world slows them.

## A projectile has hit a hurtbox or an area. This comes in the same physics tick.
signal hit(hit: TgHit2D)
## A projectile is gone. For one that you have removed or cleared, this comes in the next step.
signal ended(end: TgProjectileEnd2D)

const _FLIGHT := preload("flight.gd")

## The layers of the [TgHurtbox2D] nodes that the projectiles hit.
@export_flags_2d_physics var hurtbox_mask := 1:
	set(value):
		hurtbox_mask = value & 0xFFFFFFFF
		update_configuration_warnings()
## The layers of the ordinary [Area2D] nodes that they hit, if those are monitorable.
@export_flags_2d_physics var area_mask := 0:
	set(value):
		area_mask = value & 0xFFFFFFFF
		update_configuration_warnings()
## The layers of the static bodies and [TileMapLayer]s that stop them.
## They pass through character bodies, rigid bodies and one-way platforms.
@export_flags_2d_physics var wall_mask := 1
## The shooter, whom they never hit and who gets a blow's [member TgBlow.attacker_stop].
## If empty, that is the nearest physics body above this node, if there is one.
@export var actor: Node

@export_group("Rollback")
## If [code]true[/code], the projectiles move only when you call [method step].
@export var manual := false
## Needed only to load a state that another node or another run has saved: list all the kinds
## here, in the same order in both, before the first tick. Any other kind can be fired too.
@export var kinds: Array[TgProjectileKind2D] = []

var _flight := _FLIGHT.new(self)


func _notification(what: int) -> void:
	if what == NOTIFICATION_ENTER_TREE or what == NOTIFICATION_EXIT_TREE:
		_flight.notify(what)


func _get_configuration_warnings() -> PackedStringArray:
	var found := PackedStringArray()
	if hurtbox_mask == 0 and area_mask == 0:
		found.append("Its hurtbox mask and its area mask are empty, so its projectiles hit nobody.")
	return found


## Fires a projectile from a global position. Returns its number, or -1 with an error.
func fire(kind: TgProjectileKind2D, from: Vector2, velocity: Vector2) -> int:
	return _flight.fire(
		kind, Vector3(from.x, from.y, 0.0), Vector3(velocity.x, velocity.y, 0.0), 1, null
	)


## Fires [param count] projectiles at even angles all the way round. The first has
## [param velocity]. Returns its number, or -1 with an error. The others count on from it.
func fire_ring(kind: TgProjectileKind2D, from: Vector2, velocity: Vector2, count: int) -> int:
	return _flight.fire(
		kind, Vector3(from.x, from.y, 0.0), Vector3(velocity.x, velocity.y, 0.0), count, null
	)


## Fires [param count] projectiles over [param spread] radians, with [param velocity] in the
## middle. Returns the number of the first, or -1 with an error. The others count on from it.
func fire_fan(
	kind: TgProjectileKind2D, from: Vector2, velocity: Vector2, count: int, spread: float
) -> int:
	return _flight.fire(
		kind, Vector3(from.x, from.y, 0.0), Vector3(velocity.x, velocity.y, 0.0), count, spread
	)


## Returns how many projectiles are in flight.
func get_count() -> int:
	return _flight.get_count()


## Removes the projectile with this number. Returns [code]false[/code] if it was gone already.
func remove(projectile: int) -> bool:
	return _flight.remove(projectile)


## Removes all projectiles, and returns how many there were.
func clear() -> int:
	return _flight.clear(Vector3.ZERO, INF)


## Removes the projectiles whose centres are in a circle, and returns how many there were.
func clear_within(center: Vector2, radius: float) -> int:
	return _flight.clear(Vector3(center.x, center.y, 0.0), radius)


## Flies the projectiles for one whole tick, whatever hit stop there is, and emits their signals.
## With [member manual], call it once in each tick, after the targets have moved.
func step() -> void:
	_flight.step_by_hand()


## Returns all that is in flight, and where the targets were, as plain values.
func save_state() -> Dictionary:
	return _flight.save_state()


## Goes back to what [method save_state] gave.
## Returns [code]false[/code], with an error and no change, if the state is damaged.
func load_state(state: Dictionary) -> bool:
	return _flight.load_state(state)
