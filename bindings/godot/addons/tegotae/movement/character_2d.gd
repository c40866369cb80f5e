@tool
extends RefCounted
## Moves a [CharacterBody2D] as its native body has moved.
##
## The native body decides about the tiles, since paths are planned for it. Godot's own move is made
## too, so that the character knows its floor and walls, and it decides about everything else.

const _TOUCHES := preload("touches.gd")

## The instance ids of the characters that agents move.
static var _driven: Dictionary[int, bool] = {}

var body: CharacterBody2D
## The box around its collision shapes, from its global position.
var box: Rect2
## From its global position to the place of the native body.
var to_feet: Vector2
## A stick along X and a jump along Y, with which it gets over what paths do not know.
var nudge := Vector2.ZERO

var _passed: Array[RID] = []


func _init(character: CharacterBody2D, is_top_down: bool) -> void:
	body = character
	box = box_of(character)
	to_feet = box.get_center() if is_top_down else Vector2(box.get_center().x, box.end.y)
	_driven[body.get_instance_id()] = true


static func box_of(character: CharacterBody2D) -> Rect2:
	var found := Rect2()
	var turn := character.global_transform if character.is_inside_tree() else character.transform
	turn.origin = Vector2.ZERO
	for child in character.get_children():
		var shape := child as CollisionShape2D
		var polygon := child as CollisionPolygon2D
		var own := Rect2()
		if shape and shape.shape and not shape.disabled:
			own = turn * shape.transform * shape.shape.get_rect()
		elif polygon and polygon.polygon and not polygon.disabled:
			var points := turn * polygon.transform * polygon.polygon
			own.position = points[0]
			for point in points:
				own = own.expand(point)
		if own.has_area():
			found = found.merge(own) if found.has_area() else own
	return found


func release() -> void:
	_driven.erase(body.get_instance_id())
	for other in _passed:
		PhysicsServer2D.body_remove_collision_exception(body.get_rid(), other)


func get_feet() -> Vector3:
	return lift(body.global_position + to_feet)


## Lets Godot make the move. Returns whether something other than the layer was in its way, in which
## case the character is where Godot has left it. [param side] is the side that its target is on.
func move(moved: Basis, layer: TileMapLayer, is_top_down: bool, side: float) -> bool:
	var end := flatten(moved.x) - to_feet
	var is_grounded := int(moved.z.x) & _TOUCHES.FLOOR != 0 and not is_top_down
	var is_tick := Engine.is_in_physics_frame()
	var delta := body.get_physics_process_delta_time() if is_tick else body.get_process_delta_time()
	body.velocity = (end - body.global_position) / maxf(delta, 0.0001)
	body.move_and_slide()
	var velocity := flatten(moved.y)
	var is_hindered := false
	var walk := nudge.x if nudge.x != 0.0 and side != 0.0 else side
	nudge = Vector2.ZERO
	for index in body.get_slide_collision_count():
		var collision := body.get_slide_collision(index)
		if collision.get_collider() == layer or _pass_through(collision):
			continue
		is_hindered = true
		var normal := collision.get_normal()
		if velocity.dot(normal) < 0.0:
			velocity = velocity.slide(normal)
		if normal.y < -0.7 and not is_grounded and not is_top_down:
			# No path starts on a crate or a head, so it walks on until it is off that.
			nudge.x = walk
		elif absf(normal.x) > 0.7 and is_grounded and normal.x * side < 0.0:
			if collision.get_collider() is not CharacterBody2D:
				nudge = Vector2(side, 1.0)
	if not is_hindered:
		if is_grounded and not body.is_on_floor():
			body.global_position = end
			body.apply_floor_snap()
		body.global_position = end
	body.velocity = velocity
	return is_hindered


## Characters with agents would block each other's paths and stand on each other's heads.
func _pass_through(collision: KinematicCollision2D) -> bool:
	if not _driven.has(collision.get_collider_id()):
		return false
	_passed.append(collision.get_collider_rid())
	PhysicsServer2D.body_add_collision_exception(body.get_rid(), collision.get_collider_rid())
	return true


static func lift(vector: Vector2) -> Vector3:
	return Vector3(vector.x, vector.y, 0.0)


static func flatten(vector: Vector3) -> Vector2:
	return Vector2(vector.x, vector.y)
