extends "levels.gd"

const TEXT_LEVEL := "tegotae level 1 \n layer \n ### \n layer \n ..#"


func test_shapes_become_slabs_stairs_and_slopes_at_any_cell_size_and_place() -> void:
	var turned := Transform3D(Basis(Vector3.UP, 0.7), Vector3(5, 3, -9))
	for size: Vector3 in [Vector3.ONE, Vector3(2, 2, 2), Vector3(3, 0.5, 2)]:
		var world := yard(size, turned)
		var about := world.grid_map.get_orthogonal_index_from_basis(Basis(Vector3.UP, PI))
		for case in [
			[SLAB, 0, 0.5], [STAIRS, 0, 0.5], [STAIRS, about, 1], [RAMP, 0, 0.3], [RAMP, about, 0.7]
		]:
			world.set_block(Vector3i(2, 0, 2), case[0], case[1])
			var over := turned * (Vector3(2.3, 5, 2.5) * size)
			var hit := world.intersect_ray(over, over + Vector3.DOWN * 20)
			check_near(hit.position.y - 3.0, case[2] * size.y, 0.01, str(size, case))
			check_equal(hit.cell, Vector3i(2, 0, 2))
			check_equal(hit.normal.y < 0.999, case[0] == RAMP, "a tilt")
			check_equal(world.grid_map.get_cell_item(hit.cell), case[0])


func test_blocks_lie_where_godot_has_them_with_any_centring() -> void:
	for offset: Vector3 in [Vector3.ZERO, Vector3.UP / 2, Vector3.ONE / 2, Vector3(0.2, 0.3, 0)]:
		for is_centered: bool in [true, false]:
			var map := GridMap.new()
			map.mesh_library = library(map.cell_size, offset)
			map.cell_center_x = is_centered
			map.cell_center_y = is_centered
			map.set_cell_item(Vector3i(1, 1, 1), CUBE)
			var world := world_on(add(map))
			var center := map.map_to_local(Vector3i(1, 1, 1)) + offset * 2
			for way: Vector3 in [Vector3.UP, Vector3.DOWN, Vector3.LEFT, Vector3.RIGHT]:
				var hit := world.intersect_ray(center + way * 9, center)
				check_near(hit.position, center + way, 0.01, str(offset, is_centered))


func test_a_shape_reaches_into_the_cells_beside_it_until_it_is_removed() -> void:
	var world := yard()
	world.set_block(Vector3i(5, 0, 5), WIDE)
	var ray := [Vector3(6.7, 0.5, 0), Vector3(6.7, 0.5, 9)]
	check_near(world.intersect_ray(ray[0], ray[1]).position.z, 5.45, 0.01)
	world.grid_map.set_cell_item(Vector3i(5, 0, 5), GridMap.INVALID_CELL_ITEM)
	world.refresh()
	check(world.intersect_ray(ray[0], ray[1]).is_empty())


func test_a_grid_map_below_the_world_stays_where_it_is() -> void:
	var world := TgBlockWorld.new()
	var map := GridMap.new()
	map.mesh_library = library(map.cell_size)
	map.position = Vector3(7, 0, 0)
	map.set_cell_item(Vector3i.ZERO, CUBE)
	world.add_child(map)
	world.grid_map = map
	add(world)
	check_near(map.global_position, Vector3(7, 0, 0))
	check_equal(world.get_block(world.get_cell_at(Vector3(8, 1, 1))), CUBE)


func test_voxels_and_files_load_and_are_drawn() -> void:
	var world: TgBlockWorld = add(TgBlockWorld.new())
	world.show_blocks = true
	check(world.load_voxels(Vector3i(2, 2, 1), [1, 0, 0, 255]))
	var cells := [Vector3i(0, 0, 0), Vector3i(1, 0, 0), Vector3i(1, 1, 0)]
	check_equal(cells.map(world.get_block), [1, TgBlockWorld.EMPTY, 255])
	check(world.load_bytes(TEXT_LEVEL.to_utf8_buffer()))
	check_equal(world.get_aabb(), AABB(Vector3.ZERO, Vector3(3, 2, 1)))
	FileAccess.open("user://level.txt", FileAccess.WRITE).store_string(
		TEXT_LEVEL + "\n layer \n ..#"
	)
	world.file = "user://level.txt"
	world.set_block(Vector3i(40, 0, 0), world.get_block(Vector3i.ZERO))
	await ticks(9)
	check_equal(world.get_aabb().size, Vector3(41, 3, 1))
	check_equal(world.find_children("*", "MeshInstance3D", true, false).size(), 2)


func test_bad_values_are_refused_by_name_and_change_nothing() -> void:
	var world := yard()
	world.name = "Yard"
	check(not world.load_bytes([1, 2, 3]))
	check_error("Yard: the world is not loaded")
	check(not world.load_voxels(Vector3i(2, 2, 2), [1]))
	check_error("does not fit")
	world.cell_size = Vector3(1, NAN, 1)
	check_error("Yard: each side of cell_size")
	world.set_block(Vector3i.ZERO, 99)
	check_error("Yard: set_block")
	world.set_block(Vector3i.MIN, CUBE)
	check_error("too far")
	world.intersect_ray(Vector3.INF, Vector3.ZERO)
	check_error("Yard: intersect_ray")
	check_equal(world.get_aabb().size, Vector3(12, 1, 12))
	world.grid_map.free()
	world.set_block(Vector3i.ZERO, CUBE)
	world.refresh()
	world.file = "res://missing.vox"
	check_error("no file res://missing.vox")
