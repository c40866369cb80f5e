## Asks Godot's physics about walls, for the native library. In 2D, each Z is 0.

## A ray passes at most this many one-way platforms.
const _MOST_PASSES := 8
## How far past a one-way platform's surface a ray goes on from, in pixels.
const _PAST := 0.01
## The list of moving bodies is begun anew after this many ticks, to drop those that were freed.
const _TICKS_A_LIST := 256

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
## The characters and rigid bodies that queries have met. By default they share a layer with the
## walls, and to meet them again in each tick would cost more than the walls do.
var _moving: Array[RID] = []
var _ticks := 0


## Returns whether the physics can be asked now.
func begin(node: Node, mask: int) -> bool:
	_is_flat = node is Node2D
	_ticks += 1
	if _ticks % _TICKS_A_LIST == 0:
		_moving.clear()
		_exclude_moving()
	if _is_flat:
		_space_2d = (node as Node2D).get_world_2d().direct_space_state
		_ray_2d.collision_mask = mask
		_cell_2d.collision_mask = mask
		return _space_2d != null
	_space_3d = (node as Node3D).get_world_3d().direct_space_state
	_ray_3d.collision_mask = mask
	_cell_3d.collision_mask = mask
	_ray_3d.hit_from_inside = true
	return _space_3d != null


func is_clear(center: Vector3, size: Vector3) -> bool:
	if _is_flat:
		if not _rectangle:
			_rectangle = RectangleShape2D.new()
			_cell_2d.shape = _rectangle
		_rectangle.size = Vector2(size.x, size.y)
		_cell_2d.transform = Transform2D(0.0, Vector2(center.x, center.y))
		return _holds_no_wall(_space_2d.intersect_shape.bind(_cell_2d, 1))
	if not _cubes.has(size):
		_cubes[size] = BoxShape3D.new()
		_cubes[size].size = size
	_cell_3d.shape = _cubes[size]
	_cell_3d.transform = Transform3D(Basis.IDENTITY, center)
	return _holds_no_wall(_space_3d.intersect_shape.bind(_cell_3d, 1))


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
		if not _skips(hit):
			return PackedVector3Array([hit.position, hit.normal])
	return null


func _cast_2d(from: Vector2, to: Vector2) -> Variant:
	_ray_2d.from = from
	_ray_2d.to = to
	_ray_2d.hit_from_inside = true
	var passes := 0
	while passes < _MOST_PASSES:
		var hit := _space_2d.intersect_ray(_ray_2d)
		if hit.is_empty():
			break
		wall = hit.collider
		var point: Vector2 = hit.position
		var normal: Vector2 = hit.normal
		if _skips(hit):
			continue
		if _is_one_way(hit.shape, point - normal * _PAST):
			_ray_2d.from = point.move_toward(to, _PAST)
			_ray_2d.hit_from_inside = false
			passes += 1
		else:
			return PackedVector3Array(
				[Vector3(point.x, point.y, 0), Vector3(normal.x, normal.y, 0)]
			)
	return null


func _holds_no_wall(query: Callable) -> bool:
	var found: Array[Dictionary] = query.call()
	while not found.is_empty() and _skips(found[0]):
		found = query.call()
	return found.is_empty()


## Whether a query has met a moving body. If so, later queries leave it out.
func _skips(hit: Dictionary) -> bool:
	var body: Object = hit.collider
	var is_moving := (
		body is CharacterBody2D or body is RigidBody2D
		if _is_flat
		else body is CharacterBody3D or body is RigidBody3D or body is PhysicalBone3D
	)
	if is_moving:
		_moving.append(hit.rid)
		_exclude_moving()
	return is_moving


func _exclude_moving() -> void:
	if _is_flat:
		_ray_2d.exclude = _moving
		_cell_2d.exclude = _moving
	else:
		_ray_3d.exclude = _moving
		_cell_3d.exclude = _moving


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
