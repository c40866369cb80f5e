@tool
extends RefCounted
## What an agent has been told, and how that is going. The agents of 2D and 3D share it.

const FINISHED := 1
const REACHED := 2
const UNREACHABLE := 4
const NEW_PATH := 8
## The types in a saved state.
const MODEL := {"target": Vector3.ZERO, "order": 0, "status": 0, "announced": 0, "prey": ""}

var target := Vector3.ZERO
## 0 for no target, 1 for the same as in the last step, and 2 for one that has been given since.
var order := 0
var status := FINISHED
## The instance id of the node that it chases, or 0.
var prey := 0

## The bits of the status whose signals have been sent.
var _announced := FINISHED


func go_to(point: Vector3) -> void:
	if order == 0 or prey != 0 or point != target:
		_begin()
	target = point
	order = 2
	prey = 0


func chase(node: Node) -> void:
	if node.get_instance_id() != prey:
		_begin()
	order = 2
	prey = node.get_instance_id()


func stop() -> void:
	order = 0
	prey = 0
	status = FINISHED
	_announced = FINISHED


## Whether it has been told a place that no step has yet found it to be at.
func has_new_place() -> bool:
	return order == 2 and prey == 0 and status & REACHED == 0


## The node that it chases. The errand ends once that is freed or has left the tree.
func find_prey() -> Node:
	if prey == 0:
		return null
	var node := instance_from_id(prey) as Node
	if node and node.is_inside_tree():
		return node
	order = 0
	prey = 0
	return null


## Takes the status after a step, and sends the agent's signals. Their handlers may give new orders.
func announce(agent: Node, new_status: int) -> void:
	var news := new_status & ~_announced
	status = new_status & ~NEW_PATH
	_announced = status
	order = mini(order, 1)
	if news & NEW_PATH:
		agent.emit_signal(&"path_changed")
	if news & REACHED:
		agent.emit_signal(&"target_reached")
	if news & FINISHED:
		agent.emit_signal(&"navigation_finished")


func save_state(agent: Node) -> Dictionary:
	var node := instance_from_id(prey) as Node if prey != 0 else null
	var is_there := node != null and node.is_inside_tree() and agent.is_inside_tree()
	return {
		"target": target,
		"order": order if is_there or prey == 0 else 0,
		"status": status,
		"announced": _announced,
		"prey": str(agent.get_path_to(node)) if is_there else "",
	}


func load_state(agent: Node, state: Dictionary) -> void:
	var path: String = state.prey
	var node := agent.get_node_or_null(path)
	var saved_order: int = state.order
	prey = node.get_instance_id() if node is Node2D or node is Node3D else 0
	order = clampi(saved_order, 0, 2) if prey != 0 or path.is_empty() else 0
	target = state.target
	status = state.status
	_announced = state.announced


func _begin() -> void:
	status = 0
	_announced = 0
