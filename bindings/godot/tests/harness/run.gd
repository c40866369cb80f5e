extends SceneTree
## Runs each `test_` method of each `*_test.gd`, or those whose title holds the words after `--`.
##
## A test fails by a check, by any error or warning of the engine, or by checking nothing.

const Errors := preload("errors.gd")

var _errors := Errors.new()


func _initialize() -> void:
	OS.add_logger(_errors)
	_run.call_deferred()


func _run() -> void:
	var words := "".join(OS.get_cmdline_user_args())
	# To load a script is to check its types.
	for path in _scripts("res://addons/tegotae"):
		load(path)
	var failures := _errors.messages.duplicate()
	var count := 0
	for path in _scripts("res://tests").filter(func(it): return it.ends_with("_test.gd")):
		_errors.messages.clear()
		var script: GDScript = load(path)
		failures.append_array(_errors.messages)
		for method in script.get_script_method_list():
			var title := "%s %s" % [path.trim_prefix("res://tests/"), method.name]
			if method.name.begins_with("test_") and (words.is_empty() or words in title):
				count += 1
				for failure in await _test(script, method.name):
					failures.append("%s: %s" % [title, failure])
	for failure in failures:
		print("FAILED ", failure)
	print("%d tests, %d failures" % [count, failures.size()])
	OS.remove_logger(_errors)
	quit(0 if count > 0 and failures.is_empty() else 1)


func _test(script: GDScript, method: String) -> Array[String]:
	_errors.messages.clear()
	var case: Node = script.new()
	case.errors = _errors
	root.add_child(case)
	await physics_frame
	await case.call(method)
	var failures: Array[String] = case.failures
	if case.checks == 0:
		failures.append("it checks nothing")
	case.queue_free()
	paused = false
	await process_frame
	await process_frame
	return failures + _errors.messages


func _scripts(folder: String) -> Array:
	var found := []
	for file in DirAccess.get_files_at(folder):
		if file.ends_with(".gd"):
			found.append(folder.path_join(file))
	for below in DirAccess.get_directories_at(folder):
		found.append_array(_scripts(folder.path_join(below)))
	return found
