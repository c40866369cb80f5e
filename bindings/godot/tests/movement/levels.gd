extends "../harness/case.gd"
## Levels and movers for the tests of movement.

enum { CUBE, SLAB, RAMP, STAIRS, LADDER, WATER, LAVA, WIDE }

const TICK := 1.0 / 60.0
const LETTERS := "#-/_H~!T"


## A world on a GridMap with a floor of 12 by 12 cells, whose top is at 0.
func yard(size := Vector3.ONE, place := Transform3D.IDENTITY) -> TgBlockWorld:
	var map := GridMap.new()
	map.cell_size = size
	map.mesh_library = library(size)
	map.transform = place
	for x in 12:
		for z in 12:
			map.set_cell_item(Vector3i(x, -1, z), CUBE)
	return world_on(add(map))


func world_on(map: GridMap) -> TgBlockWorld:
	var world := TgBlockWorld.new()
	world.ladder_blocks = [LADDER]
	world.water_blocks = [WATER]
	world.hazard_blocks = [LAVA]
	world.grid_map = map
	return add(world)


func library(size: Vector3, offset := Vector3.ZERO) -> MeshLibrary:
	var place := func(at: Vector3): return Transform3D(Basis(), (at + offset) * size)
	var box := func(sides: Vector3):
		var shape := BoxShape3D.new()
		shape.size = sides * size
		return shape
	var prism := PrismMesh.new()
	prism.size = size
	prism.left_to_right = 1.0
	var shapes := {
		CUBE: [box.call(Vector3.ONE), place.call(Vector3.ZERO)],
		SLAB: [box.call(Vector3(1, 0.5, 1)), place.call(Vector3.DOWN / 4)],
		RAMP: [prism.create_trimesh_shape(), place.call(Vector3.ZERO)],
		WIDE: [box.call(Vector3(3, 1, 0.1)), place.call(Vector3.ZERO)],
	}
	shapes[STAIRS] = shapes[SLAB] + [box.call(Vector3(0.5, 1, 1)), place.call(Vector3.RIGHT / 4)]
	var items := MeshLibrary.new()
	for item in WIDE + 1:
		items.create_item(item)
		items.set_item_shapes(item, shapes.get(item, shapes[CUBE]))
	return items


func fill(world: TgBlockWorld, first: Vector3i, last: Vector3i, block: int) -> void:
	for x in range(first.x, last.x + 1):
		for y in range(first.y, last.y + 1):
			for z in range(first.z, last.z + 1):
				world.set_block(Vector3i(x, y, z), block)


func body_at(point: Vector3) -> TgBody3D:
	var body := TgBody3D.new()
	body.position = point
	return add(body)


func agent_at(point: Vector3) -> TgAgent3D:
	return add(TgAgent3D.new(), body_at(point))


## Waits until an agent has finished, for at most so many ticks.
func finish(agent: Node, most := 1200) -> void:
	for tick in most:
		await ticks(1)
		if agent.is_navigation_finished():
			break
	await ticks(2)


## Solid, one-way, slope, half tile, ladder, water, hazard and ladder top, as in LETTERS.
func tiles(rows: Array, size := Vector2i(16, 16)) -> TileMapLayer:
	var tile_set := TileSet.new()
	tile_set.tile_size = size
	tile_set.add_physics_layer()
	for index in 3:
		tile_set.add_custom_data_layer()
		tile_set.set_custom_data_layer_name(index, ["ladder", "water", "hazard"][index])
		tile_set.set_custom_data_layer_type(index, TYPE_BOOL)
	var source := TileSetAtlasSource.new()
	var image := Image.create(size.x * LETTERS.length(), size.y, false, Image.FORMAT_RGBA8)
	source.texture = ImageTexture.create_from_image(image)
	source.texture_region_size = size
	tile_set.add_source(source, 0)
	var plank := [Vector2(-1, -1), Vector2(1, -1), Vector2(1, -0.5), Vector2(-1, -0.5)]
	var polygons := {
		"#": [Vector2(-1, -1), Vector2(1, -1), Vector2(1, 1), Vector2(-1, 1)],
		"/": [Vector2(1, -1), Vector2(1, 1), Vector2(-1, 1)],
		"_": [Vector2(-1, 0), Vector2(1, 0), Vector2(1, 1), Vector2(-1, 1)],
		"-": plank,
		"T": plank,
	}
	for letter in LETTERS:
		var coords := Vector2i(LETTERS.find(letter), 0)
		source.create_tile(coords)
		var data := source.get_tile_data(coords, 0)
		data.set_custom_data("ladder", letter in "HT")
		data.set_custom_data("water", letter == "~")
		data.set_custom_data("hazard", letter == "!")
		if polygons.has(letter):
			data.add_collision_polygon(0)
			var points: Array = polygons[letter].map(func(it): return it * Vector2(size) / 2)
			data.set_collision_polygon_points(0, 0, points)
			data.set_collision_polygon_one_way(0, 0, letter in "-T")
	var layer := TileMapLayer.new()
	layer.tile_set = tile_set
	for row in rows.size():
		for column in rows[row].length():
			put(layer, Vector2i(column, row), rows[row][column])
	return add(layer)


func put(layer: TileMapLayer, cell: Vector2i, letter: String) -> void:
	if letter == "\\":
		layer.set_cell(cell, 0, Vector2i(2, 0), TileSetAtlasSource.TRANSFORM_FLIP_H)
	elif letter in LETTERS:
		layer.set_cell(cell, 0, Vector2i(LETTERS.find(letter), 0))
	else:
		layer.erase_cell(cell)


func middle(layer: TileMapLayer, column: int, row: int) -> Vector2:
	return layer.to_global(layer.map_to_local(Vector2i(column, row)))


func runner_at(point: Vector2, shape: Shape2D = null) -> TgAgent2D:
	var body := CharacterBody2D.new()
	var collision := CollisionShape2D.new()
	if shape == null:
		shape = RectangleShape2D.new()
		shape.size = Vector2(10, 14)
	collision.shape = shape
	body.add_child(collision)
	body.position = point
	return add(TgAgent2D.new(), add(body))
