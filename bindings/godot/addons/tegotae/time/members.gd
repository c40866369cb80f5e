extends RefCounted
## Knows which clock each stopped node follows: the slowest that reaches it.

## A node that needs more than the gate has changed clocks. `clock` is null if it runs freely again.
signal moved(node: Node, clock: Clock)

enum Kind { PLAIN, SPECIAL, UNPAUSABLE }

const Clock := preload("clock.gd")
const Stops := preload("stops.gd")

## By instance id. Only nodes that are in the tree and stopped are here.
var clock_of: Dictionary[int, Clock] = {}
## The nodes whose clock differs from their parent's, by instance id.
var borders: Dictionary[int, Node] = {}
## Stopped nodes that fall silent or let go when told of a pause, and so must not be told.
var unpausable: Dictionary[int, Node] = {}

var _added: Array[int] = []
var _by_target: Dictionary[int, Clock] = {}
var _worlds: Array[Clock] = []
var _kinds: Dictionary[String, int] = {}


## Sorts the nodes below the targets of the changed clocks again.
func update(stops: Stops, changed: Array[Clock], root: Node) -> void:
	if changed.is_empty():
		return
	_by_target.clear()
	_worlds.clear()
	for clock: Clock in stops.clocks.values():
		if clock.rate < Clock.ONE and clock.target == 0:
			_worlds.append(clock)
		elif clock.rate < Clock.ONE:
			_by_target[clock.target] = clock
	if changed.any(func(clock: Clock) -> bool: return clock.target == 0):
		for child: Node in root.get_children(true):
			_walk(child, null, _worlds, null)
		return
	for clock: Clock in changed:
		_sort_from(instance_from_id(clock.target) as Node)


func on_node_added(node: Node) -> void:
	_added.append(node.get_instance_id())


func on_node_removed(node: Node) -> void:
	var id: int = node.get_instance_id()
	borders.erase(id)
	if clock_of.has(id):
		_assign(node, id, null)


## Sorts the nodes that have entered the tree, and returns whether there were any. It waits until
## now because a node may join a group in `_ready`.
func adopt() -> bool:
	if _added.is_empty():
		return false
	var added: Dictionary[int, bool] = {}
	for id: int in _added:
		added[id] = true
	_added.clear()
	for id: int in added:
		var node: Node = instance_from_id(id) as Node
		if node != null and node.is_inside_tree():
			if not added.has(node.get_parent().get_instance_id()):
				_sort_from(node)
	return true


func own_ticks(id: int) -> int:
	var clock: Clock = clock_of.get(id)
	return 1 if clock == null else clock.ticks


func _sort_from(node: Node) -> void:
	if node == null or not node.is_inside_tree():
		return
	var worlds: Array[Clock] = []
	for world: Clock in _worlds:
		if Stops.reaches(world, node):
			worlds.append(world)
	var slowest: Clock = null
	var above: Node = node.get_parent()
	while above != null and not above.is_in_group(Stops.NEVER_STOPPED):
		var clock: Clock = _by_target.get(above.get_instance_id())
		if clock != null and (slowest == null or clock.rate <= slowest.rate):
			slowest = clock
		above = above.get_parent()
	_walk(node, slowest, worlds, clock_of.get(node.get_parent().get_instance_id()))


## `slowest` is of the stops on the node's ancestors, and `worlds` are those that have not spared
## one. Of two clocks that are as slow, the outer one wins, so that parent and child tick together.
func _walk(node: Node, slowest: Clock, worlds: Array[Clock], parents: Clock) -> void:
	var id: int = node.get_instance_id()
	if node.is_in_group(Stops.NEVER_STOPPED):
		slowest = null
		worlds = []
	elif _by_target.has(id) and (slowest == null or _by_target[id].rate < slowest.rate):
		slowest = _by_target[id]
	var clock: Clock = slowest
	for world: Clock in worlds:
		if not world.exempt.is_empty() and world.spares(node):
			worlds = worlds.duplicate()
			worlds.erase(world)
		elif clock == null or world.rate <= clock.rate:
			clock = world
	if clock != parents:
		borders[id] = node
	else:
		borders.erase(id)
	if clock != clock_of.get(id):
		_assign(node, id, clock)
	if node.get_child_count(true) > 0:
		for child: Node in node.get_children(true):
			_walk(child, slowest, worlds, clock)


func _assign(node: Node, id: int, clock: Clock) -> void:
	var old: Clock = clock_of.get(id)
	if old != null:
		old.nodes.erase(id)
	if clock == null:
		clock_of.erase(id)
	else:
		clock_of[id] = clock
		clock.nodes[id] = node
	var type: String = node.get_class()
	if not _kinds.has(type):
		_kinds[type] = _kind_of(node)
	var kind: int = _kinds[type]
	if kind == Kind.PLAIN:
		return
	if kind == Kind.UNPAUSABLE and clock != null:
		unpausable[id] = node
	else:
		unpausable.erase(id)
	moved.emit(node, clock)


static func _kind_of(node: Node) -> Kind:
	if node is TouchScreenButton or node.get_class().begins_with("AudioStreamPlayer"):
		return Kind.UNPAUSABLE
	if node is PhysicsBody2D or node is PhysicsBody3D or "Particles" in node.get_class():
		return Kind.SPECIAL
	return Kind.PLAIN
