extends Node
## Applies the stops to the tree, at the right moments of Godot's main loop.
##
## [codeblock lang=text]
## each tick:   step, _physics_process, the game's nodes, timers, tweens, _end_tick, physics
## each frame:  _process, the game's nodes, _after_nodes, timers, tweens, _end_frame, drawing, input
## [/codeblock]
## It is asleep, and connected to nothing, while no stop or shake runs.

## The node has begun or ceased to have stops of its own. The root stands for the world.
signal changed(node: Node, is_stopped: bool)

const Bodies := preload("bodies.gd")
const Clock := preload("clock.gd")
const Effects := preload("effects.gd")
const Frames := preload("frames.gd")
const Gate := preload("gate.gd")
const LastTurn := preload("last_turn.gd")
const Members := preload("members.gd")
const Painter := preload("painter.gd")
const Presses := preload("presses.gd")
const Replays := preload("replays.gd")
const Shakes := preload("shakes.gd")
const Smoothing := preload("smoothing.gd")
const Stops := preload("stops.gd")

var manual: bool = false
var stops: Stops = Stops.new()
var members: Members = Members.new()
var shakes: Shakes = Shakes.new()
var painter: Painter = Painter.new()
var replays: Replays = Replays.new()
var tick_presses: Presses = Presses.new()
var frame_presses: Presses = Presses.new()

var _gate: Gate = Gate.new(members)
var _bodies: Bodies = Bodies.new()
var _effects: Effects = Effects.new()
var _smoothing: Smoothing = Smoothing.new()
var _last_turn: LastTurn = LastTurn.new()
var _is_awake: bool = false
## Whether this tick began in a pause, which may yet end before the nodes are processed.
var _is_step_owed: bool = false
var _has_newcomers: bool = false
## The clocks that are slower than the tree.
var _slow: Array[Clock] = []
## The instance ids of the nodes that `changed` last called stopped.
var _announced: Dictionary[int, bool] = {}


func _init() -> void:
	# Whatever the mode of the nodes above, so that a pause always reaches `_notification`.
	process_mode = Node.PROCESS_MODE_PAUSABLE
	process_priority = -0x8000_0000
	process_physics_priority = -0x8000_0000
	members.moved.connect(_bodies.on_moved)
	members.moved.connect(_effects.on_moved)
	_last_turn.reached.connect(_after_nodes)
	add_child(_last_turn)


func _ready() -> void:
	# Connected early and for good, so that a script that awaits the signal finds the tick begun.
	get_tree().physics_frame.connect(_on_physics_frame)
	_set_processing(_is_awake)


func _notification(what: int) -> void:
	# A shut gate would let the stopped nodes run in the pause.
	if what == NOTIFICATION_PAUSED or what == NOTIFICATION_EXIT_TREE:
		_gate.open()


func _physics_process(_delta: float) -> void:
	if _is_step_owed:
		step()
	_admit_newcomers()
	var missing: Array[Clock] = _slow.filter(func(clock: Clock) -> bool: return clock.ticks == 0)
	var pressed: Array[StringName] = _presses_missed_by(missing)
	if not pressed.is_empty():
		_gate.open()
	tick_presses.update(members, missing, pressed)
	if not manual:
		replays.record(pressed, missing, members, get_tree().root)
	if _bodies.has_riders():
		_gate.open()
	_bodies.begin_tick()
	_smoothing.begin_tick(_slow)
	_gate.shut(missing)
	_after_tweens(_end_tick, true)


func _process(_delta: float) -> void:
	_admit_newcomers()
	var frozen: Array[Clock] = _slow.filter(func(clock: Clock) -> bool: return clock.rate == 0)
	frame_presses.update(members, frozen, _presses_missed_by(frozen))
	_gate.shut(_slow)
	_after_tweens(_end_frame, false)


func wake() -> void:
	if not _is_awake:
		_set_awake(true)


## Starts the next tick of every stop.
func step() -> void:
	refresh(stops.advance())
	var targets: Dictionary[int, bool] = {}
	for clock: Clock in _slow:
		targets[clock.target if clock.target != 0 else get_tree().root.get_instance_id()] = true
	var before: Dictionary[int, bool] = _announced
	_announced = targets
	for id: int in before.merged(targets):
		if before.has(id) != targets.has(id) and is_instance_id_valid(id):
			changed.emit(instance_from_id(id), targets.has(id))


## Brings the nodes in line with clocks whose rate has changed.
func refresh(clocks: Array[Clock]) -> void:
	_admit_newcomers()
	if not clocks.is_empty():
		_gate.open()
		members.update(stops, clocks, get_tree().root)
		_slow.assign(
			stops.clocks.values().filter(func(it: Clock) -> bool: return it.rate < Clock.ONE)
		)
		_smoothing.update_interpolation(members, get_tree().physics_interpolation)
		_effects.apply()
	# A game that steps by hand may do so in the middle of a tick.
	if manual and Engine.is_in_physics_frame() and can_process():
		_gate.shut(_slow.filter(func(clock: Clock) -> bool: return clock.ticks == 0))


## Finds the clocks of the nodes that have entered the tree. It is safe in the middle of a pass.
func adopt() -> void:
	if members.adopt():
		_has_newcomers = true


func _on_physics_frame() -> void:
	_is_step_owed = _is_awake and not manual
	if _is_step_owed and can_process():
		_is_step_owed = false
		step()


func _on_node_added(node: Node) -> void:
	_gate.on_node_added(node)
	members.on_node_added(node)


func _on_node_removed(node: Node) -> void:
	_effects.on_node_removed(node)
	members.on_node_removed(node)


func _admit_newcomers() -> void:
	adopt()
	if _has_newcomers:
		_has_newcomers = false
		_gate.open()
		if members.borders.keys() != _smoothing.borders:
			_smoothing.update_interpolation(members, get_tree().physics_interpolation)


func _presses_missed_by(clocks: Array[Clock]) -> Array[StringName]:
	var none: Array[StringName] = []
	return none if clocks.is_empty() else replays.real_presses()


## Timers run just before tweens, and what they defer runs just after.
func _after_tweens(callback: Callable, in_physics: bool) -> void:
	get_tree().create_timer(0.0, true, in_physics).timeout.connect(callback, CONNECT_DEFERRED)


func _end_tick() -> void:
	_smoothing.end_tick(_bodies.movable)
	_bodies.end_tick()
	replays.end_tick(stops)


func _after_nodes(delta: float) -> void:
	var resting: Array[Clock] = []
	for clock: Clock in _slow.duplicate():
		clock.advance_frame()
		if not clock.has_frame:
			resting.append(clock)
		# `_process` sees a replayed press in this frame only. It must if it was frozen during the
		# real one, and must not if it has seen that.
		var is_replay_due: bool = replays.in_this_frame.get(clock, false)
		if clock.rate == 0 and not is_replay_due:
			continue
		_gate.open()
		var with_scripts: bool = replays.in_this_frame.get(clock, true)
		var whole: Array = Frames.run_scaled(
			clock, delta * clock.scale(), with_scripts, members.unpausable
		)
		if clock.has_frame:
			_smoothing.begin_frame(clock)
			Frames.run_whole(whole)
	if can_process():
		_gate.shut(resting)


func _end_frame() -> void:
	_gate.open()
	_admit_newcomers()
	_effects.apply()
	replays.in_this_frame.clear()
	var delta: float = get_process_delta_time()
	painter.paint(_smoothing.end_frame(), shakes.advance(delta))
	var is_stopping: bool = not (stops.clocks.is_empty() and _announced.is_empty())
	var is_drawing: bool = not (shakes.running.is_empty() and painter.painted.is_empty())
	var has_presses: bool = not (tick_presses.is_empty() and frame_presses.is_empty())
	if _is_awake and not (is_stopping or is_drawing or has_presses) and replays.waiting.is_empty():
		_smoothing.begin_tick(_slow)
		_set_awake(false)


func _set_awake(is_awake: bool) -> void:
	_is_awake = is_awake
	_set_processing(is_awake)
	var handlers: Dictionary[Signal, Callable] = {
		get_tree().node_added: _on_node_added,
		get_tree().node_removed: _on_node_removed,
		get_tree().root.window_input: replays.on_input,
	}
	for source: Signal in handlers:
		if is_awake:
			source.connect(handlers[source])
		else:
			source.disconnect(handlers[source])


func _set_processing(is_on: bool) -> void:
	set_process(is_on)
	set_physics_process(is_on)
	_last_turn.set_process(is_on)
