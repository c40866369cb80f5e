extends RefCounted
## Works out where slowed nodes are drawn between their own ticks.

const Clock := preload("clock.gd")
const Members := preload("members.gd")
const Motion := preload("motion.gd")
const Overrides := preload("overrides.gd")


## A node can move at three moments, and each is drawn by its own count.
class Motions:
	var in_tick: Motion = Motion.new()
	## The physics step's result shows a tick later.
	var in_step: Motion = Motion.new()
	var in_frame: Motion = Motion.new()


## The borders for which the interpolation was last set.
var borders: Array[int] = []

var _motions: Dictionary[Clock, Motions] = {}
var _interpolation: Overrides = Overrides.new(&"physics_interpolation_mode")


## Takes stopped nodes out of Godot's physics interpolation, and leaves all others in it. Godot
## would otherwise reset it for every node below, stopped or not, each time that the gate shuts.
func update_interpolation(members: Members, is_enabled: bool) -> void:
	borders = members.borders.keys()
	for id: int in _interpolation.ids():
		_interpolation.give_back(id)
	if not is_enabled:
		return
	for id: int in members.borders:
		var node: Node = members.borders[id]
		if not members.clock_of.has(id) and node.is_physics_interpolated():
			_interpolation.put(node, Node.PHYSICS_INTERPOLATION_MODE_ON)
	for id: int in members.borders:
		if members.clock_of.has(id):
			_interpolation.put(members.borders[id], Node.PHYSICS_INTERPOLATION_MODE_OFF)


func begin_tick(clocks: Array[Clock]) -> void:
	for clock: Clock in _motions.keys():
		if clock not in clocks:
			_motions.erase(clock)
	for clock: Clock in clocks:
		if not _motions.has(clock):
			_motions[clock] = Motions.new()
		_motions[clock].in_step.end()
		if clock.ticks > 0:
			_motions[clock].in_tick.begin(_drawn_nodes(clock))


func end_tick(bodies: Dictionary[Node, Clock]) -> void:
	for clock: Clock in _motions:
		_motions[clock].in_tick.end()
		if clock.ticks == 0:
			continue
		var nodes: Array = []
		for body: Node in bodies:
			if bodies[body] == clock:
				nodes.append(body)
				var camera: Camera2D = body.get_viewport().get_camera_2d()
				if camera and not camera.position_smoothing_enabled and body.is_ancestor_of(camera):
					nodes.append(body.get_viewport())
		_motions[clock].in_step.begin(nodes)


func begin_frame(clock: Clock) -> void:
	if _motions.has(clock):
		_motions[clock].in_frame.begin(_drawn_nodes(clock))


## The local transforms to draw in this frame, for the nodes where they differ from the true ones.
func end_frame() -> Dictionary[Node, Variant]:
	var drawn: Dictionary[Node, Variant] = {}
	for clock: Clock in _motions:
		var motions: Motions = _motions[clock]
		motions.in_frame.end()
		motions.in_tick.take_back(clock.lag(clock.debt), drawn)
		motions.in_step.take_back(clock.lag(clock.last_debt), drawn)
		motions.in_frame.take_back(clock.frame_debt, drawn)
	return drawn


static func _drawn_nodes(clock: Clock) -> Array:
	var found: Array = []
	for node: Node in clock.nodes.values():
		if node is Node2D or node is Node3D:
			found.append(node)
			if node is Camera2D and (node as Camera2D).is_current():
				found.append(node.get_viewport())
	return found
