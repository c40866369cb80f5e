extends RefCounted
## What some nodes moved in one own tick or frame, so that it can be drawn little by little.
##
## A viewport stands for its Camera2D, and moves by its canvas transform.

var _nodes: Array = []
var _before: Array = []
## [node, transform before, transform after] for each that moved.
var _moves: Array[Array] = []


func begin(nodes: Array) -> void:
	_nodes = nodes
	_before = []
	for node: Node in nodes:
		_before.append(node.get(&"canvas_transform" if node is Viewport else &"transform"))


## Does nothing unless `begin` came first.
func end() -> void:
	if _nodes.is_empty():
		return
	_moves = []
	for index: int in _nodes.size():
		if is_instance_valid(_nodes[index]):
			var node: Node = _nodes[index]
			var after: Variant = node.get(&"canvas_transform" if node is Viewport else &"transform")
			if after != _before[index]:
				_moves.append([node, _before[index], after])
	_nodes = []


## Takes the part `lag` of each move back, in `drawn`: the transforms to draw, by node.
func take_back(lag: float, drawn: Dictionary[Node, Variant]) -> void:
	for move: Array in _moves:
		if not is_instance_valid(move[0]):
			continue
		var node: Node = move[0]
		var present: Variant = drawn.get(node)
		if present == null:
			present = node.get(&"canvas_transform" if node is Viewport else &"transform")
		if present is Transform2D:
			drawn[node] = _back_2d(present, move[1], move[2], lag)
		elif present is Transform3D:
			drawn[node] = _back_3d(present, move[1], move[2], lag)


# A flip, or a turn of a right angle or more, is meant to be seen at once. A smaller turn is
# blended axis by axis, which is near enough for one tick.
static func _back_2d(
	now: Transform2D, from: Transform2D, to: Transform2D, lag: float
) -> Transform2D:
	now.origin += (from.origin - to.origin) * lag
	if from.x.dot(to.x) > 0.0 and from.y.dot(to.y) > 0.0:
		now.x += (from.x - to.x) * lag
		now.y += (from.y - to.y) * lag
	return now


static func _back_3d(
	now: Transform3D, from: Transform3D, to: Transform3D, lag: float
) -> Transform3D:
	now.origin += (from.origin - to.origin) * lag
	var a: Basis = from.basis
	var b: Basis = to.basis
	if a != b and a.x.dot(b.x) > 0.0 and a.y.dot(b.y) > 0.0 and a.z.dot(b.z) > 0.0:
		for axis: int in 3:
			now.basis[axis] += (a[axis] - b[axis]) * lag
	return now
