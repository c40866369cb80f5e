extends TgBody3D
## Driven by stick and buttons. It walks up slabs, and jumps onto blocks.

@onready var _home := position
@onready var _hurtbox: TgHurtbox3D = $Hurtbox
@onready var _looks: Node3D = $Looks
@onready var _animation: AnimationPlayer = $AnimationPlayer


func _physics_process(_delta: float) -> void:
	var stick := Input.get_vector("left", "right", "forward", "back")
	if stick != Vector2.ZERO:
		_looks.rotation.y = Vector2(-stick.y, -stick.x).angle()
	if HitStop.is_action_just_pressed(self, "attack"):
		_animation.queue("swing")
	if HitStop.is_action_just_pressed(self, "build"):
		_build_or_dig()
	drive(Vector3(stick.x, 0.0, stick.y), Input.is_action_pressed("jump"))
	if position.y < -20.0:
		position = _home
		_hurtbox.reset_sweep()


func _build_or_dig() -> void:
	var cell := world.get_cell_at(global_position + Vector3.UP * 0.5 - _looks.basis.z * 1.3)
	var stone := world.grid_map.mesh_library.find_item_by_name("Stone")
	var is_empty := world.get_block(cell) == TgBlockWorld.EMPTY
	world.set_block(cell, stone if is_empty else TgBlockWorld.EMPTY)


func _on_hurt(hit: TgHit3D) -> void:
	velocity = hit.knock_back
