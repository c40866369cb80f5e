## Works out whom a box belongs to.

const _SHAPES: Array[String] = [
	"CollisionShape2D", "CollisionPolygon2D", "CollisionShape3D", "CollisionPolygon3D"
]


static func is_box(node: Node) -> bool:
	return node is TgHitbox2D or node is TgHurtbox2D or node is TgHitbox3D or node is TgHurtbox3D


static func is_hitbox(node: Node) -> bool:
	return node is TgHitbox2D or node is TgHitbox3D


static func is_shape(node: Node) -> bool:
	return node.get_class() in _SHAPES


## The actor that a hitbox or a hurtbox names, or else the one that its documentation promises.
static func of_box(box: Node, boxes: TgNativeBoxes) -> Node:
	var named: Variant = box.get(&"actor")
	if is_instance_valid(named):
		return named
	var body := body_above(box)
	if body:
		return body
	var above := box.get_parent() if is_hitbox(box) else null
	while above:
		if boxes.has_hurtbox(above.get_instance_id()):
			return above
		above = above.get_parent()
	# A box with a sprite in it is a whole thing, such as a fireball. Its parent only holds it.
	var parent := box.get_parent()
	var is_whole := not box.get_children().all(is_shape)
	return (
		box if is_whole or parent is Viewport or parent == box.get_tree().current_scene else parent
	)


static func of_area(area: Node) -> Node:
	var body := body_above(area)
	return body if body else area


static func body_above(node: Node) -> Node:
	var above := node.get_parent()
	while above and above is not Viewport:
		if above is PhysicsBody2D or above is PhysicsBody3D or above is TgBody3D:
			return above
		above = above.get_parent()
	return null


static func world_of(node: Node) -> int:
	if node is Node2D:
		return (node as Node2D).get_world_2d().get_instance_id()
	return node.get_viewport().find_world_3d().get_instance_id()
