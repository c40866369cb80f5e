extends "range.gd"

const BLOCK_WORLD := "res://addons/tegotae/movement/block_world.gd"


func test_a_block_world_stops_bullets() -> void:
	var bullets := watched(TgBullets3D.new())
	bullets.block_world = add(Node3D.new())
	bullets.fire(slug, Vector3.ZERO, Vector3.ZERO)
	await ticks(2)
	check_error("it is no TgBlockWorld")
	# The library can be built without movement.
	if not ClassDB.class_exists("TgNativeWorld"):
		return
	var world: Node3D = load(BLOCK_WORLD).new()
	world.cell_size = Vector3(2, 2, 2)
	world.position.x = 10
	add(world).load_voxels(Vector3i(2, 1, 1), PackedByteArray([0, 1]))
	bullets.block_world = world
	bullets.fire(slug, Vector3(0, 1, 1), Vector3(3000, 0, 0))
	await ticks(2)
	check_equal(causes(), [TgBulletEnd.Cause.WALL])
	check_near(ends[0].position, Vector3(12, 1, 1))
	check_near(ends[0].normal, Vector3.LEFT)
	check_equal(ends[0].wall, world)
