extends "levels.gd"

## Uses all that the editor's template for a CharacterBody3D uses.
const PLAYER := """extends %s
func _physics_process(delta: float) -> void:
	var stick := Input.get_vector("ui_left", "ui_right", "ui_up", "ui_down")
	var way := (transform.basis * Vector3(stick.x, 0, stick.y)).normalized()
	if is_on_floor():
		velocity.y = 4.5 if Input.is_action_just_pressed("ui_accept") else velocity.y
	else:
		velocity += delta * get_gravity()
	for axis: int in [0, 2]:
		velocity[axis] = way[axis] * 5.0 if way else move_toward(velocity[axis], 0, 5.0)
	move_and_slide()
"""


func test_a_script_for_a_character_body_runs_with_only_its_extends_changed() -> void:
	yard(Vector3(2, 2, 2))
	var players := ["TgBody3D", "CharacterBody3D"].map(_player)
	var collision := CollisionShape3D.new()
	collision.shape = BoxShape3D.new()
	collision.position.y = 0.5
	players[1].add_child(collision)
	await ticks(40)
	Input.action_press("ui_right")
	Input.action_press("ui_accept")
	for tick in 90:
		await ticks(1)
		check_near(players[0].position, players[1].position, 0.02, "the place in tick %d" % tick)
		if tick == 25:
			check(players[0].position.y > 1.0 and not players[0].is_on_floor(), "a jump")
	Input.action_release("ui_right")
	Input.action_release("ui_accept")
	check(players[0].is_on_floor_only() and players[0].position.x > 8.0)


func test_it_takes_slabs_and_slopes_and_stops_at_walls_and_ceilings() -> void:
	var world := yard(Vector3(2, 2, 2))
	world.set_block(Vector3i(1, 0, 0), SLAB)
	fill(world, Vector3i(2, 0, 0), Vector3i(4, 0, 0), CUBE)
	world.set_block(Vector3i(3, 1, 0), RAMP)
	fill(world, Vector3i(4, 1, 0), Vector3i(5, 3, 0), CUBE)
	world.set_block(Vector3i(4, 2, 0), TgBlockWorld.EMPTY)
	var body := body_at(Vector3(1, 0, 1))
	body.height = 1.0
	for tick in 150:
		body.velocity = Vector3(5, -1, 0)
		body.move_and_slide()
		if absf(body.position.x - 7.0) < 0.2:
			check_near(body.get_floor_normal(), Vector3(-1, 1, 0).normalized())
			check_near(body.get_real_velocity(), Vector3(5, 5, 0), 0.01)
	check_near(body.position, Vector3(9.7, 4, 1))
	check(body.is_on_wall() and body.is_on_floor())
	check_equal([body.velocity, body.get_wall_normal()], [Vector3.ZERO, Vector3.LEFT])
	body.velocity = Vector3.UP * 900
	body.move_and_slide()
	check(body.is_on_ceiling() and body.velocity == Vector3.ZERO)
	body.position = Vector3(15, 0, 15)
	body.move_and_slide()
	check(body.is_on_floor() and body.position == Vector3(15, 0, 15), "a teleport")


func test_it_is_driven_up_ladders_and_through_water() -> void:
	var world := yard()
	fill(world, Vector3i(2, 0, 0), Vector3i(2, 5, 0), LADDER)
	fill(world, Vector3i(5, 0, 0), Vector3i(5, 5, 0), WATER)
	world.set_block(Vector3i(8, -1, 0), LAVA)
	var bodies := [2.5, 5.5, 8.5].map(func(x): return body_at(Vector3(x, 0, 0.5)))
	for tick in 60:
		for body in bodies:
			body.drive(Vector3.UP)
	check(bodies[0].is_climbing() and bodies[0].position.y > 2.0)
	check(bodies[1].is_swimming() and bodies[1].position.y > 2.0)
	check(bodies[2].is_in_hazard())
	bodies[2].velocity += Vector3(0, 3, 4)
	bodies[2].drive(Vector3.ZERO)
	check(bodies[2].position.y > 0.0 and bodies[2].position.z > 0.5, "a knock-back")


func test_a_crowd_keeps_apart_and_does_not_push_a_frozen_body() -> void:
	yard()
	var bodies := range(6).map(func(i): return body_at(Vector3(6 + i * 0.05, 0, 6 + i % 2 * 0.1)))
	for body in bodies:
		body.keep_apart = true
		body.move_and_slide()
	for tick in 120:
		for body in bodies.slice(1):
			body.velocity = Vector3.DOWN
			body.move_and_slide()
	check_equal(bodies[0].position, Vector3(6, 0, 6), "the frozen one")
	bodies[0].move_and_slide()
	check_near(bodies[0].position, Vector3(6, 0, 6), 0.1, "the push of its one tick")
	for i in 6:
		for j in i:
			check(bodies[i].position.distance_to(bodies[j].position) > 0.45, str(i, j))


func test_agents_obey_the_hit_stop() -> void:
	yard()
	var agents := range(3).map(func(z): return agent_at(Vector3(0.5, 0, z * 4 + 0.5)))
	for agent in agents:
		agent.get_parent().keep_apart = true
		agent.target_position = agent.get_parent().position + Vector3.RIGHT * 11
	await ticks(20)
	var start: float = agents[0].get_parent().position.x
	HitStop.slow(agents[1].get_parent(), 1.0, 0.25)
	HitStop.freeze(agents[2].get_parent(), 0.2)
	await ticks(80)
	for index in 3:
		var moved: float = (agents[index].get_parent().position.x - start) / (5.0 * TICK)
		check_near(moved, [80.0, 35.0, 68.0][index], 0.1, "the ticks of agent %d" % index)


func test_bad_values_are_reported_once() -> void:
	var body := body_at(Vector3(1, 0, 1))
	body.name = "Hero"
	for tick in 3:
		body.move_and_slide()
	check_equal(errors.messages.size(), 1)
	check_error("Hero: it can't move")
	var world := yard()
	body.move_and_slide()
	for tick in 3:
		body.velocity.x = NAN
		body.move_and_slide()
		body.width = 500 + tick
		body.drive(Vector3.ZERO, false, false, NAN)
	check_equal(errors.messages.size(), 3)
	for words in ["Hero: move_and_slide", "Hero: its settings", "Hero: drive"]:
		check_error(words)
	check_equal(body.position, Vector3(1, 0, 1))
	world.free()
	check(not body.move_and_slide())


func _player(base: String) -> Node3D:
	var script := GDScript.new()
	script.source_code = PLAYER % base
	script.reload()
	var player: Node3D = script.new()
	player.position = Vector3(3, 0.5, 3)
	return add(player)
