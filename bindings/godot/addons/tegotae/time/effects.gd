extends RefCounted
## Slows sound and particles, which run outside the tree's processing.

const Clock := preload("clock.gd")
const Overrides := preload("overrides.gd")
## Godot refuses a pitch of 0.
const LOWEST_PITCH: float = 0.0001

var _sounds: Dictionary[Node, Clock] = {}
var _particles: Dictionary[Node, Clock] = {}
var _pitch: Overrides = Overrides.new(&"pitch_scale")
var _speed: Overrides = Overrides.new(&"speed_scale")
## The players that we have paused. One that the game has paused is not among them.
var _silenced: Dictionary[Node, bool] = {}


func on_moved(node: Node, clock: Clock) -> void:
	if clock == null:
		_sounds.erase(node)
		_particles.erase(node)
		_pitch.give_back(node.get_instance_id())
		_speed.give_back(node.get_instance_id())
		_let_play(node)
	elif node is AudioStreamPlayer or node is AudioStreamPlayer2D or node is AudioStreamPlayer3D:
		_sounds[node] = clock
	elif node is GPUParticles2D or node is GPUParticles3D:
		_particles[node] = clock
	elif node is CPUParticles2D or node is CPUParticles3D:
		_particles[node] = clock


## Godot pauses a player that leaves the tree, and resumes it when it comes back.
func on_node_removed(node: Node) -> void:
	_silenced.erase(node)


func apply() -> void:
	for node: Node in _particles:
		_speed.put(node, _speed.own_value(node) * _particles[node].scale())
	for node: Node in _sounds:
		var scale: float = _sounds[node].scale()
		if scale > 0.0:
			_pitch.put(node, maxf(_pitch.own_value(node) * scale, LOWEST_PITCH))
			_let_play(node)
		elif node.get(&"playing") and not node.get(&"stream_paused"):
			node.set(&"stream_paused", true)
			_silenced[node] = true


func _let_play(node: Node) -> void:
	if _silenced.erase(node) and node.can_process():
		node.set(&"stream_paused", false)
