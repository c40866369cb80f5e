extends Logger
## Keeps every error and warning that the engine prints, since Godot's exit code tells of none.

var messages: Array[String] = []
var _mutex := Mutex.new()


func _log_error(
	_function: String,
	file: String,
	line: int,
	code: String,
	rationale: String,
	_editor_notify: bool,
	_error_type: int,
	_backtraces: Array[ScriptBacktrace]
) -> void:
	_mutex.lock()
	messages.append("%s %s (%s:%d)" % [code, rationale, file, line])
	_mutex.unlock()
