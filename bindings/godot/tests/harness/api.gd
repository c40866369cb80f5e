extends SceneTree
## Checks that each line of the lists after `--` is still true of the addon's public API.
##
## With `-- --write FILE` it writes today's list. A name that begins with `_` is private. Scenes
## store the paths of scripts and leave out default values, so both are part of the API.

const HIT_STOP := "res://addons/tegotae/hit_stop.gd"


func _initialize() -> void:
	var arguments := OS.get_cmdline_user_args()
	var lines := _describe("HitStop", load(HIT_STOP))
	for entry in ProjectSettings.get_global_class_list():
		if entry.path.begins_with("res://addons/tegotae/"):
			lines.append_array(_describe(entry["class"], load(entry.path)))
	lines.sort()
	if arguments.size() == 2 and arguments[0] == "--write":
		FileAccess.open(arguments[1], FileAccess.WRITE).store_string("\n".join(lines) + "\n")
		quit()
		return
	var count := 0
	var broken := 0
	for path in arguments:
		for line in FileAccess.get_file_as_string(path).split("\n", false):
			count += 1
			if line not in lines:
				broken += 1
				print("FAILED %s: this no longer holds: %s" % [path.get_file(), line])
	print("%d lines of the API, %d broken" % [count, broken])
	quit(0 if count > 0 and broken == 0 else 1)


## Inherited members are listed too, so a member may move to a base class.
func _describe(title: String, script: GDScript) -> Array[String]:
	var lines: Array[String] = [
		"is at " + script.resource_path, "extends " + script.get_instance_base_type()
	]
	var ancestor := script
	while ancestor:
		if ancestor != script:
			lines.append("extends " + ancestor.get_global_name())
		lines.append_array(_constants(ancestor))
		ancestor = ancestor.get_base_script()
	lines.append_array(_properties(script))
	for method in script.get_script_method_list():
		if _is_public(method.name):
			var word := "static func" if method.flags & METHOD_FLAG_STATIC else "func"
			lines.append("%s %s -> %s" % [word, _signature(method), _type(method["return"])])
	for event in script.get_script_signal_list():
		if _is_public(event.name):
			lines.append("signal " + _signature(event))
	var titled: Array[String] = []
	for line in lines:
		if "%s %s" % [title, line] not in titled:
			titled.append("%s %s" % [title, line])
	return titled


func _constants(script: GDScript) -> Array[String]:
	var lines: Array[String] = []
	var constants := script.get_script_constant_map()
	for key: String in constants.keys().filter(_is_public):
		if constants[key] is Dictionary:
			for member: String in constants[key]:
				lines.append("const %s.%s = %s" % [key, member, constants[key][member]])
		else:
			lines.append("const %s = %s" % [key, var_to_str(constants[key])])
	return lines


func _properties(script: GDScript) -> Array[String]:
	var lines: Array[String] = []
	var sample: Object = null if script.is_abstract() else script.new()
	for property in script.get_script_property_list().filter(_is_variable):
		var line := "var %s: %s" % [property.name, _type(property)]
		if property.usage & PROPERTY_USAGE_EDITOR:
			line = "@export " + line
			var value: Variant = sample.get(property.name) if sample else null
			if value != null and value is not Array:
				line += " = " + var_to_str(value)
		lines.append(line)
	for property in script.get_property_list().filter(_is_variable):
		lines.append("static var %s: %s" % [property.name, _type(property)])
	if sample is Node:
		sample.free()
	return lines


func _signature(method: Dictionary) -> String:
	var parts: Array[String] = []
	var first_default: int = method.args.size() - method.default_args.size()
	for index: int in method.args.size():
		parts.append("%s: %s" % [method.args[index].name, _type(method.args[index])])
		if index >= first_default:
			var value: Variant = method.default_args[index - first_default]
			# Godot gives null for a default array.
			parts[index] += (
				" = []" if method.args[index].type == TYPE_ARRAY else " = " + var_to_str(value)
			)
	return "%s(%s)" % [method.name, ", ".join(parts)]


func _type(value: Dictionary) -> String:
	if value.type == TYPE_NIL:
		return "Variant" if value.usage & PROPERTY_USAGE_NIL_IS_VARIANT else "void"
	if value.type == TYPE_ARRAY and value.hint_string:
		return "Array[%s]" % value.hint_string.split(":")[-1]
	return value["class_name"] if value["class_name"] else type_string(value.type)


func _is_variable(property: Dictionary) -> bool:
	return property.usage & PROPERTY_USAGE_SCRIPT_VARIABLE and _is_public(property.name)


func _is_public(member: String) -> bool:
	return not member.begins_with("_") and not member.begins_with("@")
