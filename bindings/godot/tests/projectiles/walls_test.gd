extends "range.gd"


## Tile 0 is solid, and tile 1 a one-way platform.
func tile_map() -> TileMapLayer:
	var map := TileMapLayer.new()
	map.tile_set = TileSet.new()
	map.tile_set.add_physics_layer()
	var source := TileSetAtlasSource.new()
	source.texture = ImageTexture.create_from_image(Image.create(32, 16, false, Image.FORMAT_L8))
	map.tile_set.add_source(source, 0)
	for nth in 2:
		source.create_tile(Vector2i(nth, 0))
		var tile := source.get_tile_data(Vector2i(nth, 0), 0)
		var square := [Vector2(-8, -8), Vector2(8, -8), Vector2(8, 8), Vector2(-8, 8)]
		tile.add_collision_polygon(0)
		tile.set_collision_polygon_points(0, 0, square)
		tile.set_collision_polygon_one_way(0, 0, nth == 1)
	return add(map)


func test_tiles_stop_projectiles_until_they_are_erased() -> void:
	var map := tile_map()
	map.set_cell(Vector2i(2, 0), 0, Vector2i(1, 0))
	map.set_cell(Vector2i(5, 0), 0, Vector2i.ZERO)
	hurtbox(circle(5), Vector2(120, 8))
	var projectiles := watched(TgProjectiles2D.new())
	await ticks(2)
	projectiles.fire(pellet, Vector2(0, 8), Vector2(60000, 0))
	await ticks(1)
	check_equal(causes(), [TgProjectileEnd.Cause.WALL])
	check_near(ends[0].position, Vector2(80, 8), 0.01)
	check_equal(ends[0].wall, map)
	map.erase_cell(Vector2i(5, 0))
	await ticks(1)
	projectiles.fire(pellet, Vector2(0, 8), Vector2(60000, 0))
	await ticks(1)
	check_equal(hits.size(), 1)


func test_no_projectile_of_a_crowd_leaves_a_room() -> void:
	var map := tile_map()
	for along in range(-20, 21):
		for cell in [
			Vector2i(along, -20), Vector2i(along, 20), Vector2i(-20, along), Vector2i(20, along)
		]:
			map.set_cell(cell, 0, Vector2i.ZERO)
	var projectiles := watched(TgProjectiles2D.new())
	await ticks(2)
	pellet.bounces = 2
	pellet.lifetime = 60.0
	projectiles.fire_ring(pellet, Vector2(3, 5), Vector2(900, 0), 1000)
	await ticks(200)
	check_equal(causes().count(TgProjectileEnd.Cause.WALL), 1000)
	var room := Rect2(-304, -304, 624, 624).grow(0.1)
	var places := ends.map(func(end): return end.position)
	check_equal(places.filter(func(place): return not room.has_point(place)), [], "what got out")


func test_a_static_body_bounces_a_ball_and_a_character_does_not() -> void:
	shaped(StaticBody2D.new(), rectangle(20, 100), Vector2(110, 0))
	shaped(CharacterBody2D.new(), circle(10), Vector2.ZERO)
	var projectiles := watched(TgProjectiles2D.new())
	await ticks(2)
	pellet.bounces = 1
	pellet.lifetime = 1.0
	projectiles.fire(pellet, Vector2.ZERO, Vector2(200, 0))
	await ticks(62)
	check_near(ends[0].position, Vector2(-8, 0), 0.1)


func test_a_mesh_stops_projectiles_in_3d() -> void:
	var level := BoxMesh.new()
	level.size = Vector3(400, 1, 400)
	var ground := shaped(StaticBody3D.new(), level.create_trimesh_shape(), Vector3(0, -0.5, 0))
	shaped(CharacterBody3D.new(), sphere(1), Vector3(0, 9, 0))
	var projectiles := watched(TgProjectiles3D.new())
	await ticks(2)
	slug.gravity = 20.0
	projectiles.fire_ring(slug, Vector3(0, 9, 0), Vector3(5, 0, 0), 200)
	await ticks(70)
	check_equal(ends.size(), 200)
	check(ends.all(func(end): return end.wall == ground and absf(end.position.y) < 0.001))


func test_a_grenade_rolls_on_top_of_a_floor() -> void:
	shaped(StaticBody2D.new(), rectangle(2000, 20), Vector2(0, 60))
	var projectiles := watched(TgProjectiles2D.new())
	await ticks(2)
	pellet.gravity = 900.0
	pellet.bounces = 100
	pellet.restitution = 0.5
	projectiles.fire(pellet, Vector2.ZERO, Vector2(300, 0))
	await ticks(182)
	check_equal(causes(), [TgProjectileEnd.Cause.EXPIRED])
	check_near(ends[0].position.y, 46.0, 0.1)


func test_a_crowd_before_a_wall_does_not_let_a_projectile_through() -> void:
	tile_map().set_cell(Vector2i(5, 0), 0, Vector2i.ZERO)
	for nth in 12:
		shaped(CharacterBody2D.new(), circle(10), Vector2(60 + nth, 8))
	var projectiles := watched(TgProjectiles2D.new())
	await ticks(2)
	projectiles.fire(pellet, Vector2(70, 8), Vector2(3000, 0))
	await ticks(1)
	check_equal(causes(), [TgProjectileEnd.Cause.WALL])
