@tool
@icon("../icons/agent_3d.svg")
class_name TgAgent3D
extends TgAgent
## Takes its parent [TgBody3D] to a target, with the methods of [NavigationAgent3D].
##
## Set [member target_position] or call [method chase], and it walks, jumps, drops, climbs and swims
## there. The body needs no script. In a tick in which the body's own script has moved it, the agent
## only finds the way, and [method get_next_path_position] tells where to go.

const _LINES := preload("lines_3d.gd")

## How near to its target it stops, measured from the nearest point between its feet and its head.
@export_range(0.0, 20.0, 0.01, "or_greater", "suffix:m") var target_desired_distance := 1.0:
	set(value):
		if _accepts_distance(value):
			target_desired_distance = value

## The global point to go to. You may set it in every tick. One in the air stands for the ground
## below it.
var target_position: Vector3:
	get:
		return _target
	set(value):
		_go_to(value)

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


## See [method TgAgent.step].
func step(delta := -1.0) -> void:
	if _body == null:
		_STATES.report_once(self, "a TgAgent3D must be the child of a TgBody3D, in the tree")
		return
	if _body._tg_id < 0 and not _body._tg_join():
		return
	_follow_chased()
	var moved := _body._tg_native.step(
		_body._tg_id,
		Basis(_body.global_position, _body.velocity, Vector3.ZERO),
		_order,
		_target,
		_chased,
		target_desired_distance,
		get_physics_process_delta_time() if delta == -1.0 else delta
	)
	_body._tg_take(moved)
	if debug_enabled or _lines:
		_redraw()
	_announce(int(moved.z.y))


## Follows a node until it gets another target, or the node is gone. Four or more agents with the
## same settings that chase one node share one search. The signals come each time it catches up.
func chase(node: Node3D) -> void:
	_chase(node)


## The straight distance from the body's origin to the target.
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


func _tg_save() -> Dictionary:
	return _save_order()


func _tg_load(state: Dictionary) -> bool:
	if not _STATES.check(self, state, _ORDER_MODEL):
		return false
	_load_order(state)
	return true


func _is_at_target() -> bool:
	if not _is_joined():
		return false
	var feet := _body.global_position
	return _body._tg_native.has_reached(_body._tg_id, feet, _target, target_desired_distance)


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
