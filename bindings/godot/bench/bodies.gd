extends SceneTree
## Times 500 TgBody3D against 500 CharacterBody3D on Jolt, on one GridMap and with one script.
##
## godot --headless --fixed-fps 60 --script res://bench/bodies.gd
##
## A time is that of a whole frame of the engine with one physics tick, with nothing taken off. The
## two kinds take turns, and each has the median of its turns. No body collides with another.

const COUNT := 500
const SIDE := 64
const TURNS := 5
const WARM_UP_TICKS := 30
const TIMED_TICKS := 120
const WALKER := """extends %s
var heading := Vector3.ZERO
var ticks := 0
func _physics_process(delta: float) -> void:
	ticks += 1
	if ticks %% 120 == 0:
		heading = heading.rotated(Vector3.UP, 2.0)
	if not is_on_floor():
		velocity += get_gravity() * delta
	elif is_on_wall():
		velocity.y = 5.0
	velocity.x = heading.x
	velocity.z = heading.z
	move_and_slide()
"""

var _map := GridMap.new()
var _is_sound := true


func _initialize() -> void:
	_run.call_deferred()


func _run() -> void:
	if ProjectSettings.get_setting("physics/3d/physics_engine") != "Jolt Physics":
		_fail("the project must use Jolt")
	_build_terrain()
	var our_times: Array[float] = []
	var their_times: Array[float] = []
	for turn in TURNS:
		our_times.append(await _time("TgBody3D"))
		their_times.append(await _time("CharacterBody3D"))
	our_times.sort()
	their_times.sort()
	var ours := our_times[TURNS >> 1]
	var theirs := their_times[TURNS >> 1]
	var line := "%d bodies: TgBody3D %.3f ms a tick, CharacterBody3D on Jolt %.3f ms, ratio %.1f"
	print(line % [COUNT, ours, theirs, theirs / ours])
	quit(0 if _is_sound else 1)


## Hills in steps of one block, which both kinds have to jump.
func _build_terrain() -> void:
	_map.cell_size = Vector3.ONE
	_map.mesh_library = MeshLibrary.new()
	_map.mesh_library.create_item(0)
	_map.mesh_library.set_item_shapes(0, [BoxShape3D.new(), Transform3D.IDENTITY])
	for x in SIDE:
		for z in SIDE:
			_map.set_cell_item(Vector3i(x, _ground(x, z) - 1, z), 0)
	var world := TgBlockWorld.new()
	world.grid_map = _map
	root.add_child(_map)
	root.add_child(world)


func _ground(x: int, z: int) -> int:
	return roundi(1.5 * sin(x * 0.2) + 1.5 * cos(z * 0.17))


## Milliseconds a tick.
func _time(kind: String) -> float:
	var bodies := _spawn(kind)
	for tick in WARM_UP_TICKS:
		await physics_frame
	var before := bodies.map(func(body: Node3D) -> Vector3: return body.position)
	var start := Time.get_ticks_usec()
	for tick in TIMED_TICKS:
		await physics_frame
	var time := (Time.get_ticks_usec() - start) / 1000.0 / TIMED_TICKS
	var travel := 0.0
	var standing := 0
	for index in COUNT:
		var place := bodies[index].position
		var above := place.y - _ground(floori(place.x), floori(place.z))
		if above < -0.05 or above > 3.5:
			_fail("a %s is %.2f above the ground" % [kind, above])
		travel += place.distance_to(before[index]) / COUNT
		standing += int(bodies[index].call(&"is_on_floor"))
		bodies[index].free()
	if travel < 2.0 or standing < COUNT / 3.0:
		_fail("%s went %.1f m on average, and %d stand" % [kind, travel, standing])
	return time


func _spawn(kind: String) -> Array[Node3D]:
	var script := GDScript.new()
	script.source_code = WALKER % kind
	script.reload()
	var shape := BoxShape3D.new()
	shape.size = Vector3(0.6, 1.8, 0.6)
	var random := RandomNumberGenerator.new()
	random.seed = 1
	var bodies: Array[Node3D] = []
	for index in COUNT:
		var body: Node3D = script.new()
		var x := random.randi_range(9, SIDE - 10)
		var z := random.randi_range(9, SIDE - 10)
		body.position = Vector3(x + 0.5, _ground(x, z) + 0.1, z + 0.5)
		body.set(&"heading", Vector3.RIGHT.rotated(Vector3.UP, random.randf() * TAU) * 3.0)
		body.set(&"ticks", index)
		if body is CharacterBody3D:
			var collision := CollisionShape3D.new()
			collision.shape = shape
			collision.position.y = 0.9
			body.add_child(collision)
			body.set(&"collision_layer", 2)
		root.add_child(body)
		bodies.append(body)
	return bodies


func _fail(why: String) -> void:
	push_error(why)
	_is_sound = false
