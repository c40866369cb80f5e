@tool
@icon("../icons/agent_2d.svg")
class_name TgAgent2D
extends TgAgent
## Takes its parent [CharacterBody2D] to a target on a [TileMapLayer], in a platformer or top-down.
##
## Set [member target_position] or call [method chase]. The agent applies gravity and calls
## [method CharacterBody2D.move_and_slide], so the body's script should do neither. For a
## knock-back, set the body's velocity. The body's collision shapes give its size.
## [br][br]Tiles are read from their collision polygons, and from the custom data layers
## [code]ladder[/code], [code]water[/code] and [code]hazard[/code] if the [TileSet] has them.

const _TOUCHES := preload("touches.gd")
const _TILE_LEVEL := preload("tile_level.gd")
const _CHARACTER := preload("character_2d.gd")

## The level. If this is empty, it takes the nearest layer in the tree that has a physics layer.
@export var tile_map_layer: TileMapLayer:
	set(value):
		tile_map_layer = value
		_leave()
## Which physics layer of the [TileSet] holds the ground and the walls.
@export_range(0, 31) var physics_layer := 0:
	set(value):
		physics_layer = value
		_leave()
## For a game that is seen from above. The body then walks every way, with no gravity or jumps.
@export var top_down := false:
	set(value):
		top_down = value
		_leave()
## Its top speed. It climbs and swims at 0.6 of this.
@export_range(0.0, 1000.0, 1.0, "or_greater", "suffix:px/s") var speed := 120.0:
	set(value):
		speed = value
		_configure()
## How fast it speeds up, turns and stops. In the air it has half of this.
@export_range(1.0, 10000.0, 1.0, "or_greater", "suffix:px/s²") var acceleration := 2000.0:
	set(value):
		acceleration = value
		_configure()
## How high it jumps.
@export_range(0.0, 500.0, 1.0, "or_greater", "suffix:px") var jump_height := 56.0:
	set(value):
		jump_height = value
		_configure()
## Scales the project's gravity.
@export_range(0.01, 10.0, 0.01, "or_greater") var gravity_scale := 1.0:
	set(value):
		gravity_scale = value
		_configure()
## The deepest drop that it takes, in tiles.
@export_range(0, 255) var drop_cells := 16:
	set(value):
		drop_cells = value
		_configure()
## Makes it queue and make room for other agents that have this on. Bodies with agents never
## collide with each other.
@export var keep_apart := false:
	set(value):
		keep_apart = value
		_configure()
## How near to its target it stops, measured from the nearest point between its feet and its head.
@export_range(0.0, 200.0, 0.1, "or_greater", "suffix:px") var target_desired_distance := 10.0:
	set(value):
		if _accepts_distance(value):
			target_desired_distance = value

## The global point to go to. You may set it in every tick. One in the air stands for the ground
## below it.
var target_position: Vector2:
	get:
		return _CHARACTER.flatten(_target)
	set(value):
		_go_to(_CHARACTER.lift(value))

var _level: _TILE_LEVEL
var _character: _CHARACTER
var _id := -1
var _touches := 0
var _lines: Node2D


func _notification(what: int) -> void:
	match what:
		NOTIFICATION_PHYSICS_PROCESS:
			if not manual:
				step()
		NOTIFICATION_ENTER_TREE:
			set_physics_process(not Engine.is_editor_hint())
		NOTIFICATION_EXIT_TREE:
			_leave()


func _get_configuration_warnings() -> PackedStringArray:
	var fault := _find_fault(tile_map_layer)
	return [] if fault.is_empty() else [fault]


## See [method TgAgent.step].
func step(delta := -1.0) -> void:
	if not _join():
		return
	_level.update()
	_follow_chased()
	var body := _character.body
	var moved := _level.native.step(
		_id,
		Basis(
			_character.get_feet(), _CHARACTER.lift(body.velocity), _CHARACTER.lift(_character.nudge)
		),
		_order,
		_target,
		_chased,
		target_desired_distance,
		get_physics_process_delta_time() if delta == -1.0 else delta
	)
	_touches = int(moved.z.x)
	var side := 0.0 if _order == _NO_TARGET else 1.0 if _target.x > moved.x.x else -1.0
	if _character.move(moved, _level.layer, top_down, side):
		var feet := _level.native.correct(
			_id, _character.get_feet(), _CHARACTER.lift(body.velocity)
		)
		body.global_position = _CHARACTER.flatten(feet) - _character.to_feet
	if debug_enabled or _lines:
		_redraw()
	_announce(int(moved.z.y))


## Follows a node until it gets another target, or the node is gone. Four or more agents with the
## same settings that chase one node share one search. The signals come each time it catches up.
func chase(node: Node2D) -> void:
	_chase(node)


## Whether the body is in or against a hazard.
func is_in_hazard() -> bool:
	return _touches & _TOUCHES.HAZARD != 0


## Whether the body hangs on a ladder.
func is_climbing() -> bool:
	return _touches & _TOUCHES.LADDER != 0


## Whether the body is in water.
func is_swimming() -> bool:
	return _touches & _TOUCHES.WATER != 0


## The straight distance from the body's origin to the target.
func distance_to_target() -> float:
	var body := get_parent() as Node2D
	return body.global_position.distance_to(target_position) if body else 0.0


## The global points that its feet pass. It is empty while the agent shares a search with others.
func get_current_navigation_path() -> PackedVector2Array:
	var points := PackedVector2Array()
	if _id >= 0:
		for point in _level.native.get_path(_id):
			points.append(_CHARACTER.flatten(point))
	return points


## Its target, and its body's place and motion, as plain values. The key [code]_plans[/code] differs
## between machines, so leave it out when you compare states. The tiles are not part of it.
func save_state() -> Dictionary:
	var state := _save_order()
	if _join():
		state.position = _character.body.position
		state.velocity = _character.body.velocity
		state.nudge = _character.nudge
		state.touches = _touches
		state.body = _level.native.save_body(_id)
		state._plans = _level.native.save_plans()
	return state


## Goes back to what [method save_state] gave. Save and load all agents of a layer together.
## Returns [code]false[/code], with an error, if the state is damaged.
func load_state(state: Dictionary) -> bool:
	var model := {"position": Vector2(), "velocity": Vector2(), "nudge": Vector2(), "touches": 0}
	model.body = []
	if not _STATES.check(self, state, model.merged(_ORDER_MODEL)) or not _join():
		return false
	var body: Array = state.body
	_level.native.load_plans(_STATES.ticket_of(state))
	_level.note_rollback()
	if not _level.native.load_body(_id, body):
		return false
	_load_order(state)
	_character.body.position = state.position
	_character.body.velocity = state.velocity
	_character.nudge = state.nudge
	_touches = state.touches
	return true


func _is_at_target() -> bool:
	if _id < 0:
		return false
	return _level.native.has_reached(_id, _character.get_feet(), _target, target_desired_distance)


func _find_fault(layer: TileMapLayer) -> String:
	var body := get_parent() as CharacterBody2D
	if body == null:
		return "A TgAgent2D must be the child of a CharacterBody2D."
	if not _CHARACTER.box_of(body).has_area():
		return "The CharacterBody2D needs a collision shape, which gives the agent its size."
	return _TILE_LEVEL.fault_of(layer, physics_layer) if layer else ""


func _join() -> bool:
	if _level and is_instance_valid(_level.layer) and _level.layer.is_inside_tree():
		return _id >= 0
	_leave()
	if Engine.is_editor_hint() or not is_inside_tree():
		return false
	var layer := tile_map_layer if is_instance_valid(tile_map_layer) else _TILE_LEVEL.near(self)
	var fault := _find_fault(layer)
	if fault.is_empty() and (layer == null or not layer.is_inside_tree()):
		fault = "There is no TileMapLayer with a physics layer."
	if not fault.is_empty():
		_STATES.report_once(self, fault)
		return false
	_level = _TILE_LEVEL.of(layer, physics_layer, top_down)
	_character = _CHARACTER.new(get_parent() as CharacterBody2D, top_down)
	_configure()
	return _id >= 0


func _leave() -> void:
	if _level:
		_level.native.remove_body(_id)
		_character.release()
	_level = null
	_character = null
	_id = -1
	if Engine.is_editor_hint():
		update_configuration_warnings()


func _configure() -> void:
	if _level == null:
		return
	var size := _character.box.size
	var gravity: float = ProjectSettings.get_setting("physics/2d/default_gravity")
	var jump := jump_height / _level.tile_size.y
	var numbers: PackedFloat64Array = [size.x, size.y, 0.25, jump, drop_cells]
	if top_down:
		numbers = [maxf(size.x, size.y), 0.0, 0.0, 0.0, 0.0]
	numbers.append_array(
		[speed, acceleration, 980.0 if top_down else gravity * gravity_scale, not top_down, true]
	)
	_id = _level.native.configure_body(_id, get_instance_id(), numbers, keep_apart)


func _redraw() -> void:
	if _lines == null:
		_lines = Node2D.new()
		_lines.z_index = RenderingServer.CANVAS_ITEM_Z_MAX
		_lines.draw.connect(_draw_lines)
		add_child(_lines, false, INTERNAL_MODE_BACK)
	_lines.queue_redraw()


func _draw_lines() -> void:
	if debug_enabled and _id >= 0:
		var box := Rect2(
			_character.body.global_position + _character.box.position, _character.box.size
		)
		var points := get_current_navigation_path()
		_lines.draw_rect(box, Color("8da5f3"), false)
		if points.size() > 1:
			_lines.draw_polyline(points, Color("8da5f3"))
