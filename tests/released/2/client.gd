extends SceneTree
## A game written against the addon's second release. It is never edited, and every later release
## must run it. It needs only a project in which the addon is installed:
##
## godot --headless --fixed-fps 60 --script res://client.gd

const TICK := 1.0 / 60.0

var _hit_stop: Node
var _stage: Node2D
var _checks := 0
var _failures := 0
var _parts_finished := 0


class Counter:
	extends Node2D

	var ticks := 0

	func _physics_process(_delta: float) -> void:
		ticks += 1


func _initialize() -> void:
	_run.call_deferred()


func _run() -> void:
	_hit_stop = root.get_node_or_null("HitStop")
	if _hit_stop == null:
		_hit_stop = load("res://addons/tegotae/hit_stop.gd").new()
		_hit_stop.name = "HitStop"
		root.add_child(_hit_stop)
	var parts: Array[Callable] = [
		_stops, _stops_by_hand, _swings, _patterns, _grazes, _hits_in_3d, _bodies, _paths, _tiles
	]
	for part in parts:
		_stage = Node2D.new()
		root.add_child(_stage)
		await _wait(1)
		await part.call()
		_stage.queue_free()
		await _wait(2)
	# An error in a script ends only the function that it is in.
	_check(_parts_finished == parts.size(), "every part ran to its end")
	print("%d checks, %d failures" % [_checks, _failures])
	quit(1 if _failures > 0 else 0)


func _stops() -> void:
	var frozen: Counter = _add(Counter.new())
	var slowed: Counter = _add(Counter.new())
	var news: Array[String] = []
	_hit_stop.stopped.connect(func(_node: Node) -> void: news.append("stopped"), CONNECT_ONE_SHOT)
	_hit_stop.resumed.connect(func(_node: Node) -> void: news.append("resumed"), CONNECT_ONE_SHOT)
	_hit_stop.freeze(frozen, 0.2)
	_hit_stop.slow(slowed, 0.2, 0.5)
	_hit_stop.shake(frozen, 0.2, 4.0, Vector2.RIGHT)
	_check(_hit_stop.is_stopped(frozen), "a frozen node is stopped")
	_check(_hit_stop.get_time_scale(slowed) == 0.5, "a slowed node has its scale")
	await _wait(30)
	_check(frozen.ticks == 18 and slowed.ticks == 24, "stops take their ticks")
	_check(frozen.position == Vector2.ZERO, "a shake moves no node")
	_check(news == ["stopped", "resumed"], "a stop is announced")
	_check(not _hit_stop.is_action_just_pressed(frozen, &"ui_accept"), "nothing was pressed")

	var id: int = _hit_stop.freeze_world(10.0, [slowed])
	_check(_hit_stop.is_stopped(frozen) and not _hit_stop.is_stopped(slowed), "one is exempt")
	_hit_stop.cancel(id)
	slowed.add_to_group(&"tegotae_never_stopped")
	_hit_stop.slow_world(0.05, 0.25)
	await _wait(2)
	_check(_hit_stop.get_time_scale(frozen) == 0.25, "the freeze was cancelled")
	_check(not _hit_stop.is_stopped(slowed), "the group is never stopped")
	await _wait(5)
	_parts_finished += 1


func _stops_by_hand() -> void:
	var node := _add(Node.new())
	_hit_stop.manual = true
	_hit_stop.freeze(node, 3 * TICK)
	var state: Dictionary = _stored(_hit_stop.save_state())
	for replay in 2:
		_check(_hit_stop.load_state(state), "stops load")
		var ticks := 0
		for tick in 10:
			_hit_stop.step()
			ticks += _hit_stop.get_own_ticks(node)
		_check(ticks == 7, "a stop that is stepped by hand takes its ticks")
	_hit_stop.manual = false
	_parts_finished += 1


func _swings() -> void:
	var foe: TgHurtbox2D = _box(TgHurtbox2D.new(), Vector2(100, 0))
	var sword: TgHitbox2D = _box(TgHitbox2D.new(), Vector2.ZERO)
	sword.blow = TgBlow.new()
	sword.blow.damage = 3
	sword.blow.knock_back = 50.0
	sword.blow.victim_stop = 0.1
	var hits: Array[TgHit2D] = []
	var hurts: Array[TgHit2D] = []
	sword.hit.connect(hits.append)
	foe.hurt.connect(hurts.append)
	await _wait(2)
	sword.position.x = 200.0
	await _wait(1)
	_check(hits.size() == 1 and hurts == hits, "a fast hitbox does not tunnel")
	var hit := hits[0]
	_check(hit.source == sword and hit.target == foe and hit.blow.damage == 3, "who hit")
	_check(hit.attacker == sword.actor and hit.victim == foe.actor, "the actors of a hit")
	_check(hit.position.distance_to(Vector2(95, 0)) < 0.5 and hit.normal.x < -0.9, "where it hit")
	_check(hit.knock_back.is_equal_approx(Vector2(50, 0)), "the knock-back leads away")
	_check(_hit_stop.is_stopped(foe), "a blow stops its victim")
	sword.position.x = 100.0
	await _wait(10)
	_check(hits.size() == 1, "a swing hits once")

	TgHits.manual = true
	sword.active = false
	sword.active = true
	sword.reset_sweep()
	var state := _stored(TgHits.save_state())
	TgHits.step()
	_check(TgHits.load_state(state), "hits load")
	TgHits.step()
	_check(hits.size() == 3, "a new swing hits, and again after a rollback")
	TgHits.manual = false
	_parts_finished += 1


func _patterns() -> void:
	var kind := TgProjectileKind2D.new()
	kind.lifetime = 0.5
	var pool := TgProjectiles2D.new()
	pool.manual = true
	pool.kinds = [kind]
	_add(pool)
	var causes: Array[int] = []
	pool.ended.connect(func(end: TgProjectileEnd2D) -> void: causes.append(end.cause))
	pool.fire_ring(kind, Vector2.ZERO, Vector2(60, 0), 12)
	pool.fire_fan(kind, Vector2(500, 0), Vector2(60, 0), 5, 1.0)
	var last := pool.fire(kind, Vector2(900, 0), Vector2.ZERO)
	var state := _stored(pool.save_state())
	_check(pool.get_count() == 18 and pool.remove(last) and not pool.remove(last), "one is removed")
	_check(pool.clear_within(Vector2.ZERO, 100.0) == 12, "a bomb clears the ring")
	for tick in 35:
		pool.step()
	_check(causes.count(TgProjectileEnd.Cause.CLEARED) == 13, "cleared projectiles end")
	_check(causes.count(TgProjectileEnd.Cause.EXPIRED) == 5, "old projectiles end")
	_check(pool.load_state(state) and pool.clear() == 18, "projectiles load")
	_parts_finished += 1


func _grazes() -> void:
	var ship: TgHurtbox2D = _box(TgHurtbox2D.new(), Vector2(100, 0))
	ship.graze_distance = 20.0
	var grazes: Array[TgHit2D] = []
	var hits: Array[TgHit2D] = []
	var pool: TgProjectiles2D = _add(TgProjectiles2D.new())
	var kind := TgProjectileKind2D.new()
	ship.grazed.connect(grazes.append)
	pool.hit.connect(hits.append)
	var near := pool.fire(kind, Vector2(0, 20), Vector2(600, 0))
	await _wait(20)
	_check(grazes.size() == 1 and grazes[0].projectile == near, "a near miss grazes once")
	_check(hits.is_empty() and pool.get_count() == 1, "it flies on")
	pool.fire(kind, Vector2.ZERO, Vector2(60000, 0))
	await _wait(2)
	_check(hits.size() == 1 and hits[0].projectile_kind == kind, "a fast projectile hits")
	ship.active = false
	pool.fire(kind, Vector2.ZERO, Vector2(60000, 0))
	await _wait(2)
	_check(hits.size() == 1, "a hurtbox that is off is not hit")
	_parts_finished += 1


func _hits_in_3d() -> void:
	var foe: TgHurtbox3D = _box(TgHurtbox3D.new(), Vector3(2, 3, 2))
	var hits: Array[TgHit3D] = []
	var ends: Array[TgProjectileEnd3D] = []
	var pool: TgProjectiles3D = _add(TgProjectiles3D.new())
	pool.block_world = _yard()
	pool.ended.connect(ends.append)
	foe.hurt.connect(hits.append)
	var kind := TgProjectileKind3D.new()
	kind.pierce = 1
	pool.fire(kind, Vector3(2, 6, 2), Vector3(0, -60, 0))
	await _wait(10)
	_check(hits.size() == 1 and hits[0].normal.y > 0.9, "a projectile hits in 3D")
	_check(ends.size() == 1 and ends[0].cause == TgProjectileEnd.Cause.WALL, "it pierces")
	_check(ends[0].wall == pool.block_world and absf(ends[0].position.y - 1.0) < 0.2, "its wall")
	var fire: TgHitbox3D = _box(TgHitbox3D.new(), Vector3(2, 3.5, 2))
	fire.rehit_time = 0.2
	await _wait(30)
	_check(hits.size() == 4, "a fire hits again and again")
	_parts_finished += 1


func _bodies() -> void:
	var world := _yard()
	world.set_block(Vector3i(5, 1, 2), world.get_block(Vector3i.ZERO))
	_check(world.get_block(Vector3i(4, 1, 2)) == TgBlockWorld.EMPTY, "air is empty")
	_check(world.get_cell_at(world.get_cell_center(Vector3i.ONE)) == Vector3i.ONE, "cells")
	_check(world.get_aabb().has_point(Vector3(5.5, 1.5, 2.5)), "the box holds all blocks")
	var ray := world.intersect_ray(Vector3(0, 1.5, 2.5), Vector3(8, 1.5, 2.5))
	_check(ray.cell == Vector3i(5, 1, 2) and ray.normal == Vector3.LEFT, "a ray finds a block")
	var body := _body(world, Vector3(1.5, 2, 2.5))
	for tick in 120:
		body.velocity = Vector3(4, body.velocity.y, 0) + body.get_gravity() * TICK
		body.move_and_slide(TICK)
	_check(body.is_on_floor() and body.get_floor_normal() == Vector3.UP, "a body lands")
	_check(body.is_on_wall() and body.get_wall_normal() == Vector3.LEFT, "a wall stops it")
	_check(absf(body.position.x - (5.0 - body.width / 2.0)) < 0.05, "it stands at the wall")

	var state := _stored(world.save_state())
	var places: Array[Vector3] = []
	for replay in 2:
		_check(world.load_state(state), "a world loads")
		for tick in 40:
			body.drive(Vector3.RIGHT, true, false, TICK)
		places.append(body.position)
	_check(places[0].x > 5.0, "it jumps the block")
	_check(places[0] == places[1], "the same input gives the same place")
	_parts_finished += 1


func _paths() -> void:
	var world := _yard()
	for z in 10:
		world.set_block(Vector3i(5, 1, z), world.get_block(Vector3i.ZERO))
	var body := _body(world, Vector3(1.5, 1, 1.5))
	var agent := TgAgent3D.new()
	body.add_child(agent)
	agent.target_position = Vector3(8.5, 1, 8.5)
	_check(await _arrives(agent), "an agent crosses a wall")
	_check(agent.distance_to_target() < 1.5, "it is at its target")
	agent.chase(_body(world, Vector3(1.5, 1, 8.5)))
	_check(await _arrives(agent) and body.position.x < 5.0, "it chases")
	agent.stop()
	_check(agent.is_navigation_finished(), "it stops")
	_parts_finished += 1


func _tiles() -> void:
	var source := TileSetAtlasSource.new()
	source.texture = ImageTexture.create_from_image(Image.create(16, 16, false, Image.FORMAT_L8))
	var layer := TileMapLayer.new()
	layer.tile_set = TileSet.new()
	layer.tile_set.add_physics_layer()
	layer.tile_set.add_source(source, 0)
	source.create_tile(Vector2i.ZERO)
	var tile := source.get_tile_data(Vector2i.ZERO, 0)
	tile.add_collision_polygon(0)
	tile.set_collision_polygon_points(
		0, 0, [Vector2(-8, -8), Vector2(8, -8), Vector2(8, 8), Vector2(-8, 8)]
	)
	for x in 16:
		layer.set_cell(Vector2i(x, 6), 0, Vector2i.ZERO)
	layer.set_cell(Vector2i(8, 5), 0, Vector2i.ZERO)
	_add(layer)
	var body: CharacterBody2D = _box(CharacterBody2D.new(), Vector2(24, 88))
	var agent := TgAgent2D.new()
	agent.tile_map_layer = layer
	body.add_child(agent)
	await _wait(10)
	var state := _stored(agent.save_state())
	agent.target_position = Vector2(216, 88)
	_check(await _arrives(agent) and body.position.x > 190.0, "an agent jumps over a tile")
	_check(not (agent.is_swimming() or agent.is_climbing() or agent.is_in_hazard()), "on land")
	_check(agent.load_state(state) and body.position.x < 40.0, "an agent loads")
	_parts_finished += 1


func _arrives(agent: TgAgent) -> bool:
	var arrivals: Array[bool] = []
	agent.target_reached.connect(func() -> void: arrivals.append(true), CONNECT_ONE_SHOT)
	for tick in 900:
		await _wait(1)
		if not arrivals.is_empty():
			return agent.is_target_reached() and agent.is_target_reachable()
	return false


## A floor of 10 by 10 cells, whose top is at a height of 1.
func _yard() -> TgBlockWorld:
	var world: TgBlockWorld = _add(TgBlockWorld.new())
	var values := PackedByteArray()
	values.resize(100)
	values.fill(1)
	_check(world.load_voxels(Vector3i(10, 1, 10), values), "voxels load")
	return world


func _body(world: TgBlockWorld, place: Vector3) -> TgBody3D:
	var body := TgBody3D.new()
	body.position = place
	world.add_child(body)
	return body


## Adds a node with a circle of 5 pixels or a sphere of 0.5 metres. A box gets an actor of its own.
func _box(node: Node, place: Variant) -> Node:
	var is_flat := node is Node2D
	var shape: Node = CollisionShape2D.new() if is_flat else CollisionShape3D.new()
	shape.shape = CircleShape2D.new() if is_flat else SphereShape3D.new()
	shape.shape.radius = 5.0 if is_flat else 0.5
	node.add_child(shape)
	if node is CharacterBody2D:
		node.position = place
		return _add(node)
	var actor: Node = Node2D.new() if is_flat else Node3D.new()
	actor.position = place
	node.actor = actor
	actor.add_child(node)
	_add(actor)
	return node


func _add(node: Node) -> Node:
	_stage.add_child(node)
	return node


func _stored(state: Dictionary) -> Dictionary:
	return bytes_to_var(var_to_bytes(state))


func _wait(ticks: int) -> void:
	for tick in ticks:
		await physics_frame


func _check(truth: bool, what: String) -> void:
	_checks += 1
	if not truth:
		_failures += 1
		print("FAILED ", what)
