extends Node
## Hit stop (hitlag), slow motion and shake for any node, with no change to its scripts.
##
## A stop reaches a node and all below it. It starts with the next physics tick, lasts a whole
## number of ticks, and waits while the tree is paused. Where stops overlap, the slowest sets the
## pace. No stop reaches a node in the group [code]tegotae_never_stopped[/code].
## [codeblock]
## func _on_hit(enemy: Node2D) -> void:
##     HitStop.freeze(self, 0.1)
##     HitStop.freeze(enemy, 0.1)
##     HitStop.shake(enemy, 0.1, 4.0, Vector2.RIGHT)
## [/codeblock]

## Emitted in the first tick of a stop on [param node], unless it had one already. It is not emitted
## for the nodes below. For a stop of the world, [param node] is the tree's root.
signal stopped(node: Node)
## Emitted in the first tick after the last stop on [param node], unless the node was freed.
signal resumed(node: Node)

const _CLOCK := preload("time/clock.gd")
const _DRIVER := preload("time/driver.gd")
const _SAVED_STOPS := preload("time/saved_stops.gd")
const _STOPS := preload("time/stops.gd")
# Longer than any game, and short enough for an int.
const _MOST_TICKS: float = 1e15

## If [code]true[/code], stops only advance when you call [method step]. For rollback.
var manual: bool = false:
	set(value):
		manual = value
		_driver.manual = value

## Actions that are pressed again for a stopped script that polls [method
## Input.is_action_just_pressed]. Scripts that were running see them twice, so list those that only
## the stopped node reads. When no other script is running, every action is pressed again, listed or
## not.
var replayed_actions: Array[StringName]:
	get:
		return _driver.replays.always
	set(value):
		_driver.replays.always = value

var _driver: _DRIVER = _DRIVER.new()


func _init() -> void:
	add_to_group(_STOPS.NEVER_STOPPED)
	_driver.changed.connect(_on_changed)
	add_child(_driver, false, Node.INTERNAL_MODE_FRONT)


## Freezes the [Node] [param node] and all below it for [param seconds], rounded to whole physics
## ticks. Returns the stop's id for [method cancel], or 0 if it is refused.
func freeze(node: Variant, seconds: float) -> int:
	return _stop_node("freeze", node, seconds, 0.0)


## Runs the [Node] [param node] and all below it at [param scale], from 0 to 1, for [param seconds].
## It gets fewer ticks, not shorter ones, so jumps keep their height. Returns the stop's id, or 0.
func slow(node: Variant, seconds: float, scale: float) -> int:
	return _stop_node("slow", node, seconds, scale)


## Freezes every node for [param seconds], except the nodes and groups in [param exempt] and all
## below them. Returns the stop's id, or 0 if it is refused.
func freeze_world(seconds: float, exempt: Array = []) -> int:
	return _stop_world("freeze_world", seconds, 0.0, exempt)


## As [method freeze_world], but the world runs at [param scale], from 0 to 1.
func slow_world(seconds: float, scale: float, exempt: Array = []) -> int:
	return _stop_world("slow_world", seconds, scale, exempt)


## Ends a stop after the present tick. Does nothing if it is over already.
func cancel(id: int) -> void:
	_driver.stops.stops.erase(id)


## The scale of the slowest stop that reaches the [Node] [param node], or 1 if none does. It counts
## a stop from the moment of the call that starts it.
func get_time_scale(node: Variant) -> float:
	if not _is_node("get_time_scale", node):
		return 1.0
	return float(_driver.stops.rate_of(node)) / _CLOCK.ONE


## Whether the [Node] [param node] is frozen or slowed.
func is_stopped(node: Variant) -> bool:
	return _is_node("is_stopped", node) and _driver.stops.rate_of(node) < _CLOCK.ONE


## How many of its own ticks the [Node] [param node] gets in the present physics tick: 1 as a rule,
## and 0 in a tick that a stop takes from it.
func get_own_ticks(node: Variant) -> int:
	if not _is_node("get_own_ticks", node) or _driver.stops.clocks.is_empty():
		return 1
	if get_tree().paused:
		return 1
	var found: Node = node
	_driver.adopt()
	return _driver.members.own_ticks(found.get_instance_id())


## Shakes a [Node2D], a [Node3D] or a camera for [param seconds], fading out. It swings by
## [param size] pixels or metres along [param direction], a [Vector2] or [Vector3] in the world's
## axes, or sideways if that is left out or zero. Only the drawing moves, not the node or its
## shapes.
func shake(node: Variant, seconds: float, size: float, direction: Variant = null) -> void:
	if not _is_node("shake", node) or not _is_length("shake", seconds):
		return
	var axis: Variant = _shake_axis(node, direction)
	if node is not Node2D and node is not Node3D:
		_refuse("shake", "the node must be a Node2D or a Node3D")
	elif not is_finite(size) or size < 0.0:
		_refuse("shake", "size must be 0 or more, but is %s" % size)
	elif axis == null:
		_refuse("shake", "direction must be a finite Vector2 in 2D, or a finite Vector3 in 3D")
	else:
		_driver.shakes.add(node, seconds, size, axis)
		_driver.wake()


## As [method Input.is_action_just_pressed], but a press that the [Node] [param node] missed in a
## stop counts in its next own tick, once. Call it from [method Node._physics_process] or
## [method Node._process].
func is_action_just_pressed(node: Variant, action: StringName) -> bool:
	if not _is_node("is_action_just_pressed", node):
		return false
	var found: Node = node
	var id: int = found.get_instance_id()
	if not Engine.is_in_physics_frame():
		return _driver.frame_presses.is_due(id, action) or _driver.replays.is_real_press(action)
	if get_own_ticks(node) == 0:
		return false
	return _driver.tick_presses.is_due(id, action) or _driver.replays.is_real_press(action)


## Advances every stop by one tick. Only for use while [member manual] is on: call it at the start
## of each of your ticks, and update an actor only if [method get_own_ticks] is more than 0.
func step() -> void:
	if not manual:
		_refuse("step", "set HitStop.manual to true first, or stops would advance twice")
	elif _is_in_tree("step"):
		_driver.step()


## The running stops as plain values, for [method load_state]. Nodes are saved by their paths.
## Shakes and buffered presses are not part of it.
func save_state() -> Dictionary:
	return _SAVED_STOPS.save(_driver.stops)


## Replaces the running stops with those that [method save_state] returned.
## Returns [code]false[/code], with an error and no change, if the state is damaged.
func load_state(state: Dictionary) -> bool:
	if not _SAVED_STOPS.is_valid(state):
		return _refuse("load_state", "this is not a state from save_state")
	if not _is_in_tree("load_state"):
		return false
	var clocks: Array[_CLOCK] = _driver.stops.clocks.values()
	_SAVED_STOPS.restore(_driver.stops, state, get_tree().root)
	clocks.append_array(_driver.stops.clocks.values())
	_driver.wake()
	_driver.refresh(clocks)
	return true


func _stop_node(method: String, node: Variant, seconds: float, scale: float) -> int:
	if not _is_node(method, node) or not _is_length(method, seconds):
		return 0
	var found: Node = node
	if found == self or found == get_tree().root:
		_refuse(method, "the root and HitStop itself can't be stopped; use %s_world" % method)
		return 0
	return _start(method, found.get_instance_id(), [], seconds, scale)


func _stop_world(method: String, seconds: float, scale: float, exempt: Array) -> int:
	var ids: Array = []
	var groups: Array = []
	for entry: Variant in exempt:
		if typeof(entry) in [TYPE_STRING, TYPE_STRING_NAME]:
			groups.append(StringName(entry))
		elif is_instance_valid(entry) and entry is Node:
			var node: Node = entry
			ids.append(node.get_instance_id())
		else:
			_refuse(method, "exempt must hold nodes and group names, but holds %s" % str(entry))
			return 0
	return _start(method, 0, ids + groups, seconds, scale) if _is_length(method, seconds) else 0


func _start(method: String, target: int, exempt: Array, seconds: float, scale: float) -> int:
	if not (scale >= 0.0 and scale <= 1.0):
		_refuse(method, "scale must be from 0 to 1, but is %s" % scale)
		return 0
	var ticks: int = roundi(minf(seconds * Engine.physics_ticks_per_second, _MOST_TICKS))
	if seconds > 0.0:
		ticks = maxi(ticks, 1)
	_driver.wake()
	return _driver.stops.add(
		target, exempt, ticks, roundi(scale * _CLOCK.ONE) if ticks else _CLOCK.ONE
	)


func _on_changed(node: Node, is_now_stopped: bool) -> void:
	(stopped if is_now_stopped else resumed).emit(node)


func _is_length(method: String, seconds: float) -> bool:
	if is_finite(seconds) and seconds >= 0.0:
		return _is_in_tree(method)
	return _refuse(method, "seconds must be finite and 0 or more, but is %s" % seconds)


func _is_in_tree(method: String) -> bool:
	return is_inside_tree() or _refuse(method, "HitStop is not in the tree")


static func _is_node(method: String, node: Variant) -> bool:
	if is_instance_valid(node) and node is Node:
		return true
	return _refuse(method, "the node is null, freed or not a Node")


# The direction with length 1, or null if it is no direction for this node.
static func _shake_axis(node: Node, direction: Variant) -> Variant:
	if node is Node2D and (direction == null or direction is Vector2):
		var flat: Vector2 = direction if direction else Vector2.RIGHT
		if flat.is_finite():
			return flat.normalized()
	elif node is Node3D and (direction == null or direction is Vector3):
		var axis: Vector3 = direction if direction else Vector3.RIGHT
		if axis.is_finite():
			return axis.normalized()
	return null


static func _refuse(method: String, reason: String) -> bool:
	push_error("HitStop.%s: %s." % [method, reason])
	return false
