extends RefCounted
## Keeps each press for the nodes that missed it, until their next own tick or frame.

const Clock := preload("clock.gd")
const Members := preload("members.gd")

## For each action, the instance ids of the nodes that have yet to see it.
var waiting: Dictionary[StringName, Dictionary] = {}

## For each action, the nodes that see it now.
var _due: Dictionary[StringName, Dictionary] = {}


## Hands kept presses to the nodes that run now, and keeps the new ones for the clocks that don't.
func update(members: Members, missing: Array[Clock], pressed: Array[StringName]) -> void:
	_due.clear()
	for action: StringName in waiting.keys():
		var nodes: Dictionary = waiting[action]
		_due[action] = {}
		for id: int in nodes.keys():
			if members.clock_of.get(id) not in missing:
				_due[action][id] = nodes.erase(id)
		if nodes.is_empty():
			waiting.erase(action)
	for action: StringName in pressed:
		for clock: Clock in missing:
			var nodes: Dictionary = waiting.get_or_add(action, {})
			for id: int in clock.nodes:
				nodes[id] = true


func is_due(id: int, action: StringName) -> bool:
	return _due.has(action) and _due[action].has(id)


func is_empty() -> bool:
	return waiting.is_empty() and _due.is_empty()
