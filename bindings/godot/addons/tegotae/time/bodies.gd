extends RefCounted
## Does for stopped physics bodies what leaving out their scripts does not.

const Clock := preload("clock.gd")
const RigidHold := preload("rigid_hold.gd")
## How far below a character we look for its platform, in pixels and in metres.
const REACH_2D: float = 16.0
const REACH_3D: float = 0.3

## Every stopped body that can move in a physics step.
var movable: Dictionary[Node, Clock] = {}

var _holds: Dictionary[Node, RigidHold] = {}
var _characters: Dictionary[Node, Clock] = {}
## The characters that stood on a moving platform in the last tick, or that we have yet to look at.
var _riders: Dictionary[Node, bool] = {}


func on_moved(node: Node, clock: Clock) -> void:
	if clock == null:
		if _holds.has(node):
			_holds[node].release()
		_holds.erase(node)
		_characters.erase(node)
		_riders.erase(node)
		movable.erase(node)
	elif node is RigidBody2D or node is RigidBody3D:
		if not _holds.has(node):
			_holds[node] = RigidHold.new(node)
		_holds[node].clock = clock
		movable[node] = clock
	elif node is CharacterBody2D or node is CharacterBody3D:
		_characters[node] = clock
		_riders[node] = true
		movable[node] = clock
	elif node is AnimatableBody2D or node is AnimatableBody3D:
		movable[node] = clock


func has_riders() -> bool:
	return not _riders.is_empty()


## Call before the nodes are processed, with the gate open if there are riders.
func begin_tick() -> void:
	for hold: RigidHold in _holds.values():
		if hold.clock.ticks > 0:
			hold.release()
	# A platform has its velocity for one tick only, and `move_and_slide` would miss that tick.
	for node: Node in _characters:
		if _characters[node].ticks > 0:
			_riders[node] = true
		elif _riders.has(node) and not (_carry_2d(node) if node is Node2D else _carry_3d(node)):
			_riders.erase(node)


## Call just before the physics step.
func end_tick() -> void:
	for hold: RigidHold in _holds.values():
		if hold.clock.ticks == 0:
			hold.hold()


static func _carry_2d(body: CharacterBody2D) -> bool:
	if not body.is_on_floor() or not body.can_process():
		return false
	var down: Vector2 = -body.up_direction * REACH_2D
	var ground: KinematicCollision2D = body.move_and_collide(down, true, body.safe_margin, true)
	var platform: AnimatableBody2D = ground.get_collider() as AnimatableBody2D if ground else null
	if platform == null or platform.collision_layer & body.platform_floor_layers == 0:
		return false
	body.add_collision_exception_with(platform)
	body.move_and_collide(ground.get_collider_velocity() * body.get_physics_process_delta_time())
	body.remove_collision_exception_with(platform)
	return true


static func _carry_3d(body: CharacterBody3D) -> bool:
	if not body.is_on_floor() or not body.can_process():
		return false
	var down: Vector3 = -body.up_direction * REACH_3D
	var ground: KinematicCollision3D = body.move_and_collide(down, true, body.safe_margin, true)
	var platform: AnimatableBody3D = ground.get_collider() as AnimatableBody3D if ground else null
	if platform == null or platform.collision_layer & body.platform_floor_layers == 0:
		return false
	body.add_collision_exception_with(platform)
	body.move_and_collide(ground.get_collider_velocity() * body.get_physics_process_delta_time())
	body.remove_collision_exception_with(platform)
	return true
