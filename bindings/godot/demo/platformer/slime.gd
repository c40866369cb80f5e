extends CharacterBody2D
## Jumps after the hero, and comes back where it began when it is beaten.

const HEALTH: int = 3

@export var prey: Node2D

var _health := HEALTH

@onready var _home := position
@onready var _agent: TgAgent2D = $Agent
@onready var _hurtbox: TgHurtbox2D = $Hurtbox


func _ready() -> void:
	_agent.chase(prey)


func _on_hurt(hit: TgHit2D) -> void:
	# The freeze holds the velocity and the tween until it is over.
	velocity = hit.knock_back
	modulate = Color(3.0, 3.0, 3.0)
	var flash := create_tween()
	flash.tween_property(self, "modulate", Color.WHITE, 0.15)
	_health -= hit.blow.damage
	if _health == 0:
		flash.tween_interval(0.3)
		flash.tween_callback(_come_back)


func _come_back() -> void:
	_health = HEALTH
	position = _home
	velocity = Vector2.ZERO
	_hurtbox.reset_sweep()
