extends "levels.gd"


func test_bodies_agents_and_edits_come_out_the_same_after_each_rollback() -> void:
	var world := yard()
	fill(world, Vector3i(6, 0, 0), Vector3i(6, 0, 11), CUBE)
	var hero := body_at(Vector3(10, 0, 2))
	var agents := range(8).map(func(z): return agent_at(Vector3(0.5, 0, z + 0.5)))
	for agent in agents:
		agent.manual = true
		agent.get_parent().keep_apart = true
	var play := func(tick: int) -> Array:
		hero.drive(Vector3.BACK.rotated(Vector3.UP, -tick * 0.02), tick % 70 == 0, false, TICK)
		if tick % 7 == 0:
			world.set_block(Vector3i(4, 0, tick % 12), [CUBE, SLAB, -1, STAIRS, LAVA][tick % 5])
		for index in 8:
			if index < 5:
				agents[index].chase(hero)
			else:
				agents[index].target_position = Vector3(11 - tick / 100 * 4, 0, index)
			agents[index].step(TICK)
		var cells := world.grid_map.get_used_cells().size()
		return agents.map(func(it): return it.get_parent().position) + [hero.position, cells]
	for start in range(0, 240, 12):
		var saved := var_to_bytes(world.save_state())
		var first := range(start, start + 12).map(play)
		world.load_state(bytes_to_var(saved))
		check(range(start, start + 12).map(play) == first, "the ticks from %d" % start)
	check(agents[0].get_parent().position.x > 2.0, "a way that was gone")


func test_agents_on_tiles_come_out_the_same_after_each_rollback() -> void:
	var layer := tiles(["........--....", "..............", "....._........", "###..####..###"])
	var agents := range(3).map(func(x): return runner_at(middle(layer, x, 2)))
	for agent in agents:
		agent.manual = true
		agent.keep_apart = true
	await ticks(2)
	var play := func(tick: int) -> Array:
		put(layer, Vector2i(7, 2), "#" if tick % 50 > 25 else ".")
		for agent in agents:
			agent.target_position = middle(layer, 13, 2) if tick < 130 else middle(layer, 8, -1)
			agent.step(TICK)
		return agents.map(func(it): return it.get_parent().position)
	for start in range(0, 240, 12):
		var saved := var_to_bytes(agents.map(func(it): return it.save_state()))
		var first := range(start, start + 12).map(play)
		for index in 3:
			agents[index].load_state(bytes_to_var(saved)[index])
		check(range(start, start + 12).map(play) == first, "the ticks from %d" % start)
	check(agents[0].get_parent().position.x > 100.0, "a way that was gone")


func test_a_state_loads_in_a_new_scene_and_with_bodies_made_or_freed_since() -> void:
	var world := yard()
	var agent := agent_at(Vector3(0.5, 0, 0.5))
	var doomed := agent_at(Vector3(5, 0, 5))
	world.set_block(Vector3i(3, 0, 3), RAMP)
	for it in [agent, doomed]:
		it.target_position = Vector3(11, 0, 11)
	await ticks(30)
	var state := world.save_state()
	var place: Vector3 = agent.get_parent().position
	doomed.get_parent().free()
	var newcomer := agent_at(Vector3(9, 0, 1))
	newcomer.chase(agent.get_parent())
	await ticks(30)
	world.load_state(state)
	check_equal(agent.get_parent().position, place)
	await ticks(30)
	world.free()
	world = yard()
	world.load_state(state)
	check_equal([agent.get_parent().position, world.get_block(Vector3i(3, 0, 3))], [place, RAMP])
	await ticks(300)
	check(agent.is_target_reached() and newcomer.is_target_reached())


func test_a_damaged_state_is_refused() -> void:
	var world := yard()
	var agent := agent_at(Vector3(1, 0, 1))
	check(not world.load_state({"edits": 3}))
	check_error("the state is damaged")
	for node in [agent, agent.get_parent()]:
		var damaged := world.save_state()
		damaged.nodes[str(world.get_path_to(node))] = {}
		check(not world.load_state(damaged))
		check_error("the state is damaged")
	var state := world.save_state()
	state.nodes[str(world.get_path_to(agent.get_parent()))].body[0] = PackedByteArray([1, 2, 3])
	check(not world.load_state(state))
	check_error("load_state")
	world.load_state({"edits": PackedInt64Array([0, 0, 0, 99999]), "nodes": {}})
	check_error("has no block")
