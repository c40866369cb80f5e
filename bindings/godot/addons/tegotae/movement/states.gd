@tool
extends RefCounted
## Checks saved states, and words the errors of the movement nodes.

## The errors that have been printed, each with the instance id of its node.
static var _reported: Dictionary[String, bool] = {}


## Whether a state has each key of [param model], with a value of the same type. If not, says so.
static func check(node: Node, state: Dictionary, model: Dictionary) -> bool:
	for key: String in model:
		if typeof(state.get(key)) != typeof(model[key]):
			var words := '%s: load_state: the state is damaged, or is of something else ("%s")'
			push_error(words % [name_of(node), key])
			return false
	return true


static func ticket_of(state: Dictionary) -> int:
	var ticket: Variant = state.get("_plans")
	return ticket if ticket is int else -1


## For a mistake that a game would make again in every tick.
static func report_once(node: Node, error: String) -> void:
	var key := "%d %s" % [node.get_instance_id(), error]
	if not _reported.has(key):
		_reported[key] = true
		push_error("%s: %s" % [name_of(node), error])


static func name_of(node: Node) -> String:
	return str(node.get_path()) if node.is_inside_tree() else str(node.name)
