## The body of TgProjectiles2D and TgProjectiles3D. In 2D, each Z is 0.

const Actors := preload("../hits/actors.gd")
const Batch := preload("batch.gd")
const Blows := preload("../hits/blows.gd")
const Walls := preload("walls.gd")

## How far to each side of its end a projectile looks for the wall that ended it.
const _PROBE := 0.05
## What the native library gives for a graze, in place of the cause of an end.
const _GRAZE := -2
## A node reports this many different mistakes.
const _MOST_ERRORS := 16

var node: Node
var manual: bool:
	get:
		return node.get(&"manual")
var area_mask: int:
	get:
		return node.get(&"area_mask")

var _native: TgNativeProjectiles
var _kinds: Array[TgProjectileKind] = []
var _indices: Dictionary[TgProjectileKind, int] = {}
var _batches: Array[Batch] = []
var _walls := Walls.new()
var _has_walls := false
var _body: Node
var _reported: Dictionary[String, bool] = {}


func _init(projectiles: Node) -> void:
	node = projectiles


func notify(what: int) -> void:
	if Engine.is_editor_hint():
		return
	if what == Node.NOTIFICATION_ENTER_TREE:
		_body = Actors.body_above(node)
		TgHits._shared()._flights.append(self)
	elif what == Node.NOTIFICATION_EXIT_TREE and is_instance_valid(TgHits._instance):
		TgHits._instance._flights.erase(self)


## A null [param spread] makes a ring.
func fire(
	kind: TgProjectileKind, from: Vector3, velocity: Vector3, count: int, spread: Variant
) -> int:
	if not kind:
		_refuses("fire", "the kind is null")
		return -1
	if not _start():
		return -1
	var first: Variant = _native.fire(_index_of(kind), from, velocity, count, spread)
	return -1 if first is String and _refuses("fire", first) else first


func get_count() -> int:
	return _native.get_count() if _native else 0


func remove(projectile: int) -> bool:
	return _native.remove(projectile) if _native else false


func clear(center: Vector3, radius: float) -> int:
	var count: Variant = _native.clear(center, radius) if _native else 0
	return 0 if _refuses("clear_within", count) else count


func reset_sweep(key: int) -> void:
	if _native:
		_native.reset_sweep(key)


func save_state() -> Dictionary:
	return {"pool": _native.save_state()} if _start() else {}


func load_state(state: Dictionary) -> bool:
	return _start() and not _refuses("load_state", _native.load_state(state.get("pool")))


func step_by_hand() -> void:
	if not node.is_inside_tree() or Engine.is_editor_hint():
		_refuses("step", "the node is not in a running scene")
		return
	if node.get_tree().paused:
		return
	var hits := TgHits._shared()
	hits._read()
	report(step(hits._boxes, 1.0, 1.0), hits._blows)


## [param time_scale] is that of the hit stops, and [param pace] that of the engine.
func step(boxes: TgNativeBoxes, time_scale: float, pace: float) -> Array:
	# What the game has disabled stands still. What a hit stop has disabled goes by its scale.
	if not _start() or (time_scale == 1.0 and not manual and not node.can_process()):
		return []
	var actor := _actor()
	_native.set_targets(
		node.get(&"hurtbox_mask"),
		area_mask,
		Actors.world_of(node),
		actor.get_instance_id() if actor else 0
	)
	if _native.get_count() > 0:
		_find_walls()
	return _native.step(boxes, time_scale * pace, node.has_connections(&"ended"))


## Takes what [method step] gave. A busy tick has hundreds of hits, so the loop is kept lean.
func report(events: Array, blows: Blows) -> void:
	if events.is_empty():
		return
	var numbers: PackedInt64Array = events[0]
	var vectors: PackedVector3Array = events[1]
	var hit: TgHit
	var blow: TgBlow
	var last_index := -1
	var stops := false
	for nth in roundi(vectors.size() / 3.0):
		if not is_instance_valid(node) or not node.is_inside_tree():
			return
		var at := nth * 5
		if numbers[at + 2] >= 0:
			_report_end(numbers.slice(at, at + 3), vectors.slice(nth * 3, nth * 3 + 3))
			continue
		var target: Node = instance_from_id(numbers[at + 3])
		var victim: Node = instance_from_id(numbers[at + 4])
		var is_area := not (target is TgHurtbox2D or target is TgHurtbox3D)
		if not Blows.is_present(target, victim, is_area):
			continue
		# A hit that no handler has kept is used again for the next projectile of its kind.
		if last_index != numbers[at + 1] or hit.get_reference_count() > 1:
			last_index = numbers[at + 1]
			hit = _new_hit(_kinds[last_index])
			blow = blows.checked(_kinds[last_index].blow, node)
			stops = blow.attacker_stop + blow.victim_stop + blow.world_stop > 0.0
		hit.blow = blow
		hit.projectile = numbers[at]
		hit.target = target
		hit.victim = victim if victim else target
		hit._locate(vectors[nth * 3], vectors[nth * 3 + 1], vectors[nth * 3 + 2])
		if numbers[at + 2] == _GRAZE:
			target.emit_signal(&"grazed", hit)
			continue
		if stops:
			blows.stop(hit, true)
		node.emit_signal(&"hit", hit)
		if not is_area and is_instance_valid(target):
			target.emit_signal(&"hurt", hit)


func draw(fraction: float) -> void:
	if not _native or not node.call(&"is_visible_in_tree"):
		return
	var is_held := not node.can_process() and TgHits._shared()._blows.time_scale_of(node) == 1.0
	var counts := _native.draw(1.0 if is_held else fraction)
	for index in counts.size():
		_batches[index].draw(_native.get_buffer(index), counts[index])


## The pool is made as late as can be, so that it has the game's tick rate and the node's kinds.
func _start() -> bool:
	if _native:
		return true
	var made: Variant = TgNativeProjectiles.create(node is Node2D, Engine.physics_ticks_per_second)
	if _refuses("physics_ticks_per_second", made):
		return false
	_native = made
	for kind: TgProjectileKind in node.get(&"kinds"):
		if kind:
			_index_of(kind)
	return true


func _index_of(kind: TgProjectileKind) -> int:
	var index: int = _indices.get(kind, -1)
	if index < 0:
		index = _kinds.size()
		_indices[kind] = index
		_kinds.append(kind)
		_batches.append(Batch.new(node, kind))
		_read_kind(index)
		kind.changed.connect(_read_kind.bind(index))
	return index


func _read_kind(index: int) -> void:
	_native.set_kind(index, _kinds[index])


func _actor() -> Node:
	var named: Variant = node.get(&"actor")
	return named if is_instance_valid(named) else _body if is_instance_valid(_body) else null


func _block_world() -> TgBlockWorld:
	var world: Variant = node.get(&"block_world")
	if not is_instance_valid(world):
		return null
	var found: TgBlockWorld = world
	return found if found.is_inside_tree() else null


func _find_walls() -> void:
	var mask: int = node.get(&"wall_mask")
	_has_walls = mask != 0 and _walls.begin(node, mask)
	var world := _block_world()
	var blocks := world._get_native() if world else null
	var cells := Transform3D.IDENTITY
	if world:
		cells = world.global_transform.scaled_local(world.cell_size)
	_native.set_walls(_walls if _has_walls else null, blocks, cells)


func _new_hit(kind: TgProjectileKind) -> TgHit:
	var hit: TgHit = TgHit2D.new() if node is Node2D else TgHit3D.new()
	hit.source = node
	hit.attacker = _actor()
	hit.projectile_kind = kind
	return hit


func _report_end(numbers: PackedInt64Array, vectors: PackedVector3Array) -> void:
	var point := vectors[0]
	var normal := vectors[1]
	var velocity := vectors[2]
	var end: TgProjectileEnd
	if node is Node2D:
		var flat := TgProjectileEnd2D.new()
		flat.position = Vector2(point.x, point.y)
		flat.normal = Vector2(normal.x, normal.y)
		flat.velocity = Vector2(velocity.x, velocity.y)
		end = flat
	else:
		var solid := TgProjectileEnd3D.new()
		solid.position = point
		solid.normal = normal
		solid.velocity = velocity
		end = solid
	end.projectile = numbers[0]
	end.projectile_kind = _kinds[numbers[1]]
	end.cause = numbers[2] as TgProjectileEnd.Cause
	if end.cause == TgProjectileEnd.Cause.WALL:
		var out := (normal if normal else Vector3.RIGHT) * _PROBE
		var is_found := _has_walls and _walls.cast(point + out, point - out) != null
		end.wall = _walls.wall as Node if is_found else _block_world()
	node.emit_signal(&"ended", end)


## A string from the native library is the cause of a refusal. Each is reported once.
func _refuses(action: String, answer: Variant) -> bool:
	if answer is not String:
		return false
	if not _reported.has(answer) and _reported.size() < _MOST_ERRORS:
		_reported[answer] = true
		push_error(
			"%s: %s: %s" % [node.get_path() if node.is_inside_tree() else node, action, answer]
		)
	return true
