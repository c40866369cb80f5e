extends Node
## Tells when every other node has been processed in a frame.

signal reached(delta: float)


func _init() -> void:
	process_priority = 0x7FFF_FFFF


func _process(delta: float) -> void:
	reached.emit(delta)
