@tool
@icon("../icons/bullets_3d.svg")
class_name TgBullets3D
extends Node3D
## Moves and draws many bullets, and finds what they hit.
##
## A bullet is no node: it is a number, and a [TgBulletType3D] says how it flies and looks.
## Bullets are in global space and are swept, so none is too fast to hit. All the bullets of
## one node have the same targets, so use a node for each side of a fight. A hit stop of this
## node, of an ancestor or of the world slows them.

## A bullet has hit a hurtbox or an area. This comes in the same physics tick.
signal hit(hit: TgHit3D)
## A bullet is gone. For one that you have removed or cleared, this comes in the next step.
signal ended(end: TgBulletEnd3D)

const Flight := preload("flight.gd")

## The layers of the [TgHurtbox3D] nodes that the bullets hit.
@export_flags_3d_physics var hurtbox_mask := 1:
	set(value):
		hurtbox_mask = value & 0xFFFFFFFF
		update_configuration_warnings()
## The layers of the ordinary [Area3D] nodes that they hit, if those are monitorable.
@export_flags_3d_physics var area_mask := 0:
	set(value):
		area_mask = value & 0xFFFFFFFF
		update_configuration_warnings()
## The layers of the static bodies, [GridMap]s and CSG shapes that stop them.
## They pass through character bodies and rigid bodies.
@export_flags_3d_physics var wall_mask := 1
## A [code]TgBlockWorld[/code] whose blocks stop the bullets too.
@export var block_world: Node3D:
	set(value):
		block_world = value
		update_configuration_warnings()
## The shooter, whom they never hit and who gets a blow's [member TgBlow.attacker_stop].
## If empty, that is the nearest physics body or [TgBody3D] above this node, if there is one.
@export var actor: Node

@export_group("Rollback")
## If [code]true[/code], the bullets move only when you call [method step].
@export var manual := false
## Needed only to load a state that another node or another run has saved: list all the types
## here, in the same order in both, before the first tick. Any other type can be fired too.
@export var types: Array[TgBulletType3D] = []

var _flight := Flight.new(self)


func _notification(what: int) -> void:
	if what == NOTIFICATION_ENTER_TREE or what == NOTIFICATION_EXIT_TREE:
		_flight.notify(what)


func _get_configuration_warnings() -> PackedStringArray:
	var found := PackedStringArray()
	if hurtbox_mask == 0 and area_mask == 0:
		found.append("Its hurtbox mask and its area mask are empty, so its bullets hit nobody.")
	if is_instance_valid(block_world) and not block_world.has_method(&"get_native"):
		found.append("Its block world must be a TgBlockWorld.")
	return found


## Fires a bullet from a global position. Returns its number, or -1 with an error.
func fire(type: TgBulletType3D, from: Vector3, velocity: Vector3) -> int:
	return _flight.fire(type, from, velocity, 1, null)


## Fires [param count] bullets at even angles all the way round about Y. The first has
## [param velocity]. Returns its number, or -1 with an error. The others count on from it.
func fire_ring(type: TgBulletType3D, from: Vector3, velocity: Vector3, count: int) -> int:
	return _flight.fire(type, from, velocity, count, null)


## Fires [param count] bullets over [param spread] radians about Y, with [param velocity] in the
## middle. Returns the number of the first, or -1 with an error. The others count on from it.
func fire_fan(
	type: TgBulletType3D, from: Vector3, velocity: Vector3, count: int, spread: float
) -> int:
	return _flight.fire(type, from, velocity, count, spread)


## Returns how many bullets are in flight.
func get_count() -> int:
	return _flight.get_count()


## Removes the bullet with this number. Returns [code]false[/code] if it was gone already.
func remove(bullet: int) -> bool:
	return _flight.remove(bullet)


## Removes all bullets, and returns how many there were.
func clear() -> int:
	return _flight.clear(Vector3.ZERO, INF)


## Removes the bullets whose centres are in a sphere, and returns how many there were.
func clear_within(center: Vector3, radius: float) -> int:
	return _flight.clear(center, radius)


## Flies the bullets for one whole tick, whatever hit stop there is, and emits their signals.
## With [member manual], call it once in each tick, after the targets have moved.
func step() -> void:
	_flight.step_by_hand()


## Returns all that is in flight, and where the targets were, as plain values.
func save_state() -> Array:
	return _flight.save_state()


## Goes back to what [method save_state] gave.
## Returns [code]false[/code], with an error and no change, if the state is damaged.
func load_state(state: Array) -> bool:
	return _flight.load_state(state)
