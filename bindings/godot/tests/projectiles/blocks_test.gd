extends "range.gd"


func test_a_block_world_stops_projectiles() -> void:
	var projectiles := watched(TgProjectiles3D.new())
	var world := TgBlockWorld.new()
	world.cell_size = Vector3(2, 2, 2)
	world.position.x = 10
	add(world).load_voxels(Vector3i(2, 1, 1), PackedByteArray([0, 1]))
	projectiles.block_world = world
	projectiles.fire(slug, Vector3(0, 1, 1), Vector3(3000, 0, 0))
	await ticks(2)
	check_equal(causes(), [TgProjectileEnd.Cause.WALL])
	check_near(ends[0].position, Vector3(12, 1, 1))
	check_near(ends[0].normal, Vector3.LEFT)
	check_equal(ends[0].wall, world)
