## Draws the projectiles of one kind, as one MultiMesh.

## Projectiles may be anywhere. Given bounds spare Godot from working them out in each frame.
const _FAR := 1.0e6
const _DEBUG_COLOR := Color(1.0, 0.2, 0.2, 0.45)
const _DISC_SIDES := 24

var _node: Node
var _kind: TgProjectileKind
## What shows the projectiles, and with "Visible Collision Shapes" what shows their radius.
var _views: Array[Node] = []
var _meshes: Array[MultiMesh] = []
var _is_stale := true


func _init(node: Node, kind: TgProjectileKind) -> void:
	_node = node
	_kind = kind
	kind.changed.connect(_on_changed)


func draw(buffer: PackedFloat32Array, count: int) -> void:
	if _is_stale:
		_build()
	var width := 8.0 if _node is Node2D else 12.0
	var room := roundi(buffer.size() / width)
	for mesh in _meshes:
		if mesh.instance_count != room:
			mesh.instance_count = room
		if count > 0:
			mesh.buffer = buffer
		mesh.visible_instance_count = count
	if _node is Node2D:
		# Projectiles are in global space. A top-level item is drawn over its siblings, though, so a
		# node that rests at the origin keeps its place in the order.
		var flat := _node as Node2D
		var is_moved := flat.global_transform != Transform2D.IDENTITY
		for view: Node2D in _views:
			if view.top_level != is_moved:
				view.top_level = is_moved
			view.z_index = flat.z_index if is_moved else 0


func _on_changed() -> void:
	_is_stale = true


func _build() -> void:
	_is_stale = false
	if _views.is_empty():
		for index in 2 if _node.get_tree().debug_collisions_hint else 1:
			_add_view()
	if _kind is TgProjectileKind2D:
		_dress_2d(_kind as TgProjectileKind2D)
	else:
		_dress_3d(_kind as TgProjectileKind3D)


func _add_view() -> void:
	var mesh := MultiMesh.new()
	mesh.custom_aabb = AABB(-Vector3.ONE * _FAR, Vector3.ONE * 2.0 * _FAR)
	var view: Node
	if _node is Node2D:
		var flat := MultiMeshInstance2D.new()
		var rect := Rect2(-Vector2.ONE * _FAR, Vector2.ONE * 2.0 * _FAR)
		flat.draw.connect(
			RenderingServer.canvas_item_set_custom_rect.bind(flat.get_canvas_item(), true, rect)
		)
		view = flat
	else:
		mesh.transform_format = MultiMesh.TRANSFORM_3D
		view = MultiMeshInstance3D.new()
		view.set(&"top_level", true)
	view.set(&"multimesh", mesh)
	view.physics_interpolation_mode = Node.PHYSICS_INTERPOLATION_MODE_OFF
	_node.add_child(view, false, Node.INTERNAL_MODE_FRONT)
	_views.append(view)
	_meshes.append(mesh)


func _dress_2d(kind: TgProjectileKind2D) -> void:
	var view := _views[0] as MultiMeshInstance2D
	var atlas := kind.texture as AtlasTexture
	view.texture = atlas.atlas if atlas else kind.texture
	view.material = kind.material
	view.use_parent_material = not kind.material
	view.self_modulate = kind.color
	if view.texture:
		var whole := view.texture.get_size()
		var region := atlas.region if atlas and atlas.region else Rect2(Vector2.ZERO, whole)
		var square := PackedVector2Array(
			[Vector2(0, 0), Vector2(1, 0), Vector2(1, 1), Vector2(0, 1)]
		)
		var size := region.size * kind.texture_scale
		_meshes[0].mesh = _fan(
			Transform2D(0.0, size, 0.0, -size / 2.0) * square,
			Transform2D(0.0, region.size / whole, 0.0, region.position / whole) * square
		)
	else:
		_meshes[0].mesh = _disc(kind.radius)
	if _views.size() > 1:
		_meshes[1].mesh = _disc(kind.radius)
		(_views[1] as Node2D).self_modulate = _DEBUG_COLOR


func _dress_3d(kind: TgProjectileKind3D) -> void:
	_meshes[0].mesh = kind.mesh if kind.mesh else _ball(kind.radius)
	(_views[0] as MultiMeshInstance3D).material_override = kind.material
	if _views.size() > 1:
		var material := StandardMaterial3D.new()
		material.shading_mode = BaseMaterial3D.SHADING_MODE_UNSHADED
		material.transparency = BaseMaterial3D.TRANSPARENCY_ALPHA
		material.no_depth_test = true
		material.albedo_color = _DEBUG_COLOR
		_meshes[1].mesh = _ball(kind.radius)
		(_views[1] as MultiMeshInstance3D).material_override = material


static func _ball(radius: float) -> Mesh:
	var ball := SphereMesh.new()
	ball.radius = radius if radius > 0.001 and is_finite(radius) else 0.001
	ball.height = 2.0 * ball.radius
	ball.radial_segments = 12
	ball.rings = 5
	return ball


static func _disc(radius: float) -> Mesh:
	var rim := PackedVector2Array()
	for side in _DISC_SIDES:
		rim.append(Vector2.from_angle(TAU * side / _DISC_SIDES))
	var size := radius if radius > 0.5 and is_finite(radius) else 0.5
	return _fan(
		Transform2D.IDENTITY.scaled(Vector2.ONE * size) * rim,
		Transform2D(0.0, Vector2.ONE / 2.0, 0.0, Vector2.ONE / 2.0) * rim
	)


## A convex polygon, as triangles that share its first corner.
static func _fan(corners: PackedVector2Array, uvs: PackedVector2Array) -> Mesh:
	var indices := PackedInt32Array()
	for corner in range(2, corners.size()):
		indices.append_array([0, corner - 1, corner])
	var arrays := []
	arrays.resize(Mesh.ARRAY_MAX)
	arrays[Mesh.ARRAY_VERTEX] = corners
	arrays[Mesh.ARRAY_TEX_UV] = uvs
	arrays[Mesh.ARRAY_INDEX] = indices
	var mesh := ArrayMesh.new()
	mesh.add_surface_from_arrays(Mesh.PRIMITIVE_TRIANGLES, arrays)
	return mesh
