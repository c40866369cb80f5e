extends "../harness/case.gd"

const Actors := preload("actors.gd")


func test_freeze_takes_twelve_ticks_from_wherever_it_is_called() -> void:
	for source in ["before", "after", "frame", "signal"]:
		var before := add(Actors.Counter.new())
		var body := add(Actors.Jumper2D.new())
		var after := add(Actors.Counter.new())
		var ids := []
		var once := func(): ids.append(HitStop.freeze(body, 0.2) if ids.is_empty() else 0)
		match source:
			"before":
				before.on_tick = once
			"after":
				after.on_tick = once
			"frame":
				after.on_frame = once
			"signal":
				get_tree().create_timer(0.03).timeout.connect(once)
		await ticks(30)
		check_equal(before.ticks - body.path.size(), 12, source)


func test_slowest_of_nested_stops_sets_the_pace() -> void:
	var parent := add(Actors.Counter.new())
	var child := add(Actors.Counter.new(), parent)
	HitStop.slow(parent, 1.0, 0.5)
	HitStop.slow(child, 1.0, 0.75)
	HitStop.freeze(child, 0.2)
	check_equal([HitStop.get_time_scale(parent), HitStop.get_time_scale(child)], [0.5, 0.0])
	await ticks(70)
	check_equal([parent.ticks, child.ticks], [40, 34])
	check(not HitStop.is_stopped(child))


func test_world_stop_spares_nodes_and_groups() -> void:
	var nodes := range(4).map(func(_index): return add(Actors.Counter.new()))
	nodes[1].add_to_group("heroes")
	nodes[2].add_to_group("tegotae_never_stopped")
	nodes.append(add(Actors.Counter.new(), nodes[0]))
	nodes[3].process_mode = PROCESS_MODE_ALWAYS
	HitStop.freeze_world(0.2, [nodes[0], "heroes"])
	await ticks(5)
	check_equal(nodes.map(HitStop.get_own_ticks), [1, 1, 1, 0, 1])
	check_equal(Engine.time_scale, 1.0)
	await ticks(15)
	check_equal(nodes.map(func(it): return it.ticks), [20, 20, 20, 8, 20])
	check_equal(nodes.map(func(it): return it.process_mode), [0, 0, 0, PROCESS_MODE_ALWAYS, 0])


func test_signals_come_once_and_cancel_ends_a_stop() -> void:
	var node := add(Actors.Counter.new())
	var heard := []
	HitStop.stopped.connect(func(it): heard.append([it, name]))
	HitStop.resumed.connect(func(it): heard.append([name, it]))
	HitStop.freeze(node, 0.05)
	var id := HitStop.freeze(node, 9.0)
	await ticks(5)
	HitStop.cancel(id)
	await ticks(5)
	check_equal(node.ticks, 5)
	check_equal(heard, [[node, name], [name, node]])


func test_stop_waits_in_a_pause_and_ignores_the_engines_scale() -> void:
	Engine.time_scale = 0.5
	var free := add(Actors.Counter.new())
	var node := add(Actors.Counter.new())
	HitStop.freeze(node, 0.2)
	free.on_tick = func(): get_tree().paused = free.ticks == 4
	await ticks(30)
	check_equal(node.ticks, 1)
	get_tree().paused = false
	await ticks(30)
	Engine.time_scale = 1.0
	check_equal(free.ticks - node.ticks, 12)


func test_what_the_game_sets_in_a_stop_stays() -> void:
	var nodes := range(3).map(func(_index): return add(Actors.Counter.new()))
	for node in nodes:
		HitStop.freeze(node, 0.2)
	await ticks(3)
	add(Actors.Counter.new()).on_tick = func():
		if HitStop.is_stopped(nodes[0]):
			nodes[0].process_mode = PROCESS_MODE_DISABLED
			nodes[1].set_physics_process(false)
	nodes[2].process_mode = PROCESS_MODE_ALWAYS
	await ticks(17)
	check_equal(nodes.map(func(it): return it.ticks), [1, 1, 8])
	check_equal(nodes.map(func(it): return it.process_mode), [4, 0, 3])


func test_nodes_may_come_move_and_go_in_a_stop() -> void:
	var nodes := range(4).map(func(_index): return add(Actors.Counter.new()))
	var leaver := add(Actors.Counter.new(), nodes[0])
	var newcomer := Actors.Counter.new()
	var other := add(Actors.Counter.new())
	for node in nodes:
		HitStop.freeze(node, 0.2)
	other.on_tick = func():
		if other.ticks == 4:
			nodes[0].add_child(newcomer)
			leaver.reparent(self)
			nodes[1].reparent(other)
			remove_child(nodes[2])
			nodes[3].free()
	await ticks(20)
	check_equal([newcomer.ticks, leaver.ticks, nodes[1].ticks], [7, 17, 8])
	check_equal(add(nodes[2]).process_mode, PROCESS_MODE_INHERIT)


func test_world_stop_outlasts_a_change_of_scene() -> void:
	get_tree().change_scene_to_node(Actors.Counter.new())
	await ticks(5)
	HitStop.freeze_world(0.3)
	await ticks(3)
	var next := Actors.Counter.new()
	get_tree().change_scene_to_node(next)
	await ticks(10)
	check_equal(next.ticks, 0)
	await ticks(10)
	check_equal(next.ticks, 4)
	get_tree().unload_current_scene()


func test_saved_state_replays_the_same_ticks() -> void:
	var node := add(Node.new())
	var spared := add(Node.new())
	var run := func(count):
		var found := []
		for tick in count:
			HitStop.step()
			found.append([HitStop.get_own_ticks(node), HitStop.get_own_ticks(spared)])
		return found
	HitStop.manual = true
	HitStop.slow_world(0.5, 0.3, [spared, "group"])
	HitStop.freeze(spared, 0.2)
	run.call(5)
	var state := HitStop.save_state()
	await ticks(3)
	check_equal(HitStop.save_state(), state)
	var first: Array = run.call(40)
	HitStop.load_state(bytes_to_var(var_to_bytes(state)))
	check_equal(HitStop.save_state(), state)
	check_equal(run.call(40), first)
	check_equal(first.count([0, 0]) + first.count([1, 0]), 7)
	HitStop.manual = false


func test_bad_values_are_refused() -> void:
	var node := add(Node2D.new())
	var freed := Node.new()
	freed.free()
	var state := HitStop.save_state()
	for bad in [null, freed, 3]:
		check_equal(HitStop.freeze(bad, 1.0), 0)
		check_error("null, freed or not a Node")
		check_equal(HitStop.freeze_world(1.0, [bad]), 0)
		check_error("exempt must")
	for bad in [NAN, -1.0, INF]:
		check_equal(HitStop.freeze(node, bad), 0)
		check_error("seconds must")
		check_equal(HitStop.slow_world(1.0, bad), 0)
		check_error("scale must")
		HitStop.shake(node, 1.0, bad)
		check_error("size must")
	for bad in [get_tree().root, HitStop]:
		check_equal(HitStop.freeze(bad, 1.0), 0)
		check_error("can't be stopped")
	HitStop.shake(node, 1.0, 1.0, Vector3.UP)
	check_error("direction must")
	HitStop.load_state({"next_id": 1, "clocks": [{}]})
	check_error("not a state")
	HitStop.step()
	check_error("manual")
	check_equal(HitStop.save_state(), state)


func test_copy_of_a_frozen_node_is_not_frozen() -> void:
	var node := add(Node2D.new())
	var copies := []
	HitStop.freeze(node, 0.1)
	add(Actors.Counter.new()).on_tick = func(): copies.append(add(node.duplicate()))
	await ticks(10)
	for copy in copies + [node]:
		check_equal([copy.process_mode, copy.get_meta_list().size()], [PROCESS_MODE_INHERIT, 0])
