extends TgBody3D
## Chases the hero, and comes back where it began when it is beaten or falls off.

const HEALTH: int = 3

@export var prey: Node3D

var _health := HEALTH

@onready var _home := position
@onready var _agent: TgAgent3D = $Agent
@onready var _hurtbox: TgHurtbox3D = $Hurtbox


func _ready() -> void:
	_agent.chase(prey)


func _physics_process(_delta: float) -> void:
	if position.y < -20.0:
		_come_back()


func _on_hurt(hit: TgHit3D) -> void:
	# The freeze holds the velocity and the tween until it is over.
	velocity = hit.knock_back
	_health -= hit.blow.damage
	if _health == 0:
		create_tween().tween_callback(_come_back).set_delay(0.5)


func _come_back() -> void:
	_health = HEALTH
	position = _home
	velocity = Vector3.ZERO
	_hurtbox.reset_sweep()
