## Asks Godot's physics about walls, for the native library. In 2D, each Z is 0.

## A ray passes at most this many things that are no walls.
const _MOST_PASSES := 8
## How far past a one-way platform's surface a ray goes on from, in pixels.
const _PAST := 0.01

## What the last [method cast] has met.
var wall: Object

var _space_2d: PhysicsDirectSpaceState2D
var _ray_2d := PhysicsRayQueryParameters2D.new()
var _cell_2d := PhysicsShapeQueryParameters2D.new()
var _rectangle: RectangleShape2D
var _space_3d: PhysicsDirectSpaceState3D
var _ray_3d := PhysicsRayQueryParameters3D.new()
var _cell_3d := PhysicsShapeQueryParameters3D.new()
## One for each size, since a shape of Jolt's is slow to change.
var _cubes: Dictionary[Vector3, BoxShape3D] = {}
var _is_flat := false


## Returns whether the physics can be asked now.
func begin(node: Node, mask: int) -> bool:
	_is_flat = node is Node2D
	if _is_flat:
		_space_2d = (node as Node2D).get_world_2d().direct_space_state
		_ray_2d.collision_mask = mask
		_cell_2d.collision_mask = mask
		_ray_2d.exclude = []
		return _space_2d != null
	_space_3d = (node as Node3D).get_world_3d().direct_space_state
	_ray_3d.collision_mask = mask
	_cell_3d.collision_mask = mask
	_ray_3d.exclude = []
	_ray_3d.hit_from_inside = true
	return _space_3d != null


func is_clear(center: Vector3, size: Vector3) -> bool:
	if _is_flat:
		if not _rectangle:
			_rectangle = RectangleShape2D.new()
			_cell_2d.shape = _rectangle
		_rectangle.size = Vector2(size.x, size.y)
		_cell_2d.transform = Transform2D(0.0, Vector2(center.x, center.y))
		return _space_2d.intersect_shape(_cell_2d, 1).is_empty()
	if not _cubes.has(size):
		_cubes[size] = BoxShape3D.new()
		_cubes[size].size = size
	_cell_3d.shape = _cubes[size]
	_cell_3d.transform = Transform3D(Basis.IDENTITY, center)
	return _space_3d.intersect_shape(_cell_3d, 1).is_empty()


## Returns the point and the normal of the first wall on a line, or null.
func cast(from: Vector3, to: Vector3) -> Variant:
	if _is_flat:
		return _cast_2d(Vector2(from.x, from.y), Vector2(to.x, to.y))
	_ray_3d.from = from
	_ray_3d.to = to
	while true:
		var hit := _space_3d.intersect_ray(_ray_3d)
		if hit.is_empty():
			break
		wall = hit.collider
		if not (wall is CharacterBody3D or wall is RigidBody3D or wall is PhysicalBone3D):
			return PackedVector3Array([hit.position, hit.normal])
		_ray_3d.exclude += [hit.rid]
	return null


func _cast_2d(from: Vector2, to: Vector2) -> Variant:
	_ray_2d.from = from
	_ray_2d.to = to
	_ray_2d.hit_from_inside = true
	for attempt in _MOST_PASSES:
		var hit := _space_2d.intersect_ray(_ray_2d)
		if hit.is_empty():
			break
		wall = hit.collider
		var point: Vector2 = hit.position
		var normal: Vector2 = hit.normal
		if wall is CharacterBody2D or wall is RigidBody2D:
			_ray_2d.exclude += [hit.rid]
		elif _is_one_way(hit.shape, point - normal * _PAST):
			_ray_2d.from = point.move_toward(to, _PAST)
			_ray_2d.hit_from_inside = false
		else:
			return PackedVector3Array(
				[Vector3(point.x, point.y, 0), Vector3(normal.x, normal.y, 0)]
			)
	return null


func _is_one_way(shape: int, inside: Vector2) -> bool:
	if wall is CollisionObject2D:
		var body := wall as CollisionObject2D
		return body.is_shape_owner_one_way_collision_enabled(body.shape_find_owner(shape))
	var map := wall as TileMapLayer
	var tile := map.get_cell_tile_data(map.local_to_map(map.to_local(inside))) if map else null
	if not tile:
		return false
	var has_polygon := false
	for layer in map.tile_set.get_physics_layers_count():
		if map.tile_set.get_physics_layer_collision_layer(layer) & _ray_2d.collision_mask:
			for polygon in tile.get_collision_polygons_count(layer):
				if not tile.is_collision_polygon_one_way(layer, polygon):
					return false
				has_polygon = true
	return has_polygon
