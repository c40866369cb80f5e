extends "levels.gd"


func test_it_jumps_leaps_climbs_and_drops_to_its_target() -> void:
	for size: float in [1.0, 2.0]:
		var world := yard(Vector3.ONE * size)
		fill(world, Vector3i(2, 0, 0), Vector3i(2, 0, 11), CUBE)
		fill(world, Vector3i(4, -1, 0), Vector3i(5, -1, 11), TgBlockWorld.EMPTY)
		fill(world, Vector3i(9, 0, 0), Vector3i(9, 2, 11), CUBE)
		fill(world, Vector3i(8, 0, 3), Vector3i(8, 2, 3), LADDER)
		var agent := agent_at(Vector3(0.5, 0, 0.5) * size)
		var heard := []
		for title in ["path_changed", "target_reached", "navigation_finished"]:
			agent.connect(title, heard.append.bind(title))
		agent.debug_enabled = true
		agent.target_desired_distance = 0.2
		for tick in 1000:
			agent.target_position = Vector3(11.35, 0, 10.4) * size
			await ticks(1)
		check(agent.is_target_reached() and agent.is_target_reachable(), str(size))
		check(agent.distance_to_target() < 0.4)
		check_equal(heard.slice(-3), ["path_changed", "target_reached", "navigation_finished"])
		check_equal(heard.count("navigation_finished"), 1)
		agent.get_parent().free()
		world.free()


func test_it_leaps_at_an_angle_if_it_may() -> void:
	var world := yard()
	world.set_block(Vector3i(14, -1, 13), CUBE)
	var agent := agent_at(Vector3(0.5, 0, 0.5))
	for any_angle_jumps: bool in [false, true]:
		agent.stop()
		agent.get_parent().any_angle_jumps = any_angle_jumps
		agent.target_position = Vector3(14.5, 0, 13.5)
		await finish(agent)
		check_equal(agent.is_target_reached(), any_angle_jumps)


func test_it_swims_across_a_pond_only_if_it_does_not_prefer_land() -> void:
	var world := yard()
	fill(world, Vector3i(2, 0, 4), Vector3i(9, 1, 7), WATER)
	for prefer_land: bool in [true, false]:
		var agent := agent_at(Vector3(0.5, 0, 5.5))
		var body: TgBody3D = agent.get_parent()
		body.prefer_land = prefer_land
		agent.target_position = Vector3(11.5, 0, 5.5)
		var swam := false
		for tick in 600:
			await ticks(1)
			swam = swam or body.is_swimming()
		check(agent.is_target_reached())
		check_equal(swam, not prefer_land)
		body.free()


func test_it_goes_as_near_as_it_can_and_goes_on_after_an_edit() -> void:
	var world := yard()
	fill(world, Vector3i(6, 0, 0), Vector3i(6, 3, 11), CUBE)
	var agent := agent_at(Vector3(0.5, 0, 0.5))
	agent.target_position = Vector3(10.5, 1, 0.5)
	await finish(agent)
	check(agent.is_navigation_finished() and not agent.is_target_reachable())
	check(not agent.is_target_reached() and agent.get_parent().position.x > 5.0)
	fill(world, Vector3i(6, 0, 9), Vector3i(6, 1, 9), TgBlockWorld.EMPTY)
	await ticks(2)
	await finish(agent)
	check(agent.is_target_reached())


func test_a_script_may_steer_by_the_next_path_position() -> void:
	fill(yard(), Vector3i(6, 0, 0), Vector3i(6, 3, 8), CUBE)
	var agent := agent_at(Vector3(0.5, 0, 0.5))
	var body: TgBody3D = agent.get_parent()
	agent.target_position = Vector3(10.5, 0, 0.5)
	for tick in 600:
		var before := body.position
		body.velocity = body.position.direction_to(agent.get_next_path_position()) * 3.0
		body.move_and_slide()
		await ticks(1)
		check(before.distance_to(body.position) < 3.01 * TICK, "one move in a tick")
	check(agent.is_target_reached())


func test_a_pack_with_unlike_speeds_chases_a_node_until_it_is_freed() -> void:
	fill(yard(), Vector3i(6, 0, 0), Vector3i(6, 3, 8), CUBE)
	var prey: Node3D = add(Node3D.new())
	var pack := range(6).map(func(z): return agent_at(Vector3(0.5, 0, z + 0.5)))
	for index in 6:
		pack[index].get_parent().keep_apart = true
		pack[index].get_parent().drive_speed = 5.0 + index * 0.08
		pack[index].chase(prey)
	for tick in 500:
		prey.position = Vector3(10, 1, maxf(11 - tick * 0.03, 2))
		await ticks(1)
	check(pack.all(func(it): return it.distance_to_target() < 3.0))
	check(pack.any(func(it): return it.is_target_reached()))
	prey.free()
	await ticks(2)
	check(pack.all(func(it): return it.is_navigation_finished() and not it.is_target_reached()))


func test_bad_values_are_reported() -> void:
	yard()
	var agent := agent_at(Vector3(1, 0, 1))
	add(TgAgent3D.new())
	agent.target_position = Vector3.INF
	agent.target_position = Vector3.ONE * 1e30
	await ticks(5)
	check_equal(errors.messages.size(), 3)
	for words in ["must be the child", "target_position must be finite", "its agent's target"]:
		check_error(words)
