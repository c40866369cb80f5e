extends RefCounted
## Scripts as a game would have them. None knows of HitStop.


class Counter:
	extends Node2D
	var ticks := 0
	var time := 0.0
	var events := 0
	var unhandled := 0
	var on_tick := Callable()
	var on_frame := Callable()

	func _physics_process(_delta: float) -> void:
		ticks += 1
		position.x += 10.0
		if on_tick:
			on_tick.call()

	func _process(delta: float) -> void:
		time += delta
		if on_frame:
			on_frame.call()

	func _input(_event: InputEvent) -> void:
		events += 1

	func _unhandled_input(_event: InputEvent) -> void:
		unhandled += 1


class Jumper2D:
	extends CharacterBody2D
	var path := []

	func _physics_process(delta: float) -> void:
		velocity.y += 980.0 * delta
		move_and_slide()
		path.append(position)


class Jumper3D:
	extends CharacterBody3D
	var path := []

	func _physics_process(delta: float) -> void:
		velocity.y -= 9.8 * delta
		move_and_slide()
		path.append(position)


## Gives a body or an area a box: 20 pixels or 1 metre high, and `width` times as wide.
static func boxed(body: Node, width := 1.0) -> Node:
	var shape: Node = CollisionShape2D.new() if body is Node2D else CollisionShape3D.new()
	shape.shape = RectangleShape2D.new() if body is Node2D else BoxShape3D.new()
	shape.shape.size.x *= width
	body.add_child(shape)
	return body
