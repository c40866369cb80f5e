extends "stage.gd"


func test_a_fast_hitbox_hits_in_the_same_tick_in_the_order_of_its_way() -> void:
	var far := hurtbox(rectangle(1, 20), Vector2(600, 0))
	var near := hurtbox(rectangle(2, 20), Vector2(300, 0))
	var box := hitbox(circle(2), Vector2.ZERO)
	await ticks(2)
	var frames := [Engine.get_physics_frames()]
	near.hurt.connect(func(_hit): frames.append(Engine.get_physics_frames()))
	box.position.x = 1000
	await ticks(1)
	check_equal(targets(), [near, far])
	check_equal(frames[1], frames[0], "the tick")
	check_near(hits[0].position, Vector2(299, 0))
	check_near(hits[0].normal, Vector2.LEFT)


func test_a_fast_hurtbox_is_hit_but_not_after_a_teleport() -> void:
	hitbox(circle(2), Vector2(100, 0))
	var box := hurtbox(circle(2), Vector2.ZERO)
	await ticks(2)
	box.position.x = 200
	box.reset_sweep()
	await ticks(1)
	check_equal(hits.size(), 0)
	box.position.x = 0
	await ticks(1)
	check_equal(hits.size(), 1)


func test_a_blade_on_a_turning_arm_follows_its_arc() -> void:
	var arm: Node2D = add(Node2D.new())
	arm.rotation_degrees = -80
	hitbox(rectangle(20, 0.5), Vector2(90, 0), arm)
	var on_arc := hurtbox(circle(0.2), Vector2.from_angle(0.37) * 98)
	hurtbox(circle(2), Vector2(18, 0))
	await ticks(2)
	arm.rotation_degrees = 80
	await ticks(1)
	check_equal(targets(), [on_arc])
	check_near(hits[0].position, on_arc.position, 0.3)


func test_a_blade_in_3d_swings_about_any_axis() -> void:
	var axis := Vector3(1, 0.5, 0).normalized()
	var arm: Node3D = add(Node3D.new())
	arm.basis = Basis(axis, -1.2)
	hitbox(cuboid(Vector3(0.02, 0.02, 1)), Vector3(0, 0, -1.5), arm)
	var on_arc := hurtbox(sphere(0.01), Basis(axis, 0.31) * Vector3(0, 0, -1.9))
	hurtbox(sphere(0.1), Vector3(0, 0, -0.55))
	await ticks(2)
	arm.basis = Basis(axis, 1.2)
	await ticks(1)
	check_equal(targets(), [on_arc])
	check_near(hits[0].position, on_arc.position, 0.02)


func test_a_flip_is_not_swept_and_a_scale_counts() -> void:
	var hero: Node2D = add(Node2D.new())
	hitbox(rectangle(10, 10), Vector2(30, 0), hero)
	for at in [Vector2.ZERO, Vector2(0, 30), Vector2(0, -30)]:
		hurtbox(circle(3), at)
	var behind := hurtbox(circle(1), Vector2(-69, 0))
	await ticks(2)
	hero.scale = Vector2(-2, 1)
	await ticks(1)
	check_equal(targets(), [behind])


func test_a_concave_polygon_keeps_its_notch() -> void:
	var box: TgHurtbox2D = add(TgHurtbox2D.new(), add(Node2D.new()))
	var polygon: CollisionPolygon2D = add(CollisionPolygon2D.new(), box)
	polygon.polygon = [Vector2(0, 0), Vector2(20, 30), Vector2(40, 0), Vector2(20, 60)]
	var probe := hitbox(circle(2), Vector2(20, 10))
	await ticks(2)
	check_equal(hits.size(), 0)
	probe.position.y = 40
	await ticks(1)
	check_equal(hits.size(), 1)


func test_a_cylinder_and_a_polygon_in_3d_are_near_their_true_shapes() -> void:
	hurtbox(CylinderShape3D.new(), Vector3.ZERO)
	var wedge: TgHurtbox3D = add(TgHurtbox3D.new(), add(Node3D.new()))
	var polygon: CollisionPolygon3D = add(CollisionPolygon3D.new(), wedge)
	polygon.polygon = [Vector2(10, 0), Vector2(14, 0), Vector2(14, 2)]
	for miss in [Vector3(0.38, 0, 0.38), Vector3(12, 1.2, 0)]:
		hitbox(sphere(0.01), miss)
	await ticks(2)
	check_equal(hits.size(), 0)
	for inside in [Vector3(0.34, 0.98, 0.34), Vector3(12, 0.95, 0)]:
		hitbox(sphere(0.01), inside)
	await ticks(1)
	check_equal(hits.size(), 2)


func test_a_change_to_the_resource_counts() -> void:
	var shapes := [circle(1), sphere(1)]
	hitbox(shapes[0], Vector2.ZERO)
	hurtbox(circle(1), Vector2(10, 0))
	hitbox(shapes[1], Vector3.ZERO)
	hurtbox(sphere(1), Vector3(10, 0, 0))
	await ticks(2)
	for radius in [5, 10]:
		check_equal(hits.size(), 0)
		shapes[0].radius = radius
		shapes[1].radius = radius
		await ticks(1)
	check_equal(hits.size(), 2)
	var references: int = shapes[0].get_reference_count()
	await ticks(5)
	check_equal(shapes[0].get_reference_count(), references)


func test_a_box_that_grows_from_nothing_hits() -> void:
	var box := hitbox(rectangle(10, 10), Vector2.ZERO)
	box.scale = Vector2.ZERO
	hurtbox(circle(1), Vector2(5, 0))
	await ticks(2)
	box.scale = Vector2.ONE
	box.rotation = 1.0
	await ticks(1)
	check_equal(hits.size(), 1)


func test_bad_values_are_reported_once() -> void:
	hurtbox(WorldBoundaryShape2D.new(), Vector2.ZERO).name = "Floor"
	hurtbox(circle(5), Vector2.ZERO)
	var box := hitbox(circle(5), Vector2.ZERO)
	box.name = "Sword"
	box.rehit_time = 0.01
	box.blow = TgBlow.new()
	box.blow.victim_stop = NAN
	await ticks(5)
	check_equal(errors.messages.size(), 2)
	check_error("Floor: a WorldBoundaryShape2D can't hit")
	check_error("Sword: A number of its blow is not finite")
	box.position.x = NAN
	await ticks(5)
	check_equal(errors.messages.filter(func(it): return "Sword" in it).size(), 1)
	check_error("Sword: its transform is not finite")
	box.rehit_time = -1
	check_error("rehit_time must be 0 or more")
