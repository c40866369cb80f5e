@tool
@icon("../icons/body_3d.svg")
class_name TgBody3D
extends Node3D
## A character controller for a [TgBlockWorld], with the methods of [CharacterBody3D].
##
## It is an upright box with its origin at its feet, and needs no collision shape. It walks up
## slabs, stairs and slopes. Move it with [method move_and_slide] or [method drive], or give it a
## [TgAgent3D]. To teleport it, set its position. It meets blocks, and not Godot's physics bodies.

const _STATES := preload("states.gd")
const _TOUCHES := preload("touches.gd")
const _LINES := preload("lines_3d.gd")

## The world that it moves in. If this is empty, it takes the one above it in the tree, or else the
## first that there is.
@export var world: TgBlockWorld:
	set(value):
		world = value
		_tg_leave()
		update_configuration_warnings()
## The size of its box along X and Z. The box does not turn or scale with the node.
@export_range(0.05, 8.0, 0.01, "or_greater", "suffix:m") var width := 0.6:
	set(value):
		width = value
		_tg_configure()
## The height of its box.
@export_range(0.05, 8.0, 0.01, "or_greater", "suffix:m") var height := 1.8:
	set(value):
		height = value
		_tg_configure()
## The highest rise that it walks up, in cells. So by default it takes a slab of any cell size.
@export_range(0.0, 16.0, 0.01) var step_cells := 0.6:
	set(value):
		step_cells = value
		_tg_configure()
## Scales the project's gravity, for [method get_gravity] and [method drive].
@export_range(0.0, 10.0, 0.01, "or_greater") var gravity_scale := 1.0:
	set(value):
		gravity_scale = value
		_tg_configure()
## Makes it step aside, queue and make room for other bodies that have this on.
@export var keep_apart := false:
	set(value):
		keep_apart = value
		_tg_configure()
## Draws its box in the running game.
@export var debug_enabled := false:
	set(value):
		debug_enabled = value
		_tg_redraw()

@export_group("Driving")
## Its top speed under [method drive] or an agent. It climbs and swims at 0.6 of this.
@export_range(0.0, 50.0, 0.1, "or_greater", "suffix:m/s") var drive_speed := 5.0:
	set(value):
		drive_speed = value
		_tg_configure()
## How fast it speeds up, turns and stops. In the air it has half of this.
@export_range(1.0, 500.0, 0.1, "or_greater", "suffix:m/s²") var drive_acceleration := 80.0:
	set(value):
		drive_acceleration = value
		_tg_configure()
## How high it jumps, in cells. The default gets it onto one block.
@export_range(0.0, 16.0, 0.01, "or_greater") var jump_cells := 1.25:
	set(value):
		jump_cells = value
		_tg_configure()
## The deepest drop that its agent takes, in cells.
@export_range(0, 255) var drop_cells := 3:
	set(value):
		drop_cells = value
		_tg_configure()
## Lets its agent plan jumps at any angle, with a run-up. Without this it jumps onto ledges, and
## over gaps along X or Z. Searches take several times as long, so leave it off for a crowd.
@export var any_angle_jumps := false:
	set(value):
		any_angle_jumps = value
		_tg_configure()
## Makes its agent go round water unless that doubles the way. Switch it off for a body that
## crosses a sea: long searches through deep water then end far sooner.
@export var prefer_land := true:
	set(value):
		prefer_land = value
		_tg_configure()

## In metres a second. Under [method drive] or an agent, add to it for a knock-back.
var velocity := Vector3.ZERO

## Private names have a prefix, so that a script that extends this one is free to use any.
var _tg_native: TgNativeWorld
var _tg_joined_world: TgBlockWorld
var _tg_id := -1
var _tg_touches := 0
var _tg_gravity := _tg_find_gravity()
## A script that extends this one may replace [code]_init[/code] and [code]_ready[/code], and
## [code]_notification[/code] would cost time in every tick. So the set-up hangs on a variable.
var _tg_lines: _LINES = _tg_watch_tree()


func _get_configuration_warnings() -> PackedStringArray:
	var scene := owner if owner else self
	if world or scene == self or scene is TgBlockWorld:
		return []
	if scene.find_children("*", "TgBlockWorld").is_empty():
		return ["This scene has no TgBlockWorld. The body can't move until the game has one."]
	return []


## Moves at [member velocity] for one tick, or for [param delta] seconds if you step it by hand. It
## slides along blocks, which take their part out of the velocity. Returns whether it touched one.
func move_and_slide(delta := -1.0) -> bool:
	if _tg_id < 0:
		if not _tg_join():
			return false
	if delta == -1.0:
		if Engine.is_in_physics_frame():
			delta = get_physics_process_delta_time()
		else:
			delta = get_process_delta_time()
	# A script calls these two methods faster than it reaches their property.
	var end := _tg_native.slide(_tg_id, get_global_position(), velocity, delta)
	velocity = _tg_native.get_slide_velocity()
	_tg_touches = _tg_native.get_slide_touches()
	set_global_position(end)
	return _tg_touches & _TOUCHES.SOLID != 0


## Moves by stick and buttons for one tick, with gravity, jumps, ladders and swimming done for you.
## A [param direction] of length 1 is full speed. Its Y counts on ladders and in water, where
## [param jump] also means up and [param crouch] down. On the ground, a crouch holds it at edges.
func drive(direction: Vector3, jump := false, crouch := false, delta := -1.0) -> void:
	if _tg_id < 0 and not _tg_join():
		return
	if delta == -1.0:
		var is_tick := Engine.is_in_physics_frame()
		delta = get_physics_process_delta_time() if is_tick else get_process_delta_time()
	var buttons := int(jump) | int(crouch) << 1
	_tg_take(_tg_native.drive(_tg_id, global_position, velocity, direction, buttons, delta))


## Whether its last move ended on the ground.
func is_on_floor() -> bool:
	return _tg_touches & _TOUCHES.FLOOR != 0


## Whether its last move ended on the ground, and met neither a wall nor a ceiling.
func is_on_floor_only() -> bool:
	return _tg_touches & _TOUCHES.SOLID == _TOUCHES.FLOOR


## Whether a wall stopped its last move.
func is_on_wall() -> bool:
	return _tg_touches & _TOUCHES.WALL != 0


## Whether its last move met a wall, and neither the ground nor a ceiling.
func is_on_wall_only() -> bool:
	return _tg_touches & _TOUCHES.SOLID == _TOUCHES.WALL


## Whether a ceiling stopped its last move.
func is_on_ceiling() -> bool:
	return _tg_touches & _TOUCHES.CEILING != 0


## Whether its last move was in or against a hazard.
func is_in_hazard() -> bool:
	return _tg_touches & _TOUCHES.HAZARD != 0


## Whether it hangs on a ladder, under [method drive] or an agent.
func is_climbing() -> bool:
	return _tg_touches & _TOUCHES.LADDER != 0


## Whether it swims, under [method drive] or an agent.
func is_swimming() -> bool:
	return _tg_touches & _TOUCHES.WATER != 0


## The normal of the ground that it stands on, or zero in the air.
func get_floor_normal() -> Vector3:
	return _tg_native.get_floor_normal(_tg_id) if _tg_id >= 0 else Vector3.ZERO


## The normal of the wall that stopped its last move, or zero.
func get_wall_normal() -> Vector3:
	return _tg_native.get_wall_normal(_tg_id) if _tg_id >= 0 else Vector3.ZERO


## How fast it really went in its last move, with slopes, steps and the pushes of a crowd.
func get_real_velocity() -> Vector3:
	return _tg_native.get_real_velocity(_tg_id) if _tg_id >= 0 else Vector3.ZERO


## The project's gravity, times [member gravity_scale]. Areas do not change it.
func get_gravity() -> Vector3:
	return _tg_gravity


func _tg_save() -> Dictionary:
	var body := _tg_native.save_body(_tg_id) if _tg_id >= 0 or _tg_join() else []
	return {"transform": transform, "velocity": velocity, "touches": _tg_touches, "body": body}


func _tg_load(state: Dictionary) -> bool:
	var model := {"transform": transform, "velocity": velocity, "touches": 0, "body": []}
	if not _STATES.check(self, state, model) or (_tg_id < 0 and not _tg_join()):
		return false
	var body: Array = state.body
	if not _tg_native.load_body(_tg_id, body):
		return false
	velocity = state.velocity
	_tg_touches = state.touches
	transform = state.transform
	return true


func _tg_take(moved: Basis) -> void:
	velocity = moved.y
	_tg_touches = int(moved.z.x)
	set_global_position(moved.x)


func _tg_watch_tree() -> _LINES:
	tree_entered.connect(_tg_on_tree_entered)
	tree_exiting.connect(_tg_leave)
	return null


func _tg_on_tree_entered() -> void:
	add_to_group(&"_tg_movers")
	_tg_redraw()


func _tg_find_world() -> TgBlockWorld:
	if is_instance_valid(world):
		return world if world.is_inside_tree() else null
	var above := get_parent()
	while above and above is not TgBlockWorld:
		above = above.get_parent()
	return above if above else get_tree().get_first_node_in_group(&"_tg_block_worlds")


func _tg_is_in(a_world: TgBlockWorld) -> bool:
	if _tg_id < 0 and _tg_find_world() == a_world:
		_tg_join()
	return _tg_id >= 0 and _tg_joined_world == a_world


func _tg_join() -> bool:
	if Engine.is_editor_hint():
		return false
	var found := _tg_find_world() if is_inside_tree() else null
	if found == null:
		_STATES.report_once(self, "it can't move, because it is not in a tree with a TgBlockWorld")
		return false
	_tg_native = found._get_native()
	_tg_id = _tg_native.configure_body(-1, get_instance_id(), _tg_get_settings(), keep_apart)
	if _tg_id >= 0:
		_tg_joined_world = found
		found.tree_exiting.connect(_tg_leave)
	return _tg_id >= 0


func _tg_leave() -> void:
	if _tg_id >= 0:
		_tg_native.remove_body(_tg_id)
		_tg_joined_world.tree_exiting.disconnect(_tg_leave)
	_tg_native = null
	_tg_id = -1


func _tg_configure() -> void:
	_tg_gravity = _tg_find_gravity()
	if _tg_id >= 0:
		_tg_native.configure_body(_tg_id, get_instance_id(), _tg_get_settings(), keep_apart)
	_tg_redraw()


func _tg_get_settings() -> PackedFloat64Array:
	var reach: PackedFloat64Array = [width, height, step_cells, jump_cells, drop_cells]
	var pace: PackedFloat64Array = [drive_speed, drive_acceleration, _tg_gravity.length()]
	return reach + pace + PackedFloat64Array([any_angle_jumps, prefer_land])


func _tg_find_gravity() -> Vector3:
	var down: Vector3 = ProjectSettings.get_setting("physics/3d/default_gravity_vector")
	var strength: float = ProjectSettings.get_setting("physics/3d/default_gravity")
	return down * strength * gravity_scale


func _tg_redraw() -> void:
	var is_drawn := debug_enabled or Engine.is_editor_hint()
	if is_drawn and _tg_lines == null and is_inside_tree():
		_tg_lines = _LINES.new()
		add_child(_tg_lines, false, INTERNAL_MODE_BACK)
	if _tg_lines:
		_tg_lines.visible = is_drawn
		_tg_lines.draw_box(width, height)
