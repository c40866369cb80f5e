extends SceneTree
## Prints the milliseconds that a frame of 2,000 nodes takes, with and without a stop of the world.


class Actor:
	extends Node2D

	func _physics_process(delta: float) -> void:
		position.x += delta

	func _process(delta: float) -> void:
		rotation += delta


func _initialize() -> void:
	_run.call_deferred()


func _run() -> void:
	var level := Node2D.new()
	root.add_child(level)
	for index in 500:
		var actor := Actor.new()
		level.add_child(actor)
		for type in [Sprite2D, Node2D, Node]:
			actor.add_child(type.new())
	await process_frame
	for scale in [1.0, 0.0, 0.05, 0.5]:
		if scale < 1.0:
			root.get_node("HitStop").slow_world(1.0, scale, [level.get_child(0)])
		var times := []
		for frame in 64:
			var start := Time.get_ticks_usec()
			await process_frame
			times.append((Time.get_ticks_usec() - start) / 1000.0)
		times.sort()
		print("scale %s: median %.1f, worst %.1f" % [scale, times[32], times[-1]])
	quit()
