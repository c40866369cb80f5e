extends "harness/case.gd"
## Plays both scenes of the demo by their actions. CI copies it into the demo as a file of tests.


func _press(action: String, is_down: bool) -> void:
	var event := InputEventAction.new()
	event.action = action
	event.pressed = is_down
	Input.parse_input_event(event)


func _tap(action: String) -> void:
	_press(action, true)
	await ticks(2)
	_press(action, false)


func _open(path: String) -> Node:
	get_tree().change_scene_to_file(path)
	await get_tree().scene_changed
	await ticks(1)
	return get_tree().current_scene


func _fight(scene: Node) -> void:
	var hurt := {}
	for actor in scene.find_children("Slime*", "", false) + [scene.get_node("Hero")]:
		actor.get_node("Hurtbox").hurt.connect(func(_hit): hurt[actor] = HitStop.is_stopped(actor))
	for swing in 60:
		await _tap(["left", "right", "forward", "back"][swing % 4])
		await _tap("attack")
		await ticks(20)
	check(hurt.size() >= 4, "%d actors were hit" % hurt.size())
	check(hurt.has(scene.get_node("Hero")), "a spark has hit the hero")
	check(hurt.values().all(func(was_stopped): return was_stopped), "each hit has a stop")


func test_slimes_come_and_are_hit_in_2d() -> void:
	await _fight(await _open("res://platformer/platformer.tscn"))


func test_slimes_come_and_are_hit_in_3d() -> void:
	await _fight(await _open("res://blocks/blocks.tscn"))


func test_the_hero_builds_a_block_and_digs_it_away() -> void:
	var scene := await _open("res://blocks/blocks.tscn")
	var level: GridMap = scene.get_node("Level")
	var before := level.get_used_cells().size()
	await _tap("build")
	await ticks(2)
	check_equal(level.get_used_cells().size(), before + 1)
	await _tap("build")
	await ticks(2)
	check_equal(level.get_used_cells().size(), before)


func test_slow_motion_spares_the_hero_and_ends_in_the_next_scene() -> void:
	var scene := await _open("res://platformer/platformer.tscn")
	await _tap("slow")
	check(HitStop.is_stopped(scene.get_node("Slime1")))
	check(not HitStop.is_stopped(scene.get_node("Hero")))
	await _tap("switch")
	await ticks(130)
	check_equal(get_tree().current_scene.name, &"Blocks")
	check(not HitStop.is_stopped(get_tree().current_scene.get_node("Slime1")))
