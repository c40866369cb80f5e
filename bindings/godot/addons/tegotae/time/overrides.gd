extends RefCounted
## Overrides one numeric property on any number of nodes, and gives each its own value back.
##
## A value that is not the one we left there was set by the game, and is the node's own from then
## on.

var _property: StringName
## [the game's value, our value], by instance id.
var _values: Dictionary[int, Array] = {}


func _init(property: StringName) -> void:
	_property = property


func own_value(node: Node) -> Variant:
	var present: Variant = node.get(_property)
	var pair: Array = _values.get(node.get_instance_id(), [])
	# CPU particles round their speed to 32 bits as they run, so it may not be exactly what we left.
	return pair[0] if not pair.is_empty() and is_equal_approx(pair[1], present) else present


func put(node: Node, value: Variant) -> void:
	var own: Variant = own_value(node)
	if node.get(_property) != value:
		node.set(_property, value)
	_values[node.get_instance_id()] = [own, node.get(_property)]


func give_back(id: int) -> void:
	var node: Node = instance_from_id(id) as Node
	if node != null and _values.has(id):
		node.set(_property, own_value(node))
	_values.erase(id)


func ids() -> Array[int]:
	return _values.keys()
