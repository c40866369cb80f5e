extends RefCounted
## Presses an action again for scripts that poll `Input` and missed it.
##
## `Input` answers every script alike, so this is only done if no other script ran during the press,
## or if the game asks for it. What we tell `Input` at the end of a tick holds for the next. It
## takes no press of an action that is down, so that is first released, a tick earlier: a release in
## the same tick would cut a jump short.

const Clock := preload("clock.gd")
const Members := preload("members.gd")
const Stops := preload("stops.gd")


class Replay:
	var clocks: Array[Clock]
	## Whether the scripts' `_process` missed it too.
	var was_frozen: bool
	## Above 0 if we have released the action while the player holds it.
	var strength: float = 0.0


## The actions to replay even if another script sees them twice.
var always: Array[StringName] = []
var waiting: Dictionary[StringName, Replay] = {}
## The clocks for which an action was replayed in this frame, and whether `_process` has yet to see
## it.
var in_this_frame: Dictionary[Clock, bool] = {}

## The physics frame and the process frame in which each action's last replay shows.
var _shown: Dictionary[StringName, Array] = {}


## The actions that the player, and not a replay, has just pressed.
func real_presses() -> Array[StringName]:
	var found: Array[StringName] = []
	for action: StringName in InputMap.get_actions():
		if is_real_press(action):
			found.append(action)
	return found


func is_real_press(action: StringName) -> bool:
	if not Input.is_action_just_pressed(action):
		return false
	if not _shown.has(action):
		return true
	if Engine.is_in_physics_frame():
		return _shown[action][0] != Engine.get_physics_frames()
	return _shown[action][1] != Engine.get_process_frames()


func record(
	pressed: Array[StringName], missing: Array[Clock], members: Members, root: Node
) -> void:
	if pressed.is_empty() or missing.is_empty():
		return
	var is_seen: bool = _has_running_script(root, members)
	for action: StringName in pressed:
		if (not is_seen or action in always) and not waiting.has(action):
			waiting[action] = Replay.new()
			waiting[action].clocks = missing
			waiting[action].was_frozen = missing[0].rate == 0


func on_input(event: InputEvent) -> void:
	for action: StringName in waiting:
		if InputMap.has_action(action) and event.is_action_released(action):
			waiting[action].strength = 0.0


func end_tick(stops: Stops) -> void:
	for action: StringName in waiting.keys():
		var replay: Replay = waiting[action]
		if not InputMap.has_action(action):
			waiting.erase(action)
		elif Input.is_action_pressed(action):
			if replay.clocks.any(stops.ticks_within.bind(2)):
				replay.strength = Input.get_action_raw_strength(action)
				Input.action_release(action)
		elif replay.clocks.any(stops.ticks_within.bind(1)):
			waiting.erase(action)
			Input.action_press(action, replay.strength if replay.strength > 0.0 else 1.0)
			if replay.strength == 0.0:
				Input.action_release(action)
			_shown[action] = [Engine.get_physics_frames() + 1, Engine.get_process_frames()]
			for clock: Clock in replay.clocks:
				in_this_frame[clock] = replay.was_frozen


static func _has_running_script(node: Node, members: Members) -> bool:
	if (node.is_physics_processing() or node.is_processing()) and node.can_process():
		var script: Script = node.get_script()
		var is_ours: bool = script != null and "/addons/tegotae/" in script.resource_path
		if not is_ours and members.own_ticks(node.get_instance_id()) > 0:
			return true
	for child: Node in node.get_children():
		if _has_running_script(child, members):
			return true
	return false
