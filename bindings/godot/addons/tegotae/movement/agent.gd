@tool
@abstract class_name TgAgent
extends Node
## Finds a path to a target, and moves its parent along it. Use [TgAgent2D] or [TgAgent3D].

## Emitted when it has a new path.
signal path_changed
## Emitted when it has come within [code]target_desired_distance[/code] of its target.
signal target_reached
## Emitted when it has reached its target, or has gone as near as it can.
signal navigation_finished

const _STATES := preload("states.gd")

# The bits of a status, and the kinds of order, as the native library numbers them.
const _FINISHED := 1
const _REACHED := 2
const _UNREACHABLE := 4
const _NEW_PATH := 8
const _NO_TARGET := 0
const _SAME_TARGET := 1
const _NEW_TARGET := 2
# The types in a saved order.
const _ORDER_MODEL := {
	"target": Vector3.ZERO, "order": 0, "status": 0, "announced": 0, "chased": ""
}

## Stops it from stepping by itself, so that you can call [method step] or move the body yourself.
@export var manual := false
## Draws its path in the running game.
@export var debug_enabled := false

# In 2D, its Z is 0.
var _target := Vector3.ZERO
var _order := _NO_TARGET
var _status := _FINISHED
# The bits of the status whose signals have been emitted.
var _announced := _FINISHED
# The instance id of the node that it chases, or 0.
var _chased := 0

## Steers and moves the body for one tick, or for [param delta] seconds. Call it only if
## [member manual] is on.
@abstract func step(delta := -1.0) -> void


## Forgets its target. The body comes to a stop, and still falls.
func stop() -> void:
	_order = _NO_TARGET
	_chased = 0
	_status = _FINISHED
	_announced = _FINISHED


## Whether it has no target, has reached it, or has gone as near as it can.
func is_navigation_finished() -> bool:
	return _status & _FINISHED != 0 or is_target_reached()


## False once a search has found that no path leads to the target. A search may take several ticks.
func is_target_reachable() -> bool:
	return _status & _UNREACHABLE == 0


## Whether it has come within [code]target_desired_distance[/code], with no wall between. A chaser
## stops short of touching its target, and that counts too.
func is_target_reached() -> bool:
	if _status & _REACHED != 0:
		return true
	# No step has yet looked at a position that was set in this tick.
	return _order == _NEW_TARGET and _chased == 0 and _is_at_target()


@abstract func _is_at_target() -> bool


func _go_to(point: Vector3) -> void:
	if not point.is_finite():
		_STATES.report_once(self, "target_position must be finite")
		return
	_give_order(0, _order == _NO_TARGET or point != _target)
	_target = point


func _chase(node: Node) -> void:
	if is_instance_valid(node):
		_give_order(node.get_instance_id(), false)
		_follow_chased()
	else:
		stop()


func _give_order(chased: int, is_new_place: bool) -> void:
	if is_new_place or chased != _chased:
		_status = 0
		_announced = 0
	_order = _NEW_TARGET
	_chased = chased


# A chase ends once the node is freed or has left the tree.
func _follow_chased() -> void:
	if _chased == 0:
		return
	var node := instance_from_id(_chased) as Node
	if node == null or not node.is_inside_tree():
		_order = _NO_TARGET
		_chased = 0
	elif node is Node3D:
		_target = (node as Node3D).global_position
	else:
		var point := (node as Node2D).global_position
		_target = Vector3(point.x, point.y, 0.0)


func _accepts_distance(distance: float) -> bool:
	var is_valid := distance >= 0.0 and is_finite(distance)
	if not is_valid:
		_STATES.report_once(self, "target_desired_distance must be finite, and at least 0")
	return is_valid


# Takes the status after a step, and emits the signals. Their handlers may give new orders.
func _announce(status: int) -> void:
	var news := status & ~_announced
	_status = status & ~_NEW_PATH
	_announced = _status
	_order = mini(_order, _SAME_TARGET)
	if news & _NEW_PATH:
		path_changed.emit()
	if news & _REACHED:
		target_reached.emit()
	if news & _FINISHED:
		navigation_finished.emit()


func _save_order() -> Dictionary:
	var node := instance_from_id(_chased) as Node if _chased != 0 else null
	var is_there := node != null and node.is_inside_tree() and is_inside_tree()
	return {
		"target": _target,
		"order": _order if is_there or _chased == 0 else _NO_TARGET,
		"status": _status,
		"announced": _announced,
		"chased": str(get_path_to(node)) if is_there else "",
	}


func _load_order(state: Dictionary) -> void:
	var path: String = state.chased
	var node := get_node_or_null(path)
	var order: int = state.order
	_chased = node.get_instance_id() if node is Node2D or node is Node3D else 0
	var is_lost := _chased == 0 and not path.is_empty()
	_order = _NO_TARGET if is_lost else clampi(order, _NO_TARGET, _NEW_TARGET)
	_target = state.target
	_status = state.status
	_announced = state.announced
