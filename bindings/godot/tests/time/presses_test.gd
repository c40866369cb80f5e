extends "../harness/case.gd"

const Actors := preload("actors.gd")


func test_unchanged_script_sees_a_press_once() -> void:
	for scale in [0.0, 0.1]:
		for is_held in [true, false]:
			var node := add(Actors.Counter.new())
			var seen := _listen(node)
			HitStop.slow(node, 0.3, scale)
			await _press(is_held)
			check_equal(
				seen,
				{"tick": 1, "frame": 1, "kept_tick": 1, "kept_frame": 1, "cut": 0 if is_held else 1}
			)
			check_equal(Input.is_action_pressed("ui_accept"), is_held)
			check_equal([node.events, node.unhandled], [1, 1] if is_held else [2, 2])
			_key(false)
			await ticks(4)
			check(not Input.is_action_pressed("ui_accept"), "the key is let go")
			node.free()


func test_running_script_never_sees_a_press_twice() -> void:
	var node := add(Actors.Counter.new())
	var seen := _listen(node)
	var others := _listen(add(Actors.Counter.new()))
	HitStop.freeze(node, 0.3)
	await _press(false)
	check_equal([seen.kept_tick, seen.kept_frame], [1, 1])
	check_equal([others.tick, others.frame, others.kept_tick, others.kept_frame], [1, 1, 1, 1])


func test_listed_action_is_replayed_while_others_run() -> void:
	var node := add(Actors.Counter.new())
	var seen := _listen(node)
	var others := _listen(add(Actors.Counter.new()))
	HitStop.replayed_actions = [&"ui_accept"]
	HitStop.freeze(node, 0.3)
	await _press(false)
	HitStop.replayed_actions = []
	check_equal([seen.tick, seen.kept_tick, others.kept_tick], [1, 1, 1])


func _listen(node: Node) -> Dictionary:
	var seen := {"tick": 0, "frame": 0, "kept_tick": 0, "kept_frame": 0, "cut": 0}
	node.on_tick = func():
		seen.tick += int(Input.is_action_just_pressed("ui_accept"))
		seen.cut += int(Input.is_action_just_released("ui_accept"))
		seen.kept_tick += int(HitStop.is_action_just_pressed(node, "ui_accept"))
	node.on_frame = func():
		seen.frame += int(Input.is_action_just_pressed("ui_accept"))
		seen.kept_frame += int(HitStop.is_action_just_pressed(node, "ui_accept"))
	return seen


func _press(is_held: bool) -> void:
	await ticks(3)
	_key(true)
	await ticks(3)
	if not is_held:
		_key(false)
	await ticks(24)


func _key(is_down: bool) -> void:
	var event := InputEventKey.new()
	event.keycode = KEY_ENTER
	event.pressed = is_down
	Input.parse_input_event(event)
