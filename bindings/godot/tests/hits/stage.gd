extends "../harness/case.gd"
## Makes boxes for the tests of hits and projectiles.

var hits: Array[TgHit] = []


func circle(radius: float) -> Shape2D:
	var shape := CircleShape2D.new()
	shape.radius = radius
	return shape


func rectangle(width: float, height: float) -> Shape2D:
	var shape := RectangleShape2D.new()
	shape.size = Vector2(width, height)
	return shape


func sphere(radius: float) -> Shape3D:
	var shape := SphereShape3D.new()
	shape.radius = radius
	return shape


func cuboid(size: Vector3) -> Shape3D:
	var shape := BoxShape3D.new()
	shape.size = size
	return shape


## Gives a node its shape, and adds it. With no parent it gets an actor of its own.
func shaped(node: Node, shape: Resource, at: Variant, parent: Node = null) -> Node:
	var child: Node = CollisionShape2D.new() if shape is Shape2D else CollisionShape3D.new()
	child.shape = shape
	node.add_child(child)
	node.position = at
	if not parent:
		parent = add(Node2D.new() if shape is Shape2D else Node3D.new())
	return add(node, parent)


func hurtbox(shape: Resource, at: Variant, parent: Node = null) -> Node:
	return shaped(TgHurtbox2D.new() if shape is Shape2D else TgHurtbox3D.new(), shape, at, parent)


func hitbox(shape: Resource, at: Variant, parent: Node = null) -> Node:
	var box := shaped(TgHitbox2D.new() if shape is Shape2D else TgHitbox3D.new(), shape, at, parent)
	box.hit.connect(func(hit): hits.append(hit))
	return box


func targets() -> Array:
	return hits.map(func(hit): return hit.target)
