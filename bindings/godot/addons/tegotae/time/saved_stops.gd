extends RefCounted
## Turns the stops into plain values and back.
##
## Nodes are saved by path, which is the same on every peer and finds a node that was spawned again.

const Clock := preload("clock.gd")
const Stops := preload("stops.gd")

const STATE_TYPES: Dictionary = {"next_id": TYPE_INT, "clocks": TYPE_ARRAY}
const CLOCK_TYPES: Dictionary = {
	"node": TYPE_STRING,
	"exempt_nodes": TYPE_ARRAY,
	"exempt_groups": TYPE_ARRAY,
	"rate": TYPE_INT,
	"debt": TYPE_INT,
	"ticks": TYPE_INT,
	"stops": TYPE_ARRAY,
}
const STOP_TYPES: Dictionary = {"id": TYPE_INT, "rate": TYPE_INT, "ticks_left": TYPE_INT}


static func save(from: Stops) -> Dictionary:
	var saved: Dictionary[Clock, Dictionary] = {}
	for clock: Clock in from.clocks.values():
		if clock.target != 0 and _path(clock.target).is_empty():
			continue
		var nodes: Array = []
		var groups: Array = []
		for entry: Variant in clock.exempt:
			if entry is not int:
				groups.append(str(entry))
			elif not _path(entry).is_empty():
				nodes.append(_path(entry))
		saved[clock] = {
			"node": _path(clock.target),
			"exempt_nodes": nodes,
			"exempt_groups": groups,
			"rate": clock.rate,
			"debt": clock.debt,
			"ticks": clock.ticks,
			"stops": [],
		}
	for id: int in from.stops:
		var stop: Stops.Stop = from.stops[id]
		if saved.has(stop.clock):
			var list: Array = saved[stop.clock]["stops"]
			list.append({"id": id, "rate": stop.rate, "ticks_left": stop.ticks_left})
	return {"next_id": from.next_id, "clocks": [] + saved.values()}


static func is_valid(state: Dictionary) -> bool:
	if not _fits(state, STATE_TYPES) or state["next_id"] == 0:
		return false
	for clock: Variant in state["clocks"]:
		if not _fits(clock, CLOCK_TYPES):
			return false
		if clock["rate"] > Clock.ONE or clock["debt"] >= Clock.ONE or clock["ticks"] > 1:
			return false
		for stop: Variant in clock["stops"]:
			if not _fits(stop, STOP_TYPES) or stop["rate"] > Clock.ONE:
				return false
	return true


## Replaces the stops with those of a valid state. A stop on a node that is gone is left out.
static func restore(into: Stops, state: Dictionary, root: Node) -> void:
	var old: Dictionary[Array, Clock] = into.clocks
	into.clocks = {}
	into.stops = {}
	for saved: Dictionary in state["clocks"]:
		var target: int = _id(root, saved["node"])
		if target == 0 and saved["node"] != "":
			continue
		var exempt: Array = []
		for path: Variant in saved["exempt_nodes"]:
			exempt.append(_id(root, str(path)))
		for group: Variant in saved["exempt_groups"]:
			exempt.append(StringName(str(group)))
		# Two stops of the world may have come to spare the same nodes, as others were freed.
		var key: Array = [target, exempt]
		var clock: Clock = into.clocks.get(key, old.get(key, Clock.new()))
		clock.target = target
		clock.exempt = exempt
		clock.rate = saved["rate"]
		clock.debt = saved["debt"]
		clock.ticks = saved["ticks"]
		into.clocks[key] = clock
		for stop: Dictionary in saved["stops"]:
			into.next_id = stop["id"]
			into.add(target, exempt, stop["ticks_left"], stop["rate"])
	into.next_id = state["next_id"]


static func _fits(value: Variant, types: Dictionary) -> bool:
	if value is not Dictionary:
		return false
	var fields: Dictionary = value
	for key: String in types:
		if typeof(fields.get(key)) != types[key] or (fields[key] is int and fields[key] < 0):
			return false
	return true


static func _path(id: int) -> String:
	var node: Node = instance_from_id(id) as Node
	return str(node.get_path()) if node != null and node.is_inside_tree() else ""


static func _id(root: Node, path: String) -> int:
	var node: Node = root.get_node_or_null(path)
	return 0 if node == null else node.get_instance_id()
