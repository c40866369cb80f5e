extends RefCounted
## Gives slowed nodes the frames that the gate kept from them.

const Clock := preload("clock.gd")


## Runs all that can take a shorter delta, and returns the nodes that only take whole frames.
## `running` has the nodes that the gate lets through in any case.
static func run_scaled(
	clock: Clock, delta: float, with_scripts: bool, running: Dictionary[int, Node]
) -> Array:
	var whole: Array = []
	# A script may free any node of the list.
	for entry: Variant in clock.nodes.values():
		if not is_instance_valid(entry):
			continue
		var node: Node = entry
		if node.is_processing_internal() and node.can_process():
			if node is AnimationMixer:
				(node as AnimationMixer).advance(delta)
			elif node is CPUParticles2D or node is CPUParticles3D:
				node.notification(Node.NOTIFICATION_INTERNAL_PROCESS)
			else:
				whole.append([node, Node.NOTIFICATION_INTERNAL_PROCESS])
			if not is_instance_valid(entry):
				continue
		if with_scripts and node.is_processing() and node.can_process():
			if running.has(node.get_instance_id()):
				continue
			if _needs_whole_frames(node):
				whole.append([node, Node.NOTIFICATION_PROCESS])
			else:
				node.call(&"_process", delta)
	return whole


static func run_whole(whole: Array) -> void:
	for entry: Array in whole:
		if is_instance_valid(entry[0]):
			var node: Node = entry[0]
			if node.can_process():
				node.notification(entry[1])


## `move_and_slide` ignores the script's delta, and a native class has no `_process` to call.
static func _needs_whole_frames(node: Node) -> bool:
	if node is CharacterBody2D or node is CharacterBody3D:
		return not node.is_physics_processing()
	return not node.has_method(&"_process")
