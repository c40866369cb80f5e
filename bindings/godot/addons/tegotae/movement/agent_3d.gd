@tool
@icon("../icons/agent_3d.svg")
class_name TgAgent3D
extends Node
## Takes its parent [TgBody3D] to a target, with the methods of [NavigationAgent3D].
##
## Set [member target_position] or call [method chase], and it walks, jumps, drops, climbs and swims
## there. The body needs no script. In a tick in which the body's own script has moved it, the agent
## only finds the way, and [method get_next_path_position] tells where to go.

## Sent when it has a new path.
signal path_changed
## Sent when it has come within [member target_desired_distance] of its target.
signal target_reached
## Sent when it has reached its target, or has gone as near as it can.
signal navigation_finished

const _ERRAND := preload("errand.gd")
const _STATES := preload("states.gd")
const _LINES := preload("lines_3d.gd")

## How near to its target it stops, measured from the nearest point between its feet and its head.
@export_range(0.0, 20.0, 0.01, "or_greater", "suffix:m") var target_desired_distance := 1.0:
	set(value):
		if value >= 0.0 and is_finite(value):
			target_desired_distance = value
		else:
			_STATES.report_once(self, "target_desired_distance must be finite, and at least 0")
## Stops it from stepping by itself, so that you can call [method step] or move the body yourself.
@export var manual := false
## Draws its path in the running game.
@export var debug_enabled := false

## The global point to go to. You may set it in every tick. One in the air stands for the ground
## below it.
var target_position: Vector3:
	get:
		return _errand.target
	set(value):
		if value.is_finite():
			_errand.go_to(value)
		else:
			_STATES.report_once(self, "target_position must be finite")

var _errand := _ERRAND.new()
var _body: TgBody3D
var _lines: _LINES


func _notification(what: int) -> void:
	match what:
		NOTIFICATION_PHYSICS_PROCESS:
			if not manual:
				step()
		NOTIFICATION_ENTER_TREE:
			_body = get_parent() as TgBody3D
			add_to_group(&"_tg_movers")
			set_physics_process(not Engine.is_editor_hint())
		NOTIFICATION_EXIT_TREE:
			_body = null


func _get_configuration_warnings() -> PackedStringArray:
	return [] if get_parent() is TgBody3D else ["A TgAgent3D must be the child of a TgBody3D."]


## Steers and moves the body for one tick, or for [param delta] seconds. Call it only if
## [member manual] is on.
func step(delta := -1.0) -> void:
	if _body == null:
		_STATES.report_once(self, "a TgAgent3D must be the child of a TgBody3D, in the tree")
		return
	if _body._tg_id < 0 and not _body._tg_join():
		return
	_find_target()
	var moved := _body._tg_native.step(
		_body._tg_id,
		Basis(_body.global_position, _body.velocity, Vector3.ZERO),
		_errand.order,
		_errand.target,
		_errand.prey,
		target_desired_distance,
		get_physics_process_delta_time() if delta == -1.0 else delta
	)
	_body._tg_take(moved)
	if debug_enabled or _lines:
		_redraw()
	_errand.announce(self, int(moved.z.y))


## Goes after a node until it gets another order, or the node is gone. Four or more agents with like
## settings that chase one node share one search. The signals come each time that it catches up.
func chase(node: Node3D) -> void:
	if is_instance_valid(node):
		_errand.chase(node)
		_find_target()
	else:
		stop()


## Ends its order. The body comes to a stop, and still falls.
func stop() -> void:
	_errand.stop()


## Whether it has no target, has reached it, or has gone as near as it can.
func is_navigation_finished() -> bool:
	return _errand.status & _ERRAND.FINISHED != 0 or is_target_reached()


## False once a search has found that no path leads to the target. A search may take several ticks.
func is_target_reachable() -> bool:
	return _errand.status & _ERRAND.UNREACHABLE == 0


## Whether it has come within [member target_desired_distance], with no wall between. A chaser stops
## short of touching its target, and that counts too.
func is_target_reached() -> bool:
	if not _errand.has_new_place() or not _is_joined():
		return _errand.status & _ERRAND.REACHED != 0
	var feet := _body.global_position
	return _body._tg_native.has_reached(
		_body._tg_id, feet, target_position, target_desired_distance
	)


## The straight distance from the body's feet to the target.
func distance_to_target() -> float:
	return _body.global_position.distance_to(target_position) if _body else 0.0


## The global point that it is heading for, about a cell ahead. That is also a cell higher when the
## body should jump, and is the body's own place while it should wait.
func get_next_path_position() -> Vector3:
	if not _is_joined():
		return _body.global_position if _body else Vector3.ZERO
	return _body.global_position + _body._tg_native.get_heading(_body._tg_id)


## The global points of its path. It is empty while the agent shares a search with others.
func get_current_navigation_path() -> PackedVector3Array:
	return _body._tg_native.get_path(_body._tg_id) if _is_joined() else PackedVector3Array()


## Its order as plain values. [method TgBlockWorld.save_state] includes this, and also its path.
func save_state() -> Dictionary:
	return _errand.save_state(self)


## Goes back to what [method save_state] gave.
func load_state(state: Dictionary) -> void:
	if _STATES.check(self, state, _ERRAND.MODEL):
		_errand.load_state(self, state)


func _find_target() -> void:
	var prey := _errand.find_prey() as Node3D
	if prey:
		_errand.target = prey.global_position


func _is_joined() -> bool:
	return _body != null and _body._tg_id >= 0


func _tg_is_in(world: TgBlockWorld) -> bool:
	return _body != null and _body._tg_is_in(world)


func _redraw() -> void:
	if _lines == null:
		_lines = _LINES.new()
		add_child(_lines, false, INTERNAL_MODE_BACK)
	var points := get_current_navigation_path()
	if points.is_empty() and _body:
		points = [_body.global_position, get_next_path_position()]
	_lines.draw_path(points if debug_enabled else PackedVector3Array())
