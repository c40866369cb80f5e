@tool
extends EditorPlugin
## Registers the HitStop autoload when the plugin is turned on.

const AUTOLOAD: String = "HitStop"


func _enable_plugin() -> void:
	add_autoload_singleton(AUTOLOAD, "res://addons/tegotae/hit_stop.gd")


func _disable_plugin() -> void:
	remove_autoload_singleton(AUTOLOAD)
