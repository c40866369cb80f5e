extends "../harness/case.gd"
## Without a window nothing is drawn, so these read what the RenderingServer was told.

const Actors := preload("actors.gd")


func test_slow_motion_is_drawn_in_even_steps() -> void:
	for is_interpolated in [false, true]:
		get_tree().physics_interpolation = is_interpolated
		var runner := add(Actors.Counter.new())
		var tweened := add(Node3D.new(), runner)
		var mesh := add(MeshInstance3D.new(), tweened)
		tweened.create_tween().tween_property(tweened, "position:x", 6000.0, 10.0)
		var body := add(Actors.boxed(RigidBody2D.new()))
		body.linear_velocity.x = 600.0
		body.gravity_scale = 0.0
		HitStop.slow(self, 1.0, 0.05)
		await ticks(6)
		await get_tree().process_frame
		var step := 600.0 * 0.05 * get_process_delta_time()
		while HitStop.is_stopped(self):
			var before := [runner, mesh, body].map(_drawn_x)
			await get_tree().process_frame
			var after := [runner, mesh, body].map(_drawn_x)
			for index in 3 if HitStop.is_stopped(self) else 0:
				check_near(after[index] - before[index], step, 0.55, "step of %d" % index)
		await ticks(4)
		check_equal(HitStop._driver.painter.painted.size(), 0)
		check_equal(physics_interpolation_mode, PHYSICS_INTERPOLATION_MODE_INHERIT)
		runner.free()
		body.free()
	get_tree().physics_interpolation = false


func test_shake_moves_only_the_drawing_and_ends() -> void:
	for type in [Sprite2D, MeshInstance3D, Camera3D, Camera2D]:
		var node := add(type.new())
		var drawn: Node = get_viewport() if node is Camera2D else node
		await ticks(3)
		var rest := _drawn_x(drawn)
		var offsets := []
		HitStop.shake(node, 0.3, 4.0)
		for tick in 24:
			await ticks(1)
			offsets.append(_drawn_x(drawn) - rest)
			check_equal(node.position.x, 0.0)
		check(offsets.max() > 2.0 and offsets.min() < -2.0 and offsets.max() <= 4.0, str(offsets))
		check_equal(offsets[-1], 0.0)
		node.free()


func _drawn_x(node: Node) -> float:
	var true_place = node.canvas_transform if node is Viewport else node.global_transform
	return HitStop._driver.painter.painted.get(node.get_instance_id(), true_place).origin.x
