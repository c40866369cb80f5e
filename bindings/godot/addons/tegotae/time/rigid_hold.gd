extends RefCounted
## Holds one rigid body still through the physics steps that are not its own.
##
## The body sleeps through those steps and takes the others whole, so it follows its usual path. To
## freeze it or change its mode would make areas report it again. No property of the node changes.

const Clock := preload("clock.gd")
# Both servers number these alike.
const TRANSFORM: int = PhysicsServer2D.BODY_STATE_TRANSFORM
const SLEEPING: int = PhysicsServer2D.BODY_STATE_SLEEPING
const VELOCITIES: Dictionary[StringName, int] = {
	&"linear_velocity": PhysicsServer2D.BODY_STATE_LINEAR_VELOCITY,
	&"angular_velocity": PhysicsServer2D.BODY_STATE_ANGULAR_VELOCITY,
}

var clock: Clock

var _body: Node
var _rid: RID
var _server: Object
var _is_held: bool = false
var _was_asleep: bool = false
var _place: Variant
## The true velocities, while the server has none.
var _kept: Dictionary[StringName, Variant] = {}
## What the node's properties said then. They change if the game sets them, but not by an impulse.
var _shown: Dictionary[StringName, Variant] = {}


func _init(body: Node) -> void:
	_body = body
	_rid = body.call(&"get_rid")
	_server = Engine.get_singleton(&"PhysicsServer2D" if body is Node2D else &"PhysicsServer3D")


## Call just before a step that the body is to miss.
func hold() -> void:
	if _body.get(&"freeze"):
		release()
		return
	if not _is_held:
		_is_held = true
		_was_asleep = _state(SLEEPING)
		_server.call(&"body_set_force_integration_callback", _rid, _on_woken)
	_place = _state(TRANSFORM)
	for property: StringName in VELOCITIES:
		_kept[property] = _true_velocity(property)
		_shown[property] = _body.get(property)
		_set_state(VELOCITIES[property], _kept[property] * 0.0)
	_set_state(SLEEPING, true)


func release() -> void:
	if not _is_held:
		return
	_is_held = false
	_server.call(&"body_set_force_integration_callback", _rid, Callable())
	var is_moving: bool = false
	for property: StringName in VELOCITIES:
		var velocity: Variant = _true_velocity(property)
		if velocity:
			is_moving = true
			_set_state(VELOCITIES[property], velocity)
	_kept.clear()
	if is_moving or not _was_asleep:
		_set_state(SLEEPING, false)


func _true_velocity(property: StringName) -> Variant:
	var found: Variant = _state(VELOCITIES[property])
	if _kept.has(property) and _body.get(property) == _shown[property]:
		return _kept[property] + found
	return found


## A neighbour woke the body in a step that it was to miss. This undoes the step.
func _on_woken(state: Object) -> void:
	state.set(&"transform", _place)
	for property: StringName in _kept:
		state.set(property, _kept[property])
	_kept.clear()


func _state(which: int) -> Variant:
	return _server.call(&"body_get_state", _rid, which)


func _set_state(which: int, value: Variant) -> void:
	_server.call(&"body_set_state", _rid, which, value)
