extends "stage.gd"


func test_a_swing_hits_an_actor_once_and_the_next_hits_again() -> void:
	var body := hurtbox(circle(5), Vector2.ZERO)
	hurtbox(circle(5), Vector2(0, -4), body.get_parent())
	var box := hitbox(circle(5), Vector2.ZERO)
	await ticks(10)
	check_equal(targets(), [body])
	box.active = false
	box.active = true
	await ticks(10)
	check_equal(hits.size(), 2)


func test_an_animation_that_keys_disabled_makes_swings() -> void:
	hurtbox(circle(5), Vector2.ZERO)
	var box := hitbox(circle(5), Vector2.ZERO)
	box.get_child(0).name = "Shape"
	box.get_child(0).disabled = true
	var slash := Animation.new()
	slash.length = 0.5
	slash.loop_mode = Animation.LOOP_LINEAR
	slash.add_track(Animation.TYPE_VALUE)
	slash.track_set_path(0, "Shape:disabled")
	slash.value_track_set_update_mode(0, Animation.UPDATE_DISCRETE)
	for key in [[0.0, true], [0.1, false], [0.3, true]]:
		slash.track_insert_key(0, key[0], key[1])
	var library := AnimationLibrary.new()
	library.add_animation("slash", slash)
	var player: AnimationPlayer = add(AnimationPlayer.new(), box)
	player.add_animation_library("", library)
	player.play("slash")
	await ticks(90)
	check_equal(hits.size(), 3)


func test_a_rehit_time() -> void:
	hurtbox(circle(5), Vector2.ZERO)
	hitbox(circle(5), Vector2.ZERO).rehit_time = 0.1
	await ticks(60)
	check_equal(hits.size(), 10)


func test_its_own_actor_other_layers_and_other_worlds_are_not_hit() -> void:
	for hero in [add(CharacterBody2D.new()), add(Node2D.new())]:
		hero.position.x = hero.get_index() * 100
		hurtbox(circle(5), Vector2.ZERO, hero)
		hitbox(circle(5), Vector2.ZERO, add(Node2D.new(), hero))
	hurtbox(circle(5), Vector2.ZERO).collision_layer = 2
	hurtbox(circle(5), Vector2.ZERO, add(SubViewport.new()))
	hurtbox(circle(5), Vector2.ZERO).process_mode = PROCESS_MODE_DISABLED
	hurtbox(sphere(5), Vector3.ZERO)
	await ticks(3)
	check_equal(hits.size(), 0)


func test_a_block_body_is_the_actor_of_the_boxes_on_its_model() -> void:
	var hero := add(TgBody3D.new())
	var foe := add(TgBody3D.new())
	for body in [hero, foe, foe]:
		hurtbox(sphere(1), Vector3.ZERO, add(Node3D.new(), body))
	hitbox(sphere(1), Vector3.ZERO, add(Node3D.new(), hero))
	await ticks(3)
	check_equal(hits.map(func(hit): return [hit.attacker, hit.victim]), [[hero, foe]])


func test_the_rehit_time_follows_the_time_scale_of_the_engine() -> void:
	hurtbox(circle(5), Vector2.ZERO)
	hitbox(circle(5), Vector2.ZERO).rehit_time = 0.1
	Engine.time_scale = 0.5
	await ticks(60)
	Engine.time_scale = 1.0
	check_equal(hits.size(), 5)


func test_handlers_may_free_and_switch_off() -> void:
	var boxes := [0, 1, 2].map(func(_nth): return hurtbox(circle(5), Vector2.ZERO))
	boxes[0].hurt.connect(func(_hit): boxes[1].get_parent().free())
	boxes[0].hurt.connect(func(_hit): boxes[0].active = false)
	boxes[2].hurt.connect(func(hit): hit.victim.queue_free())
	hitbox(circle(5), Vector2.ZERO)
	hitbox(circle(5), Vector2.ZERO)
	await ticks(3)
	check_equal(hits.size(), 2)


func test_nothing_hits_in_a_pause_and_a_swing_outlasts_it() -> void:
	hurtbox(circle(5), Vector2.ZERO)
	hitbox(circle(5), Vector2.ZERO)
	for round in [[true, 0], [false, 1], [true, 1], [false, 1]]:
		get_tree().paused = round[0]
		await ticks(3)
		check_equal(hits.size(), round[1])


func test_a_blow_stops_both_and_the_frozen_can_be_hit() -> void:
	var victim := hurtbox(circle(5), Vector2(4, 0)).get_parent()
	var box := hitbox(circle(5), Vector2.ZERO)
	box.blow = TgBlow.new()
	box.blow.attacker_stop = 0.1
	box.blow.victim_stop = 0.3
	box.blow.shake = 2.0
	box.blow.knock_back = 10.0
	box.blow.knock_up = 3.0
	var hit_stop := get_node("/root/HitStop")
	await ticks(3)
	check(hit_stop.is_stopped(victim) and hit_stop.is_stopped(box), "both are stopped")
	check_near(hits[0].knock_back, Vector2(10, -3))
	hitbox(circle(5), Vector2.ZERO)
	await ticks(8)
	check(hit_stop.is_stopped(victim) and not hit_stop.is_stopped(box), "the victim is stopped")
	await ticks(30)
	check_equal(hits.size(), 2)


func test_a_stopped_attacker_does_not_renew_its_own_stop() -> void:
	hurtbox(circle(5), Vector2.ZERO)
	for scale in [0.0, 0.5]:
		var box := hitbox(circle(5), Vector2.ZERO)
		box.rehit_time = 0.05
		box.blow = TgBlow.new()
		box.blow.attacker_stop = 0.2
		box.blow.stop_scale = scale
		await ticks(3)
		var free_ticks := 0
		for tick in 60:
			await ticks(1)
			free_ticks += int(not get_node("/root/HitStop").is_stopped(box))
		check(free_ticks > 0, "it runs free at times")
		box.free()


func test_a_stop_of_the_world_is_one_hit() -> void:
	hurtbox(sphere(1), Vector3.ZERO)
	hurtbox(sphere(1), Vector3.ZERO).process_mode = PROCESS_MODE_DISABLED
	var box := hitbox(sphere(1), Vector3.ZERO)
	box.blow = TgBlow.new()
	box.blow.world_stop = 0.1
	box.blow.shake = 0.1
	await ticks(3)
	check(get_node("/root/HitStop").is_stopped(self), "the world is stopped")
	await ticks(20)
	check_equal(hits.size(), 1)


func test_a_rollback_gives_the_same_hits() -> void:
	TgHits.manual = true
	for nth in 8:
		hurtbox(circle(2), Vector2.from_angle(nth * 0.7) * 50)
	var box := hitbox(rectangle(120, 1), Vector2.ZERO)
	box.rehit_time = 0.1
	var play := func(first: int, last: int) -> Array:
		hits.clear()
		for tick in range(first, last):
			box.rotation = tick * 0.9
			TgHits.step()
		return hits.map(func(hit): return [hit.target, hit.position])
	play.call(0, 3)
	var state := var_to_bytes(TgHits.save_state())
	var first: Array = play.call(3, 20)
	check(first.size() > 8 and first != play.call(3, 20), "the state matters")
	check(TgHits.load_state(bytes_to_var(state)))
	check_equal(play.call(3, 20), first)
	hits.clear()
	box.rotation += 2.0
	await ticks(3)
	check_equal(hits.size(), 0)
	check(not TgHits.load_state({"boxes": [[1, 2, [3], [], []]]}))
	check_error("the state is damaged")
	TgHits.manual = false
