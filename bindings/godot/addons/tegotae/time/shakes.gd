extends RefCounted
## The shakes that are running. They count real frames, so a frozen node shakes too.

## Swings to and fro in a second. At 30 frames a second each side still gets a frame.
const FREQUENCY: float = 15.0


class Shake:
	var target: int
	var seconds: float
	var size: float
	## A Vector2 or a Vector3 of length 1.
	var direction: Variant
	var age: float = 0.0


var running: Array[Shake] = []


func add(node: Node, seconds: float, size: float, direction: Variant) -> void:
	var shake: Shake = Shake.new()
	shake.target = node.get_instance_id()
	shake.seconds = seconds
	shake.size = size
	shake.direction = direction
	running.append(shake)


## Returns each shaken node's offset for this frame. Of several shakes on a node, the strongest
## counts.
func advance(delta: float) -> Dictionary[Node, Variant]:
	var offsets: Dictionary[Node, Variant] = {}
	var strengths: Dictionary[Node, float] = {}
	var left: Array[Shake] = []
	for shake: Shake in running:
		var node: Node = instance_from_id(shake.target) as Node
		if node == null or shake.age >= shake.seconds:
			continue
		left.append(shake)
		var fade: float = 1.0 - shake.age / shake.seconds
		if shake.size * fade >= strengths.get(node, 0.0):
			strengths[node] = shake.size * fade
			offsets[node] = shake.direction * shake.size * fade * cos(TAU * FREQUENCY * shake.age)
		shake.age += delta
	running = left
	return offsets
