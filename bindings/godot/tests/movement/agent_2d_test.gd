extends "levels.gd"

const COURSE := [
	"..............................",
	"....................T###......",
	"....................H###......",
	"............---.....H###......",
	"....................H###......",
	"....................H###......",
	"..../#\\....---......H###......",
	".._/###\\............H###......",
	"#########..####!!#######~~~###",
	"#########..#############~~~###",
	"#########..###################",
]


func test_it_crosses_slopes_gaps_hazards_ladders_and_water_at_any_tile_size() -> void:
	for case in [[Vector2i(16, 16), 1.0], [Vector2i(8, 8), 2.0], [Vector2i(18, 16), 1.0]]:
		var layer := tiles(COURSE, case[0])
		layer.transform = Transform2D(0, Vector2.ONE * case[1], 0, Vector2(-333, 71))
		var agent := runner_at(middle(layer, 0, 7), _capsule(14))
		agent.debug_enabled = true
		for goal in [[13, 2], [12, 7], [29, 7]]:
			agent.target_position = middle(layer, goal[0], goal[1])
			await finish(agent)
			check(agent.is_target_reached(), str(case, goal, agent.get_parent().position))
			check(agent.get_parent().is_on_floor() or agent.is_swimming(), "a floor for Godot")
		agent.get_parent().free()
		layer.free()


func test_it_arrives_on_random_levels_after_knock_backs_and_moving_targets() -> void:
	for level in 40:
		var random := RandomNumberGenerator.new()
		random.seed = level
		var layer := tiles([])
		var last := _build(layer, random)
		var agent := runner_at(middle(layer, 0, -2), _capsule(24) if level % 2 else null)
		var body: CharacterBody2D = agent.get_parent()
		var prey: Node2D = add(Node2D.new())
		agent.speed = random.randf_range(110, 190)
		for tick in 2400:
			prey.position = middle(layer, last.x, last.y - 1).lerp(
				body.position, tick < 200 and tick % 40 < 9
			)
			if level % 4 < 2:
				agent.target_position = prey.position
			else:
				agent.chase(prey)
			if tick % 97 == 96 and tick < 400:
				body.velocity = Vector2(random.randf_range(-200, 200), -180)
			await ticks(1)
			if tick > 400 and agent.is_target_reached():
				break
		check(agent.is_target_reached() and agent.distance_to_target() < 24, "level %d" % level)
		for node in [body, layer, prey]:
			node.free()


func test_it_notices_edits() -> void:
	var layer := tiles(["..............", "###........###"])
	var agent := runner_at(middle(layer, 0, 0))
	agent.target_position = middle(layer, 13, 0)
	await finish(agent)
	check(not agent.is_target_reachable())
	put(layer, Vector2i(5, 1), "-")
	put(layer, Vector2i(8, 1), "#")
	await ticks(4)
	await finish(agent)
	check(agent.is_target_reached())


func test_it_passes_other_agents_and_gets_over_a_crate() -> void:
	var layer := tiles(["....................", "####################"])
	var crate := StaticBody2D.new()
	crate.position = middle(layer, 10, 0)
	add(CollisionShape2D.new(), add(crate)).shape = RectangleShape2D.new()
	var agents := [runner_at(middle(layer, 0, 0)), runner_at(middle(layer, 19, 0))]
	agents[0].target_position = middle(layer, 19, 0)
	agents[1].target_position = middle(layer, 0, 0)
	for tick in 500:
		await ticks(1)
		var from_crate: Vector2 = (agents[0].get_parent().position - crate.position).abs()
		check(from_crate.x > 14.5 or from_crate.y > 16.5, "outside the crate")
	check(agents.all(func(it): return it.is_target_reached()))


func test_seen_from_above_it_walks_around_walls() -> void:
	for size: Vector2i in [Vector2i(16, 16), Vector2i(32, 16)]:
		var layer := tiles(["..#..", "..#..", "#####"], size)
		var agent := runner_at(middle(layer, 1, 1))
		agent.top_down = true
		for goal in [[3, 1], [2, 40]]:
			agent.target_position = middle(layer, goal[0], goal[1])
			await ticks(20)
			check(agent.get_parent().velocity.length() < 125.0 and not agent.is_target_reached())
			await finish(agent)
			check(agent.is_target_reached() and agent.distance_to_target() < 12.0, str(size, goal))
		agent.get_parent().free()
		layer.free()


func test_bad_values_are_reported_once() -> void:
	var agent := runner_at(Vector2.ZERO)
	await ticks(3)
	check_equal(errors.messages.size(), 1)
	check_error("no TileMapLayer")
	var layer := tiles([".", "#"])
	agent.speed = NAN
	await ticks(3)
	check_equal(errors.messages.size(), 1)
	check_error("its settings")
	agent.speed = 100
	await ticks(30)
	check(agent.get_parent().is_on_floor())
	layer.free()
	await ticks(3)


func _capsule(height: float) -> Shape2D:
	var shape := CapsuleShape2D.new()
	shape.radius = 5
	shape.height = height
	return shape


## Ledges that a jump of 3.5 tiles gets along, over a floor from which platforms lead back up to the
## first. Returns the last tile.
func _build(layer: TileMapLayer, random: RandomNumberGenerator) -> Vector2i:
	var at := Vector2i(-1, 0)
	for ledge in 10:
		var letter := "#" if random.randf() < 0.6 else "-"
		for tile in random.randi_range(1, 4):
			at.x += 1
			put(layer, at, letter)
		if ledge < 9:
			at += Vector2i(random.randi_range(1, 2), random.randi_range(-2, 2))
			at.y = mini(at.y, 4)
	for x in range(-6, at.x + 7):
		put(layer, Vector2i(x, 9), "#")
	for y in range(-24, 9):
		put(layer, Vector2i(-6, y), "#")
		put(layer, Vector2i(at.x + 6, y), "#")
	for y in [0, 3, 6]:
		put(layer, Vector2i(-2, y), "-")
	return at
