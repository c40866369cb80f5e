extends CharacterBody2D
## An ordinary character. It has no code for hit stop: the sword's blow does all of that.

const SPEED: float = 280.0
const JUMP_SPEED: float = 560.0
const GRAVITY: float = 1400.0

@onready var _looks: Node2D = $Looks
@onready var _animation: AnimationPlayer = $AnimationPlayer


func _physics_process(delta: float) -> void:
	var stick := Input.get_axis("left", "right")
	velocity.x = move_toward(velocity.x, stick * SPEED, 2400.0 * delta)
	velocity.y += GRAVITY * delta
	if stick != 0.0:
		_looks.scale.x = signf(stick)
	if is_on_floor() and HitStop.is_action_just_pressed(self, "jump"):
		velocity.y = -JUMP_SPEED
	if HitStop.is_action_just_pressed(self, "attack"):
		_animation.queue("swing")
	move_and_slide()


func _on_hurt(hit: TgHit2D) -> void:
	velocity = hit.knock_back
