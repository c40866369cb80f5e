extends RefCounted
## Keeps Godot from processing stopped nodes, for one pass over the tree at a time.
##
## It sets PROCESS_MODE_WHEN_PAUSED, which in a running tree stops scripts, timers and bound tweens.
## PROCESS_MODE_DISABLED would also take bodies and areas out of the physics world, and could not be
## told from a game that disables the node itself. The gate is open between frames, so input
## arrives.

const Clock := preload("clock.gd")
const Members := preload("members.gd")
## Metadata on a node whose mode we have changed: [its instance id, the game's mode].
const MARK: StringName = &"_tegotae_process_mode"

var _members: Members
var _shut: Array[Clock] = []
## [node, the game's mode, our mode], in the order in which they were set.
var _changes: Array[Array] = []


func _init(members: Members) -> void:
	_members = members


## Shuts out the nodes of these clocks, and lets all others run.
func shut(clocks: Array[Clock]) -> void:
	if clocks == _shut:
		return
	open()
	_shut = clocks
	if clocks.is_empty():
		return
	var held: Dictionary[Node, bool] = {}
	for clock: Clock in clocks:
		for node: Node in clock.nodes.values():
			if node.process_mode != Node.PROCESS_MODE_INHERIT:
				held[node] = true
	# A node that runs below one that doesn't needs a mode of its own first.
	for id: int in _members.borders:
		var node: Node = _members.borders[id]
		if _members.clock_of.get(id) in clocks:
			held[node] = true
		elif _members.clock_of.get(node.get_parent().get_instance_id()) in clocks:
			_keep_running(node)
	for node: Node in _members.unpausable.values():
		if _members.clock_of[node.get_instance_id()] in clocks:
			held.erase(node)
			_keep_running(node)
			for child: Node in node.get_children():
				if _members.clock_of.get(child.get_instance_id()) in clocks:
					held[child] = not _members.unpausable.has(child.get_instance_id())
	for node: Node in held:
		if held[node] and node.can_process():
			_change(node, Node.PROCESS_MODE_WHEN_PAUSED)


func open() -> void:
	_shut = []
	while not _changes.is_empty():
		var change: Array = _changes.pop_back()
		if is_instance_valid(change[0]):
			var node: Node = change[0]
			node.remove_meta(MARK)
			if node.process_mode == change[2]:
				node.process_mode = change[1]


## A copy of a shut-out node has our mode, and would keep it for good.
func on_node_added(node: Node) -> void:
	if node.has_meta(MARK) and node.get_meta(MARK)[0] != node.get_instance_id():
		node.process_mode = node.get_meta(MARK)[1]
		node.remove_meta(MARK)


func _keep_running(node: Node) -> void:
	if node.process_mode != Node.PROCESS_MODE_INHERIT or not node.can_process():
		return
	var source: Node = node
	while source.process_mode == Node.PROCESS_MODE_INHERIT:
		source = source.get_parent()
	_change(node, source.process_mode)


func _change(node: Node, mode: Node.ProcessMode) -> void:
	_changes.append([node, node.process_mode, mode])
	node.set_meta(MARK, [node.get_instance_id(), node.process_mode])
	node.process_mode = mode
