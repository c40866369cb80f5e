@tool
extends RefCounted
## Reads a [GridMap] into a native world, and writes edits back. A key holds an item and its
## orientation.

const _ORIENTATIONS := 24
## The bits of a nature with which an item stops nothing: ladder and water.
const _PASSABLE := 3

var grid_map: GridMap

var _native: TgNativeWorld
var _library: MeshLibrary
var _nature_of: Callable
## How far the cells of the world lie from those of the GridMap, in cells.
var _shift := Vector3.ZERO


func _init(map: GridMap, native: TgNativeWorld, nature_of: Callable) -> void:
	grid_map = map
	_native = native
	_library = map.mesh_library if map.mesh_library else MeshLibrary.new()
	_nature_of = nature_of
	_shift = _find_shift()


static func key_of(item: int, orientation: int) -> int:
	if item == GridMap.INVALID_CELL_ITEM:
		return item
	var is_sound := item >= 0 and item <= 0xFFFF and orientation >= 0
	return item * _ORIENTATIONS + orientation if is_sound and orientation < _ORIENTATIONS else -2


static func item_of(key: int) -> int:
	return floori(key / float(_ORIENTATIONS))


static func warnings_for(map: GridMap, special: PackedInt32Array) -> PackedStringArray:
	if map.mesh_library == null:
		return ["The GridMap has no MeshLibrary."]
	for item in map.mesh_library.get_item_list():
		if item not in special and not map.mesh_library.get_item_shapes(item).is_empty():
			return []
	return ["No item of the MeshLibrary has a collision shape, so bodies will fall through."]


## Puts the world where the GridMap is. Its children stay where they are.
func align(world: Node3D) -> void:
	world.set(&"cell_size", grid_map.cell_size)
	var place := _global_place_of(grid_map).translated_local(_shift * grid_map.cell_size)
	var change := _global_place_of(world).affine_inverse() * place
	if not change.is_equal_approx(Transform3D.IDENTITY):
		world.transform *= change
		for child in world.get_children():
			var spatial := child as Node3D
			if spatial and not spatial.top_level:
				spatial.transform = change.affine_inverse() * spatial.transform
	world.call(&"_place_cells")


func read_cells(as_edits: bool) -> void:
	var cells := grid_map.get_used_cells()
	var keys := PackedInt64Array()
	var defined: Dictionary[int, bool] = {}
	for cell in cells:
		var key := key_of(grid_map.get_cell_item(cell), grid_map.get_cell_item_orientation(cell))
		if not defined.has(key):
			defined[key] = define(key)
		keys.append(key if defined[key] else TgNativeWorld.EMPTY)
	_native.place_items(cells, keys, as_edits)


func write_cell(cell: Vector3i) -> void:
	var key := _native.get_key(cell)
	var shown := key_of(grid_map.get_cell_item(cell), grid_map.get_cell_item_orientation(cell))
	if shown != key:
		grid_map.set_cell_item(cell, item_of(key), maxi(key, 0) % _ORIENTATIONS)


## Gives the native world the shapes for a key. Returns false if there is no such item.
func define(key: int) -> bool:
	if _native.knows(key):
		return true
	var item := item_of(key)
	if key < 0 or not is_instance_valid(grid_map) or item not in _library.get_item_list():
		return false
	var nature: int = _nature_of.call(item)
	var hulls: Array[PackedVector3Array] = []
	var meshes: Array[PackedVector3Array] = []
	if nature & _PASSABLE == 0:
		_add_shapes(item, key % _ORIENTATIONS, hulls, meshes)
	_native.define(key, hulls, meshes, nature)
	return true


func _add_shapes(
	item: int, orientation: int, hulls: Array[PackedVector3Array], meshes: Array[PackedVector3Array]
) -> void:
	var centered := Vector3(grid_map.cell_center_x, grid_map.cell_center_y, grid_map.cell_center_z)
	var turn := grid_map.get_basis_with_orthogonal_index(orientation) * grid_map.cell_scale
	var to_cells := Transform3D(
		Basis.from_scale(grid_map.cell_size.inverse()) * turn, centered / 2.0 - _shift
	)
	var shapes := _library.get_item_shapes(item)
	for index in range(0, shapes.size() - 1, 2):
		var shape: Shape3D = shapes[index]
		var place: Transform3D = shapes[index + 1]
		if shape is ConcavePolygonShape3D:
			meshes.append(to_cells * place * (shape as ConcavePolygonShape3D).get_faces())
		elif shape is ConvexPolygonShape3D:
			hulls.append(to_cells * place * (shape as ConvexPolygonShape3D).points)
		elif shape:
			hulls.append(to_cells * place * _corners_of(shape))


## Items that are modelled from their base, in a GridMap that centres them, lie half a cell off the
## grid. So do centred items in one that does not. Then the cells are moved to fit most of them.
func _find_shift() -> Vector3:
	var boxes: Array[AABB] = []
	for item in _library.get_item_list():
		var shapes: Array[PackedVector3Array] = []
		_add_shapes(item, 0, shapes, shapes)
		for points in shapes:
			if not points.is_empty():
				var box := AABB(points[0], Vector3.ZERO)
				for point in points:
					box = box.expand(point)
				boxes.append(box.grow(-0.02))
	var shift := Vector3.ZERO
	for axis in 3:
		var most := 0
		for by: float in [0.0, 0.5, -0.5]:
			var fitting := 0
			for box in boxes:
				fitting += int(box.position[axis] >= by and box.end[axis] <= by + 1.0)
			if fitting > most:
				most = fitting
				shift[axis] = by
	return shift


## A round shape counts as the box around it.
static func _corners_of(shape: Shape3D) -> PackedVector3Array:
	var box := shape as BoxShape3D
	var bounds := AABB(-box.size / 2.0, box.size) if box else shape.get_debug_mesh().get_aabb()
	var corners := PackedVector3Array()
	for index in 8:
		corners.append(bounds.get_endpoint(index))
	return corners


## Also for a node whose branch is still entering the tree.
static func _global_place_of(node: Node3D) -> Transform3D:
	var parent := node.get_parent() as Node3D
	if parent == null or node.top_level:
		return node.transform
	return _global_place_of(parent) * node.transform
