extends "harness/case.gd"
## The scene of docs/godot.md. CI takes its script from that page.


func _sprite(box: Area2D, x: float) -> Sprite2D:
	var sprite := Sprite2D.new()
	sprite.position = Vector2(x, 300)
	var shape := CollisionShape2D.new()
	shape.shape = RectangleShape2D.new()
	shape.shape.size = Vector2(128, 128)
	box.add_child(shape)
	sprite.add_child(box)
	return sprite


func test_the_fist_stops_at_the_foe_for_the_blows_time_and_goes_on() -> void:
	var hitbox := TgHitbox2D.new()
	hitbox.rehit_time = 1.0
	hitbox.blow = TgBlow.new()
	hitbox.blow.attacker_stop = 0.3
	hitbox.blow.victim_stop = 0.3
	hitbox.blow.shake = 8.0
	var fist := _sprite(hitbox, 100)
	fist.set_script(load("res://fist.gd"))
	add(fist)
	add(_sprite(TgHurtbox2D.new(), 600))
	var still := []
	for tick in 110:
		var before := fist.position.x
		await ticks(1)
		if fist.position.x == before:
			still.append(before)
	check_equal(still.size(), 18, "the ticks in which it stands still")
	check_near(still[0], 600.0 - 128.0, 7.0, "the place of the stop")
	check(fist.position.x > 700)
