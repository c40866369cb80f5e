extends "../harness/case.gd"

const Actors := preload("actors.gd")


func test_characters_jump_the_same_under_any_stop() -> void:
	for type in [Actors.Jumper2D, Actors.Jumper3D]:
		var bodies := []
		for scale in [1.0, 0.0, 0.05, 0.37]:
			var body := add(type.new())
			body.velocity.y = -400.0 if body is Node2D else 5.0
			HitStop.slow(body, 0.5, scale)
			bodies.append(body)
		await ticks(90)
		for body in bodies:
			check_equal(body.path.slice(0, 50), bodies[0].path.slice(0, 50))


func test_rigid_bodies_keep_their_path_and_take_impulses() -> void:
	for type in [RigidBody2D, RigidBody3D]:
		for scale in [0.0, 0.25]:
			var body := add(Actors.boxed(type.new()))
			var twin := add(Actors.boxed(type.new()))
			var push = Vector2(30, -40) if body is Node2D else Vector3(3, 4, 0)
			for each in [body, twin]:
				each.collision_mask = 0
				each.collision_layer = 0
				each.linear_velocity = push
			await ticks(3)
			HitStop.slow(body, 0.2, scale)
			await ticks(1)
			if scale == 0.0:
				twin.apply_central_impulse(push)
			await ticks(5)
			if scale == 0.0:
				body.apply_central_impulse(push)
			await ticks(15)
			var expected = twin.position
			await ticks(12 if scale == 0.0 else 9)
			check_near(body.position, expected, 0.001, "%s at %s" % [body.get_class(), scale])


func test_frozen_bodies_are_seen_and_reported_once() -> void:
	for type in [RigidBody2D, Actors.Jumper2D, RigidBody3D, Actors.Jumper3D]:
		var body := add(Actors.boxed(type.new()))
		var flat: bool = body is Node2D
		var ground := Actors.boxed(StaticBody2D.new() if flat else StaticBody3D.new(), 9.0)
		ground.position.y = 20.0 if flat else -1.0
		add(ground)
		var area := add(Actors.boxed(Area2D.new() if flat else Area3D.new()))
		var heard := []
		area.body_entered.connect(func(it): heard.append("in" if it == body else ""))
		area.body_exited.connect(func(it): heard.append("out" if it == body else ""))
		await ticks(3)
		HitStop.freeze(body, 0.2)
		HitStop.slow(body, 0.5, 0.25)
		await ticks(5)
		var ray := RayCast2D.new() if flat else RayCast3D.new()
		ray.position.y = -30.0 if flat else 1.0
		add(ray).force_raycast_update()
		check_equal(ray.get_collider(), body)
		await ticks(30)
		check_equal("".join(heard), "in", body.get_class())
		for node in [area, body, ground, ray]:
			node.free()


func test_frozen_rigid_body_is_not_pushed_away() -> void:
	for type in [RigidBody2D, RigidBody3D]:
		var body := add(Actors.boxed(type.new()))
		var other := Actors.boxed(type.new())
		other.position.y = -22.0 if body is Node2D else 1.1
		add(other)
		HitStop.freeze(body, 0.5)
		await ticks(2)
		var place = body.position
		await ticks(28)
		check_near(body.position, place)
		await ticks(10)
		check(body.position != place, "it falls again")


func test_riders_stay_on_their_platforms() -> void:
	for flat in [true, false]:
		for mode in ["all", "platform", "rider"]:
			var level := add(Node.new())
			var platform := Actors.boxed(
				AnimatableBody2D.new() if flat else AnimatableBody3D.new(), 5
			)
			var unit := 20.0 if flat else 1.0
			platform.position.y = 20.0 if flat else -1.0
			add(platform, level)
			var rider := Actors.boxed(Actors.Jumper2D.new() if flat else Actors.Jumper3D.new())
			add(rider, level)
			var tween := platform.create_tween().set_process_mode(Tween.TWEEN_PROCESS_PHYSICS)
			tween.tween_property(platform, "position:x", 12.0 * unit, 2.0)
			await ticks(10)
			var gap: float = platform.position.x - rider.position.x
			HitStop.slow({"all": level, "platform": platform, "rider": rider}[mode], 1.0, 0.25)
			await ticks(70)
			check_near(platform.position.x - rider.position.x, gap, 0.15 * unit, mode)
			check_near(platform.position.x, (8.0 if mode == "rider" else 3.5) * unit, 0.2 * unit)
			level.free()


func test_time_comes_back_after_random_stops_and_edits() -> void:
	var random := RandomNumberGenerator.new()
	random.seed = 7
	var types := [Actors.Counter, RigidBody2D, RigidBody3D, CharacterBody2D, AudioStreamPlayer]
	types += [CPUParticles2D, MeshInstance3D, Camera2D, Timer]
	var level := add(Node.new())
	var edit := func():
		var nodes := level.find_children("*", "", true, false)
		var node: Node = nodes[random.randi() % nodes.size()] if nodes else level
		var seconds := random.randf() * 0.3
		match random.randi() % 10 if nodes else 0:
			0, 1, 2:
				add(types[random.randi() % types.size()].new(), node)
			3:
				HitStop.freeze(node, seconds)
			4:
				HitStop.slow(node, seconds, random.randf())
			5:
				HitStop.slow_world(seconds, random.randf(), [node])
			6:
				node.reparent(level)
			7:
				node.free()
			8:
				HitStop.load_state(HitStop.save_state())
			9:
				if node is Node2D or node is Node3D:
					HitStop.shake(node, seconds, 1.0)
	var editor := add(Actors.Counter.new())
	editor.add_to_group("tegotae_never_stopped")
	editor.on_tick = edit
	editor.on_frame = edit
	await ticks(900)
	editor.free()
	await ticks(25)
	check(not HitStop._driver.is_processing(), "HitStop sleeps again")
	for node in level.find_children("*", "", true, false):
		check_equal(node.process_mode, PROCESS_MODE_INHERIT)
		for property in ["pitch_scale", "speed_scale"]:
			check(node.get(property) in [null, 1.0], "%s of %s" % [property, node])


func test_contacts_and_areas_below_a_stop_signal_once() -> void:
	for flat in [true, false]:
		var body := Actors.boxed(RigidBody2D.new() if flat else RigidBody3D.new())
		body.contact_monitor = true
		body.max_contacts_reported = 4
		body.can_sleep = false
		var ground := Actors.boxed(StaticBody2D.new() if flat else StaticBody3D.new(), 9.0)
		ground.position.y = 20.0 if flat else -1.0
		var inner := Actors.boxed(Area2D.new() if flat else Area3D.new())
		var outer := Actors.boxed(Area2D.new() if flat else Area3D.new())
		add(inner, add(body))
		add(ground)
		add(outer)
		await ticks(30)
		var heard := []
		for source in [body.body_entered, body.body_exited, outer.area_entered, outer.area_exited]:
			source.connect(func(_other): heard.append(source.get_name()))
		body.sleeping_state_changed.connect(func(): heard.append("sleep"))
		HitStop.freeze(body, 0.2)
		HitStop.slow(body, 0.5, 0.25)
		await ticks(5)
		check(outer.overlaps_area(inner))
		await ticks(35)
		check_equal(heard, [], body.get_class())
		for node in [outer, body, ground]:
			node.free()
