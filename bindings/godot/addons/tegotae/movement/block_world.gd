@tool
@icon("../icons/block_world.svg")
class_name TgBlockWorld
extends Node3D
## A level of blocks, in which [TgBody3D] moves and [TgAgent3D] finds its way.
##
## It takes its blocks from a [GridMap], a world file or an array of bytes. There is nothing to
## bake. The cell (0, 0, 0) reaches from this node's origin to [member cell_size].

## What [method get_block] gives for a cell with nothing in it.
const EMPTY := -1

const _GRID_ITEMS := preload("grid_items.gd")
const _BLOCK_MESH := preload("block_mesh.gd")
const _STATES := preload("states.gd")

## The level. The collision shapes of its items become the blocks. This node takes on its cell size
## and its place.
@export var grid_map: GridMap:
	set(value):
		grid_map = value
		_note_new_source()
## A world file to load if there is no [member grid_map]: [code].vox[/code], [code].schem[/code],
## [code].schematic[/code], [code].litematic[/code], [code].nbt[/code] or [code].mca[/code]. To
## export it with your game, name it in the export's filter for files that are not resources.
@export_file var file := "":
	set(value):
		file = value
		_note_new_source()
## The size of a cell in metres. A [member grid_map] sets it.
@export var cell_size := Vector3.ONE:
	set(value):
		if not value.is_finite() or value[value.min_axis_index()] < 0.001:
			push_error("%s: each side of cell_size must be at least 0.001" % _STATES.name_of(self))
			return
		cell_size = value
		_place_cells()
## Draws a level that comes from a file or from bytes, as plain coloured boxes.
@export var show_blocks := false:
	set(value):
		show_blocks = value
		_redraw()
## How much searching all agents together may do in one tick. With more they set out sooner and
## follow more closely, and a tick may take longer.
@export_range(100, 100_000, 100, "or_greater") var search_budget := 12000:
	set(value):
		search_budget = clampi(value, 1, 10_000_000)
		_native.set_budget(search_budget)

@export_group("Special Blocks")
## The items of the [member grid_map], or the values of [method load_voxels], that bodies climb in.
## They stop nothing. Set these lists before the level loads.
@export var ladder_blocks := PackedInt32Array()
## The items or values that bodies swim in. They stop nothing.
@export var water_blocks := PackedInt32Array()
## The items or values that paths avoid, and that [method TgBody3D.is_in_hazard] tells of.
@export var hazard_blocks := PackedInt32Array()

var _native := TgNativeWorld.new()
var _items: _GRID_ITEMS
var _mesh: _BLOCK_MESH
var _is_loaded := false


func _notification(what: int) -> void:
	if Engine.is_editor_hint():
		return
	match what:
		NOTIFICATION_ENTER_TREE:
			add_to_group(&"_tg_block_worlds")
			set_notify_transform(true)
			_place_cells()
		NOTIFICATION_READY:
			_load()
		NOTIFICATION_TRANSFORM_CHANGED:
			_place_cells()


func _get_configuration_warnings() -> PackedStringArray:
	if grid_map == null:
		return [] if file.is_empty() or FileAccess.file_exists(file) else ["The file is missing."]
	var warnings := _GRID_ITEMS.warnings_for(grid_map, ladder_blocks + water_blocks + hazard_blocks)
	if not file.is_empty():
		warnings.append("The file is not used while there is a GridMap.")
	return warnings


## Replaces the level with your own array, from the cell (0, 0, 0) to [param size]. The value of a
## cell is [code]values[x + size.x * (z + size.z * y)][/code], and 0 is air. Returns whether it did.
func load_voxels(size: Vector3i, values: PackedByteArray) -> bool:
	var natures := PackedByteArray()
	for value in 256:
		natures.append(_nature_of(value))
	_place_cells()
	return _note_loaded(_native.load_voxels(size, values, natures))


## Replaces the level with the contents of a world file. Returns whether it did.
func load_bytes(bytes: PackedByteArray) -> bool:
	_place_cells()
	return _note_loaded(_native.load_file("the bytes", bytes))


## Takes in what you have changed by calling the [member grid_map] itself: its cells and its place.
## This reads every cell, so [method set_block] is faster for a few.
func refresh() -> void:
	_load()
	if _has_items():
		_items.align(self)
		_items.read_cells(true)


## The item or the number of the block in a cell, or [constant EMPTY].
func get_block(cell: Vector3i) -> int:
	_load()
	var key := _native.get_key(cell)
	return _GRID_ITEMS.item_of(key) if _items else key


## Puts a block in a cell, or empties it with [constant EMPTY]. A [member grid_map] gets the same
## edit, with [param orientation] as in [method GridMap.set_cell_item]. Agents take it in by
## themselves, and a body that is in the way is pushed out.
func set_block(cell: Vector3i, block: int, orientation := 0) -> void:
	_load()
	var key := _GRID_ITEMS.key_of(block, orientation) if _items else block
	if _items and not _items.define(key):
		_STATES.report_once(self, "set_block: the GridMap has no such item or orientation")
	elif _native.set_key(cell, key):
		_show_edit(cell)


## The cell that holds a global point.
func get_cell_at(point: Vector3) -> Vector3i:
	_load()
	return Vector3i((to_local(point) / cell_size).floor())


## The global point in the middle of a cell.
func get_cell_center(cell: Vector3i) -> Vector3:
	_load()
	return to_global((Vector3(cell) + Vector3.ONE / 2.0) * cell_size)


## The box around all blocks, in this node's own space.
func get_aabb() -> AABB:
	_load()
	var cells := _native.get_bounds()
	return AABB(cells.position * cell_size, cells.size * cell_size)


## The first block between two global points, as its [code]cell[/code] with the
## [code]position[/code] and [code]normal[/code] of the hit. It is empty if nothing is in the way.
func intersect_ray(from: Vector3, to: Vector3) -> Dictionary:
	_load()
	return _native.intersect_ray(from, to)


## The edits, and all bodies and agents in this world, as plain values. The key
## [code]_plans[/code] differs between machines, so leave it out when you compare states.
func save_state() -> Dictionary:
	_load()
	var nodes := {}
	for node in _get_movers():
		nodes[str(get_path_to(node))] = node.call(&"_tg_save")
	return {"edits": _native.save_edits(), "nodes": nodes, "_plans": _native.save_plans()}


## Goes back to what [method save_state] gave. It neither makes nor frees nodes: bodies are found by
## their paths, and those that are not in the state stay as they are. Returns [code]false[/code],
## with an error, if the state is damaged.
func load_state(state: Dictionary) -> bool:
	_load()
	if not _STATES.check(self, state, {"edits": PackedInt64Array(), "nodes": {}}):
		return false
	var movers := _get_movers()
	var edits: PackedInt64Array = state.edits
	var touched := _native.save_edits() + edits
	_define_items(edits)
	if not _native.load_edits(edits):
		return false
	_native.load_plans(_STATES.ticket_of(state))
	for index in range(0, touched.size(), 4):
		_show_edit(Vector3i(touched[index], touched[index + 1], touched[index + 2]))
	var nodes: Dictionary = state.nodes
	var is_whole := true
	for node in movers:
		var path := str(get_path_to(node))
		if nodes.has(path):
			if not node.call(&"_tg_load", nodes[path] if nodes[path] is Dictionary else {}):
				is_whole = false
	return is_whole


func _get_native() -> TgNativeWorld:
	_load()
	return _native


func _load() -> void:
	if _is_loaded or Engine.is_editor_hint():
		return
	_place_cells()
	if is_instance_valid(grid_map):
		_is_loaded = true
		_native.clear()
		_items = _GRID_ITEMS.new(grid_map, _native, _nature_of)
		_items.align(self)
		_items.read_cells(false)
		_redraw()
		return
	load_voxels(Vector3i.ZERO, [])
	if FileAccess.file_exists(file):
		_note_loaded(_native.load_file(file, FileAccess.get_file_as_bytes(file)))
	elif not file.is_empty():
		push_error("%s: there is no file %s" % [_STATES.name_of(self), file])


func _note_new_source() -> void:
	_is_loaded = false
	update_configuration_warnings()
	if is_node_ready():
		_load()


func _note_loaded(is_loaded: bool) -> bool:
	if is_loaded:
		_is_loaded = true
		_items = null
		_redraw()
	return is_loaded


func _has_items() -> bool:
	return _items != null and is_instance_valid(_items.grid_map)


func _define_items(edits: PackedInt64Array) -> void:
	if _items:
		for index in range(3, edits.size(), 4):
			_items.define(edits[index])


func _place_cells() -> void:
	var place := global_transform if is_inside_tree() else transform
	_native.set_node(get_instance_id())
	_native.set_budget(search_budget)
	_native.set_frame(0, place.scaled_local(cell_size))
	if _mesh:
		_mesh.scale = cell_size


func _nature_of(block: int) -> int:
	var climbs := int(block in ladder_blocks)
	return climbs | int(block in water_blocks) << 1 | int(block in hazard_blocks) << 2


func _redraw() -> void:
	if _mesh:
		_mesh.queue_free()
		_mesh = null
	if show_blocks and _is_loaded and _items == null:
		_mesh = _BLOCK_MESH.new()
		_mesh.scale = cell_size
		_mesh.draw_all(_native)
		add_child(_mesh, false, INTERNAL_MODE_BACK)


func _show_edit(cell: Vector3i) -> void:
	if _has_items():
		_items.write_cell(cell)
	elif _mesh:
		_mesh.note_edit(cell)


## The bodies and agents of this world.
func _get_movers() -> Array[Node]:
	var movers: Array[Node] = []
	if is_inside_tree():
		for node in get_tree().get_nodes_in_group(&"_tg_movers"):
			if node.call(&"_tg_is_in", self):
				movers.append(node)
	return movers
