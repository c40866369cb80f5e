extends "range.gd"


func test_a_fast_projectile_pierces_thin_hurtboxes_in_order() -> void:
	var boxes := [100, 200, 300].map(func(x): return hurtbox(rectangle(1, 20), Vector2(x, 0)))
	var projectiles := watched(TgProjectiles2D.new())
	pellet.pierce = 1
	var number: int = projectiles.fire(pellet, Vector2.ZERO, Vector2(60000, 0))
	await ticks(2)
	check_equal(targets(), boxes.slice(0, 2))
	check_equal(hits[0].projectile, number)
	check_near(hits[0].position, Vector2(99.5, 0))
	check_equal(causes(), [TgProjectileEnd.Cause.HIT])


func test_a_fast_hurtbox_is_hit_but_not_the_shooter() -> void:
	var box := hurtbox(sphere(0.5), Vector3(-9, 0, 0))
	var projectiles := watched(TgProjectiles3D.new())
	projectiles.actor = hurtbox(sphere(0.5), Vector3.ZERO).get_parent()
	projectiles.fire(slug, Vector3.ZERO, Vector3.ZERO)
	await ticks(2)
	box.position.x = 9
	box.reset_sweep()
	await ticks(1)
	check_equal(hits.size(), 0)
	box.position.x = -9
	await ticks(1)
	check_equal(targets(), [box])


func test_areas_are_hit_by_their_layers() -> void:
	var projectiles := watched(TgProjectiles2D.new())
	projectiles.area_mask = 2
	shaped(Area2D.new(), circle(5), Vector2(50, 0))
	var old := shaped(Area2D.new(), circle(5), Vector2(100, 0))
	old.collision_layer = 2
	await ticks(2)
	var new := shaped(Area2D.new(), circle(5), Vector2(-200, 0))
	new.collision_layer = 2
	projectiles.fire_ring(pellet, Vector2.ZERO, Vector2(3000, 0), 4)
	await ticks(6)
	check_equal(targets(), [old, new])


func test_rings_fans_clearing_and_lifetimes() -> void:
	var projectiles := watched(TgProjectiles2D.new())
	pellet.lifetime = 0.5
	pellet.gravity = 80.0
	projectiles.fire_ring(pellet, Vector2(500, 0), Vector2(10, 0), 12)
	var first: int = projectiles.fire_fan(pellet, Vector2.ZERO, Vector2(100, 0), 3, PI)
	check_equal(projectiles.get_count(), 15)
	check_equal(projectiles.clear_within(Vector2(500, 0), 5), 12)
	check(projectiles.remove(first + 1))
	await ticks(32)
	check_equal(causes().count(TgProjectileEnd.Cause.CLEARED), 13)
	check_near(ends[13].position, Vector2(0, -40), 0.01)
	check_near(ends[14].position, Vector2(0, 60), 0.01)
	projectiles.fire(pellet, Vector2(1e6, 0), Vector2.ZERO)
	check_equal(projectiles.clear(), 1)


func test_homing() -> void:
	hurtbox(sphere(0.3), Vector3(5, 3, 0))
	slug.homing = TAU
	watched(TgProjectiles3D.new()).fire(slug, Vector3.ZERO, Vector3(0, 0, -8))
	await ticks(90)
	check_equal(hits.size(), 1)


func test_projectiles_glide_in_slow_motion() -> void:
	var projectiles := watched(TgProjectiles2D.new())
	projectiles.fire(pellet, Vector2.ZERO, Vector2(60, 0))
	await ticks(3)
	get_node("/root/HitStop").slow(projectiles, 1.0, 0.25)
	await ticks(3)
	var mesh: MultiMesh = projectiles.get_child(0, true).multimesh
	for tick in 8:
		var before := mesh.buffer[3]
		await ticks(1)
		check_near(mesh.buffer[3] - before, 0.25, 0.01)


func test_projectiles_follow_the_time_scale_of_the_engine() -> void:
	var projectiles := watched(TgProjectiles2D.new())
	for pace in [0.0, 0.5, 2.0]:
		Engine.time_scale = pace
		projectiles.fire(pellet, Vector2.ZERO, Vector2(60, 0))
		await ticks(20)
		Engine.time_scale = 1.0
		projectiles.clear()
		await ticks(2)
		check_near(ends[-1].position.x, 20.0 * pace, 0.01)


func test_a_projectile_node_under_a_block_body_spares_that_body() -> void:
	var hero := add(TgBody3D.new())
	hurtbox(sphere(1), Vector3.ZERO, hero)
	var foe := hurtbox(sphere(1), Vector3(5, 0, 0))
	var projectiles := watched(TgProjectiles3D.new())
	projectiles.reparent(hero)
	projectiles.fire(slug, Vector3.ZERO, Vector3(600, 0, 0))
	await ticks(3)
	check_equal(targets(), [foe])
	check_equal(hits[0].attacker, hero)


func test_a_handler_may_fire_and_free_the_node() -> void:
	hurtbox(circle(5), Vector2.ZERO)
	var projectiles := watched(TgProjectiles2D.new())
	projectiles.hit.connect(func(_hit): projectiles.fire(pellet, Vector2(99, 0), Vector2.ZERO))
	projectiles.fire(pellet, Vector2.ZERO, Vector2.ZERO)
	await ticks(2)
	check_equal(projectiles.get_count(), 1)
	hurtbox(circle(5), Vector2(99, 0)).hurt.connect(func(_hit): projectiles.free())
	projectiles.fire(pellet, Vector2(99, 0), Vector2.ZERO)
	await ticks(2)
	check_equal(hits.size(), 2)


func test_a_rollback_gives_the_same_hits_in_another_node_too() -> void:
	var box := hurtbox(circle(10), Vector2.ZERO)
	pellet.pierce = 1
	var pair := [watched(TgProjectiles2D.new()), watched(TgProjectiles2D.new())]
	for projectiles in pair:
		projectiles.manual = true
		projectiles.kinds.append(pellet)
	var play := func(projectiles: TgProjectiles2D, first: int, last: int) -> Array:
		hits.clear()
		for tick in range(first, last):
			box.position = Vector2.from_angle(tick * 0.5) * 60
			projectiles.fire_ring(pellet, Vector2.ZERO, Vector2(300, tick), 9)
			projectiles.step()
		return hits.map(func(hit): return [hit.projectile, hit.position])
	play.call(pair[0], 0, 20)
	var state := var_to_bytes(pair[0].save_state())
	var first: Array = play.call(pair[0], 20, 50)
	check(first.size() > 10)
	for projectiles in pair:
		check(projectiles.load_state(bytes_to_var(state)))
		check_equal(play.call(projectiles, 20, 50), first)


func test_bad_values_are_reported_once() -> void:
	var projectiles := watched(TgProjectiles2D.new())
	projectiles.name = "Gun"
	var bad := TgProjectileKind2D.new()
	bad.radius = -1
	for tick in 3:
		check_equal(projectiles.fire(null, Vector2.ZERO, Vector2.ZERO), -1)
		check_equal(projectiles.fire(bad, Vector2.ZERO, Vector2.ZERO), -1)
		check_equal(projectiles.fire(pellet, Vector2(NAN, 0), Vector2.ZERO), -1)
		check_equal(projectiles.fire_ring(pellet, Vector2.ZERO, Vector2.ZERO, -1), -1)
		check_equal(projectiles.clear_within(Vector2.ZERO, NAN), 0)
		check(not projectiles.load_state({"pool": [PackedByteArray([1, 2]), 0.0, []]}))
		await ticks(1)
	check_equal(errors.messages.size(), 6)
	check_error("Gun: ")
	bad.radius = 100
	check(projectiles.fire(bad, Vector2.ZERO, Vector2.ZERO) >= 0)


func test_a_near_miss_grazes_once_and_stops_nobody() -> void:
	var box := hurtbox(circle(3), Vector2(100, 0))
	var grazes := []
	box.graze_distance = 20.0
	box.graze_distance = NAN
	check_error("graze_distance")
	box.grazed.connect(func(hit): grazes.append([hit.projectile, HitStop.is_stopped(hit.victim)]))
	pellet.blow = TgBlow.new()
	pellet.blow.victim_stop = 0.05
	var projectiles := watched(TgProjectiles2D.new())
	var near: int = projectiles.fire(pellet, Vector2(0, 20), Vector2(300, 0))
	projectiles.fire(pellet, Vector2(0, 40), Vector2(300, 0))
	await ticks(30)
	check_equal(grazes, [[near, false]])
	check_equal([hits.size(), projectiles.get_count()], [0, 2])
	projectiles.fire(pellet, Vector2.ZERO, Vector2(300, 0))
	await ticks(30)
	check_equal([grazes.size(), hits.size()], [2, 1], "a graze, and then a hit")
