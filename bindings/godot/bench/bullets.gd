extends SceneTree
## 10,000 bullets against 50 moving hurtboxes: TgProjectiles2D, and a grid in GDScript, by turns.
##
## Each side's time is its whole tick: reading the targets, moving the bullets, finding and
## signalling the hits, and filling a MultiMesh. Neither side has walls. Each bullet that hits
## is fired again from the top edge, outside the time. Run it on an optimised library, with
## [code]godot --headless --fixed-fps 60 --script res://bench/bullets.gd[/code].

const BULLETS := 10_000
const TARGETS := 50
const BULLET_RADIUS := 4.0
const TARGET_RADIUS := 16.0
const FIELD := Vector2(1920, 1080)
## Takes a place to the top edge, which no target reaches.
const EDGE := Vector2(1, 0)
const ROUNDS := 20
## In a round, each side plays this many ticks from the same start.
const TICKS := 60
const DELTA := 1.0 / 60.0

var _targets: Array[Node2D] = []
var _homes := PackedVector2Array()
var _starts := PackedVector2Array()
var _velocities := PackedVector2Array()
## The tick in which each bullet first hit, by its index.
var _first_hits: Dictionary[int, int] = {}
var _tick := 0
var _spent := PackedInt32Array()


## Targets are put in each cell that they can be hit from, so a bullet looks in one cell only.
## It tests where the bullets are after each tick, and does not sweep.
class Grid:
	signal hit(bullet: int, target: Node2D)

	const CELL := 64.0
	const COLUMNS := 30
	const ROWS := 17
	const REACH := BULLET_RADIUS + TARGET_RADIUS

	var positions := PackedVector2Array()
	var strides := PackedVector2Array()
	var _mesh := MultiMesh.new()
	var _buffer := PackedFloat32Array()
	var _heads := PackedInt32Array()

	func _init() -> void:
		_mesh.instance_count = BULLETS
		_buffer.resize(BULLETS * 8)
		_heads.resize(COLUMNS * ROWS)

	## A bullet flies straight, so its turn is written once, here.
	func fire(index: int, from: Vector2, velocity: Vector2) -> void:
		positions[index] = from
		strides[index] = velocity * DELTA
		var course := velocity.normalized()
		_buffer[index * 8] = course.x
		_buffer[index * 8 + 1] = -course.y
		_buffer[index * 8 + 4] = course.y
		_buffer[index * 8 + 5] = course.x

	func tick(targets: Array[Node2D]) -> void:
		var heads := _heads
		var links := PackedInt32Array()
		var owners := PackedInt32Array()
		var centers := PackedVector2Array()
		heads.fill(-1)
		for index in targets.size():
			var center := targets[index].global_position
			var low := Vector2i((center - Vector2(REACH, REACH)) / CELL)
			var high := Vector2i((center + Vector2(REACH, REACH)) / CELL)
			for row in range(low.y, high.y + 1):
				for column in range(low.x, high.x + 1):
					links.append(heads[row * COLUMNS + column])
					heads[row * COLUMNS + column] = owners.size()
					owners.append(index)
					centers.append(center)
		var places := positions
		var moves := strides
		var buffer := _buffer
		var field := Rect2(Vector2.ZERO, FIELD)
		for index in BULLETS:
			var place := places[index] + moves[index]
			places[index] = place
			buffer[index * 8 + 3] = place.x
			buffer[index * 8 + 7] = place.y
			if field.has_point(place):
				var cell := Vector2i(place / CELL)
				var entry := heads[cell.y * COLUMNS + cell.x]
				while entry >= 0:
					if place.distance_squared_to(centers[entry]) < REACH * REACH:
						hit.emit(index, targets[owners[entry]])
						break
					entry = links[entry]
		_mesh.buffer = buffer


func _initialize() -> void:
	_run.call_deferred()


func _run() -> void:
	seed(1)
	_add_targets()
	var bullets := TgProjectiles2D.new()
	bullets.wall_mask = 0
	root.add_child(bullets)
	await process_frame
	var grid := Grid.new()
	grid.positions.resize(BULLETS)
	grid.strides.resize(BULLETS)
	grid.hit.connect(func(bullet: int, _target: Node2D) -> void: _spent.append(bullet))
	var type := TgProjectileKind2D.new()
	type.radius = BULLET_RADIUS
	var ours := PackedInt64Array()
	var theirs := PackedInt64Array()
	var counts := Vector3i.ZERO
	for turn in ROUNDS:
		_deal()
		var swept := _play_ours(bullets, type, ours)
		var sampled := _play_grid(grid, theirs)
		var missed := sampled.keys().filter(
			func(it: int) -> bool: return swept.get(it, TICKS) > sampled[it]
		)
		counts += Vector3i(swept.size(), sampled.size(), missed.size())
	var figures := [
		_median(ours), _median(theirs), _median(theirs) / _median(ours), counts.x, counts.y
	]
	print(
		(
			"Tegotae %.3f ms, GDScript grid %.3f ms (median tick): %.1f times (%d and %d hits)"
			% figures
		)
	)
	# A sweep finds all that the grid does, no later, and also the few that graze between two ticks.
	var agree := counts.z == 0 and counts.y > 0 and counts.x <= counts.y * 1.02
	if not agree:
		printerr("The two disagree: the sweep has missed %d hits." % counts.z)
	quit(0 if agree else 1)


func _add_targets() -> void:
	for index in TARGETS:
		var shape := CollisionShape2D.new()
		var circle := CircleShape2D.new()
		circle.radius = TARGET_RADIUS
		shape.shape = circle
		var box := TgHurtbox2D.new()
		box.add_child(shape)
		root.add_child(box)
		_targets.append(box)
		_homes.append(Vector2(randf_range(100, FIELD.x - 100), randf_range(100, FIELD.y - 100)))


## New bullets, all over the field but clear of the targets' starts.
func _deal() -> void:
	_move_targets(-1)
	_starts.clear()
	_velocities.clear()
	while _starts.size() < BULLETS:
		var start := Vector2(randf(), randf()) * FIELD
		if _targets.all(
			func(it: Node2D) -> bool: return it.position.distance_to(start) > Grid.REACH
		):
			_starts.append(start)
			_velocities.append(Vector2.from_angle(randf() * TAU) * randf_range(60, 240))


func _move_targets(tick: int) -> void:
	_tick = tick
	for index in TARGETS:
		_targets[index].position = _homes[index] + Vector2.from_angle(index + tick * 0.03) * 60.0


func _play_ours(
	bullets: TgProjectiles2D, type: TgProjectileKind2D, times: PackedInt64Array
) -> Dictionary:
	var manager := root.get_node("TgHits")
	_move_targets(-1)
	bullets.clear()
	manager.notification(Node.NOTIFICATION_PHYSICS_PROCESS)
	var indices: Dictionary[int, int] = {}
	for index in BULLETS:
		indices[bullets.fire(type, _starts[index], _velocities[index])] = index
	var on_hit := func(hit: TgHit2D) -> void: _spent.append(indices[hit.projectile])
	bullets.hit.connect(on_hit)
	_first_hits = {}
	for tick in TICKS:
		_move_targets(tick)
		var began := Time.get_ticks_usec()
		manager.notification(Node.NOTIFICATION_PHYSICS_PROCESS)
		manager.notification(Node.NOTIFICATION_PROCESS)
		times.append(Time.get_ticks_usec() - began)
		for index in _take_spent():
			indices[bullets.fire(type, _starts[index] * EDGE, _downward(index))] = index
	bullets.hit.disconnect(on_hit)
	return _first_hits


func _play_grid(grid: Grid, times: PackedInt64Array) -> Dictionary:
	for index in BULLETS:
		grid.fire(index, _starts[index], _velocities[index])
	_first_hits = {}
	for tick in TICKS:
		_move_targets(tick)
		var began := Time.get_ticks_usec()
		grid.tick(_targets)
		times.append(Time.get_ticks_usec() - began)
		for index in _take_spent():
			grid.fire(index, _starts[index] * EDGE, _downward(index))
	return _first_hits


func _downward(index: int) -> Vector2:
	return Vector2(_velocities[index].x, absf(_velocities[index].y))


func _take_spent() -> PackedInt32Array:
	var spent := _spent
	_spent = PackedInt32Array()
	for index in spent:
		_first_hits.get_or_add(index, _tick)
	return spent


## In milliseconds. A mean would count the moments in which another program has the processor.
func _median(times: PackedInt64Array) -> float:
	times.sort()
	return times[times.size() >> 1] / 1000.0
