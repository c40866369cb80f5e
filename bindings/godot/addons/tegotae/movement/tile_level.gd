@tool
extends RefCounted
## Reads a [TileMapLayer] into a native world, which all agents on that layer share.

const _SELF := preload("tile_level.gd")

## A layer sends no signal for an edit, so its cells are compared. This many bytes of them, which is
## 2,000 tiles, earn one more tick between two looks.
const _BYTES_A_TICK := 24_000
const _FLIPS := (
	TileSetAtlasSource.TRANSFORM_FLIP_H
	| TileSetAtlasSource.TRANSFORM_FLIP_V
	| TileSetAtlasSource.TRANSFORM_TRANSPOSE
)
## The custom data of a tile, in the order of the bits of its nature.
const _NATURES: Array[String] = ["ladder", "water", "hazard"]
const _ONE_WAY := 8

static var _levels: Dictionary[Vector3i, WeakRef] = {}

var native := TgNativeWorld.new()
var layer: TileMapLayer
## The size of a tile in global pixels.
var tile_size := Vector2.ONE

var _key: Vector3i
var _physics_layer: int
var _is_top_down: bool
var _tile_set_id := 0
var _is_stale := true
var _round := -1
var _rounds_between_looks := 1


static func of(a_layer: TileMapLayer, physics_layer: int, is_top_down: bool) -> _SELF:
	var id := a_layer.get_instance_id()
	var key := Vector3i(id >> 32, id & 0xFFFFFFFF, physics_layer * 2 + int(is_top_down))
	var level: _SELF = _levels[key].get_ref() if _levels.has(key) else null
	if level == null:
		level = _SELF.new()
		level.layer = a_layer
		level._key = key
		level._physics_layer = physics_layer
		level._is_top_down = is_top_down
		level.native.set_node(id)
		_levels[key] = weakref(level)
	level.look()
	return level


## The layer with a physics layer that is in the smallest branch around a node.
static func near(node: Node) -> TileMapLayer:
	var branch := node.get_parent()
	while branch:
		var found := _first_in(branch)
		if found:
			return found
		branch = branch.get_parent()
	return null


## It stops at the first, since each agent of a wave asks, and the wave is in the branch too.
static func _first_in(branch: Node) -> TileMapLayer:
	var found := branch as TileMapLayer
	if found and found.collision_enabled and found.tile_set:
		if found.tile_set.get_physics_layers_count() > 0:
			return found
	for index in branch.get_child_count():
		found = _first_in(branch.get_child(index))
		if found:
			return found
	return null


## What keeps agents from using a layer, or "".
static func fault_of(a_layer: TileMapLayer, physics_layer: int) -> String:
	if a_layer.tile_set == null:
		return "The TileMapLayer has no TileSet."
	if a_layer.tile_set.tile_shape != TileSet.TILE_SHAPE_SQUARE:
		return "The tiles must be squares or rectangles."
	if physics_layer < 0 or physics_layer >= a_layer.tile_set.get_physics_layers_count():
		return "The TileSet has no physics layer %d." % physics_layer
	return ""


func _notification(what: int) -> void:
	if what == NOTIFICATION_PREDELETE:
		_levels.erase(_key)


## Each agent calls this in each step. It does its work once for them all.
func update() -> void:
	var now := native.get_round()
	if now != _round and layer.tile_set:
		_round = now
		_place_cells()
		if now % _rounds_between_looks == 0 or _is_stale:
			look()


## Has the next step look at the layer, if a step at that point would.
func note_rollback() -> void:
	_round = -1


## Takes in the layer as it is now.
func look() -> void:
	if not fault_of(layer, _physics_layer).is_empty():
		return
	var tile_set := layer.tile_set
	if _tile_set_id != tile_set.get_instance_id():
		_tile_set_id = tile_set.get_instance_id()
		_is_stale = true
		if not tile_set.changed.is_connected(_note_new_tiles):
			tile_set.changed.connect(_note_new_tiles)
	if _is_stale:
		_is_stale = false
		native.clear()
	_place_cells()
	var data := layer.tile_map_data
	_rounds_between_looks = 1 + floori(data.size() / float(_BYTES_A_TICK))
	var unknown := native.place_tiles(data)
	for key in unknown:
		_define(key)
	if not unknown.is_empty():
		native.place_tiles(data)


func _note_new_tiles() -> void:
	_is_stale = true


func _place_cells() -> void:
	var place := layer.global_transform.scaled_local(layer.tile_set.tile_size)
	tile_size = Vector2(place.x.length(), place.y.length())
	var right := Vector3(place.x.x, place.x.y, 0)
	var down := Vector3(place.y.x, place.y.y, 0)
	var out := Vector3.BACK * tile_size.x
	var origin := Vector3(place.origin.x, place.origin.y, 0)
	if _is_top_down:
		native.set_frame(2, Transform3D(right, out, down, origin))
	else:
		native.set_frame(1, Transform3D(right, -down, out, origin - out / 2.0))


func _define(key: int) -> void:
	var alternative := key >> 48 & 0xFFFF
	var data := _find_tile(
		key & 0xFFFF, Vector2i(key >> 16 & 0xFFFF, key >> 32 & 0xFFFF), alternative
	)
	var hulls: Array[PackedVector3Array] = []
	var nature := 0
	if data:
		for bit in _NATURES.size():
			var index := layer.tile_set.get_custom_data_layer_by_name(_NATURES[bit])
			if index >= 0 and data.get_custom_data_by_layer_id(index):
				nature |= 1 << bit
		var count := data.get_collision_polygons_count(_physics_layer)
		var one_way := 0
		for index in count:
			one_way += int(data.is_collision_polygon_one_way(_physics_layer, index))
			var polygon := data.get_collision_polygon_points(_physics_layer, index)
			if polygon.size() >= 3:
				for part in Geometry2D.decompose_polygon_in_convex(polygon):
					hulls.append(_extrude(part, alternative))
		if _is_top_down:
			nature &= ~1
		elif count > 0 and one_way == count:
			nature |= _ONE_WAY
	native.define(key, hulls, [], nature)


func _find_tile(source_id: int, coords: Vector2i, alternative: int) -> TileData:
	if not layer.tile_set.has_source(source_id):
		return null
	var source := layer.tile_set.get_source(source_id) as TileSetAtlasSource
	var plain := alternative & ~_FLIPS
	if source and source.has_tile(coords) and source.has_alternative_tile(coords, plain):
		return source.get_tile_data(coords, plain)
	return null


## A polygon of a tile as a prism through its cell.
func _extrude(polygon: PackedVector2Array, alternative: int) -> PackedVector3Array:
	var points := PackedVector3Array()
	for point in polygon:
		if alternative & TileSetAtlasSource.TRANSFORM_TRANSPOSE:
			point = Vector2(point.y, point.x)
		if alternative & TileSetAtlasSource.TRANSFORM_FLIP_H:
			point.x = -point.x
		if alternative & TileSetAtlasSource.TRANSFORM_FLIP_V:
			point.y = -point.y
		var at := point / Vector2(layer.tile_set.tile_size) + Vector2.ONE / 2.0
		for end in 2:
			points.append(
				Vector3(at.x, end, at.y) if _is_top_down else Vector3(at.x, 1 - at.y, end)
			)
	return points
