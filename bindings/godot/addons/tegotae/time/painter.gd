extends RefCounted
## Draws nodes away from where they are. Only the RenderingServer is told, so no script or shape
## sees it.

## What the server was told in this frame: a local transform in 2D and a global one in 3D, by
## instance id.
var painted: Dictionary[int, Variant] = {}

var _local: Dictionary[Node, Variant] = {}
var _shakes: Dictionary[Node, Variant] = {}


## `local` has the transforms to draw, and `shakes` the offsets to add to them, along the world's
## axes.
func paint(local: Dictionary[Node, Variant], shakes: Dictionary[Node, Variant]) -> void:
	var before: Dictionary[int, Variant] = painted
	painted = {}
	_local = local
	_shakes = shakes
	for node: Node in shakes:
		if node is Node2D and node.is_inside_tree():
			_shake_2d(node, shakes[node])
		elif not local.has(node):
			local[node] = null
	for node: Node in local:
		if not node.is_inside_tree():
			continue
		if node is not Node3D:
			_send(node, local[node])
		elif not _is_below_another(node):
			_paint_3d(node, Transform3D.IDENTITY, Vector3.ZERO)
	for id: int in before:
		if not painted.has(id):
			_put_back(instance_from_id(id) as Node)
	_local = {}
	_shakes = {}


func _shake_2d(node: Node2D, offset: Vector2) -> void:
	if node is Camera2D:
		var view: Viewport = node.get_viewport()
		if (node as Camera2D).is_current():
			var canvas: Transform2D = _local.get(view, view.canvas_transform)
			_local[view] = canvas.translated_local(-offset)
		return
	var parent: CanvasItem = node.get_parent() as CanvasItem
	if parent != null and not node.top_level and parent.get_global_transform().determinant() != 0.0:
		offset = parent.get_global_transform().affine_inverse().basis_xform(offset)
	var transform: Transform2D = _local.get(node, node.transform)
	_local[node] = transform.translated(offset)


func _is_below_another(node: Node3D) -> bool:
	var above: Node3D = node.get_parent_node_3d()
	while above != null and not _local.has(above):
		above = above.get_parent_node_3d()
	return above != null


## The server knows no parents in 3D, so each node below is told. A camera below follows the smooth
## motion but not the shake, or all but the shaken node would seem to shake.
func _paint_3d(node: Node3D, shift: Transform3D, shake: Vector3) -> void:
	var local: Variant = _local.get(node)
	if local != null and node.global_basis.determinant() != 0.0:
		var global: Transform3D = node.global_transform
		shift = shift * global * node.transform.affine_inverse() * local * global.affine_inverse()
	var own_shake: Vector3 = _shakes.get(node, Vector3.ZERO)
	shake += own_shake
	if node is Camera3D:
		shake = own_shake
	if node is VisualInstance3D or node is Camera3D:
		_send(node, (shift * _true_3d(node)).translated(shake))
	for index: int in node.get_child_count():
		var child: Node3D = node.get_child(index) as Node3D
		if child != null and not child.top_level:
			_paint_3d(child, shift, shake)


func _put_back(node: Node) -> void:
	if node is Node2D:
		_tell_server(node, (node as Node2D).transform)
	elif node is Viewport and node.is_inside_tree():
		_tell_server(node, (node as Viewport).canvas_transform)
	elif node is Node3D and node.is_inside_tree():
		_tell_server(node, _true_3d(node))


func _send(node: Node, transform: Variant) -> void:
	painted[node.get_instance_id()] = transform
	_tell_server(node, transform)


static func _tell_server(node: Node, transform: Variant) -> void:
	if node is Node2D:
		RenderingServer.canvas_item_set_transform((node as Node2D).get_canvas_item(), transform)
	elif node is VisualInstance3D:
		RenderingServer.instance_set_transform((node as VisualInstance3D).get_instance(), transform)
	elif node is Camera3D:
		RenderingServer.camera_set_transform((node as Camera3D).get_camera_rid(), transform)
	else:
		var view: Viewport = node
		var canvas: RID = view.find_world_2d().canvas
		RenderingServer.viewport_set_canvas_transform(view.get_viewport_rid(), canvas, transform)


static func _true_3d(node: Node3D) -> Transform3D:
	if node is Camera3D:
		return (node as Camera3D).get_camera_transform()
	if node.is_physics_interpolated_and_enabled():
		return node.get_global_transform_interpolated()
	return node.global_transform
