extends CanvasLayer
## What both scenes share: the help, slow motion, and the way to the other scene.

@export_file("*.tscn") var other_scene: String
## Keeps its own pace in slow motion.
@export var hero: Node


func _unhandled_input(event: InputEvent) -> void:
	if event.is_action_pressed("slow"):
		HitStop.slow_world(2.0, 0.15, [hero, self])
	elif event.is_action_pressed("switch"):
		get_tree().change_scene_to_file(other_scene)
