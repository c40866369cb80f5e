class_name TgHits
extends Node
## Finds the hits of all hitboxes and projectiles, at the end of each physics tick.
##
## The first box or projectile node makes the one instance of this, so do not add it to a scene.
## A game needs its static members only for rollback.

const _ACTORS := preload("actors.gd")
const _BLOWS := preload("blows.gd")
const _FLIGHT := preload("../projectiles/flight.gd")

## As the native library numbers them.
const _HITBOX := 0
const _HURTBOX := 1
const _AREA := 2
const _LAST := 2147483647

## If [code]true[/code], hitboxes hit only when you call [method step].
## Each projectile node has a switch of its own.
static var manual := false

static var _instance: TgHits

var _boxes := TgNativeBoxes.new()
var _blows := _BLOWS.new()
var _flights: Array[_FLIGHT] = []
## The role of each node whose actor is yet to be worked out.
var _new: Dictionary[Node, int] = {}
var _watches_areas := false


## Finds what the hitboxes have hit since the last step, and emits their signals.
## With [member manual], call it once in each tick, after everything has moved.
static func step() -> void:
	if (Engine.get_main_loop() as SceneTree).paused:
		return
	var hits := _shared()
	hits._read()
	hits._land(hits._boxes.step(1.0 / Engine.physics_ticks_per_second))


## Returns where each box was in the last step and whom each swing has hit, as plain values.
static func save_state() -> Dictionary:
	return {"boxes": _shared()._boxes.save_state()}


## Goes back to what [method save_state] gave. First restore your own nodes, with their
## transforms and [code]active[/code]. Boxes are matched by their paths.
## Returns [code]false[/code], with an error and no change, if the state is damaged.
static func load_state(state: Dictionary) -> bool:
	return _shared()._boxes.load_state(state.get("boxes"))


static func _shared() -> TgHits:
	if not is_instance_valid(_instance):
		_instance = TgHits.new()
		_instance.name = "TgHits"
		_instance.process_mode = PROCESS_MODE_ALWAYS
		_instance.process_physics_priority = _LAST
		_instance.process_priority = _LAST
		_instance.add_to_group(&"tegotae_never_stopped")
		# The root takes no child while a scene enters it. An internal child leaves that scene last.
		var root := (Engine.get_main_loop() as SceneTree).root
		root.add_child.call_deferred(_instance, false, INTERNAL_MODE_BACK)
	return _instance


func _physics_process(_delta: float) -> void:
	if self != _instance or get_tree().paused:
		return
	var flights: Array[_FLIGHT] = []
	for flight in _flights:
		if not flight.manual:
			flights.append(flight)
	if manual and flights.is_empty():
		return
	_read()
	var pace := maxf(Engine.time_scale, 0.0)
	# All is found before any handler runs, so that no hit depends on the order of the nodes.
	var hits := [] if manual else _boxes.step(pace / Engine.physics_ticks_per_second)
	var events: Array[Array] = []
	for flight in flights:
		events.append(flight.step(_boxes, _blows.time_scale_of(flight.node), pace))
	_land(hits)
	for index in flights.size():
		flights[index].report(events[index], _blows)


func _process(_delta: float) -> void:
	for flight in _flights:
		flight.draw(1.0 if get_tree().paused else Engine.get_physics_interpolation_fraction())


func _read() -> void:
	var area_mask := 0
	for flight in _flights:
		area_mask |= flight.area_mask
	if area_mask != 0 and not _watches_areas:
		_watch_areas()
	if not _new.is_empty():
		# The actor of a hitbox may depend on those of the hurtboxes.
		for role: int in [_HURTBOX, _AREA, _HITBOX]:
			for node in _new:
				if _new[node] == role:
					var actor := (
						_ACTORS.of_area(node) if role == _AREA else _ACTORS.of_box(node, _boxes)
					)
					_boxes.set_actor(node.get_instance_id(), actor)
		_new.clear()
	_boxes.read(_blows.hit_stop(), area_mask)


func _land(hits: Array) -> void:
	for row: Array in hits:
		_blows.land_swing(row)


## Keeps the native library in step with a hitbox or a hurtbox.
static func _notify(box: Node, what: int) -> void:
	if Engine.is_editor_hint():
		return
	if what == NOTIFICATION_ENTER_TREE:
		_shared()._add(box, _HITBOX if _ACTORS.is_hitbox(box) else _HURTBOX)
		_update(box)
	elif what == NOTIFICATION_EXIT_TREE and is_instance_valid(_instance):
		_instance._remove(box)
	elif what == NOTIFICATION_RESET_PHYSICS_INTERPOLATION:
		_reset_sweep(box)


static func _update(box: Node) -> void:
	if not _is_running(box):
		return
	var is_active: bool = box.get(&"active")
	var is_hitbox := _ACTORS.is_hitbox(box)
	var rehit_time: float = box.get(&"rehit_time") if is_hitbox else 0.0
	var graze_distance: float = 0.0 if is_hitbox else box.get(&"graze_distance")
	_instance._boxes.configure(box.get_instance_id(), is_active, rehit_time, graze_distance)
	if box.get_tree().debug_collisions_hint:
		var color := Color(1.0, 0.2, 0.2, 0.45) if is_hitbox else Color(0.2, 0.9, 0.3, 0.35)
		for child in box.get_children():
			if &"debug_color" in child:
				child.set(&"debug_color", color if is_active else Color(0.5, 0.5, 0.5, 0.1))


static func _change_actor(box: Node) -> void:
	if _is_running(box):
		_instance._new[box] = _HITBOX if _ACTORS.is_hitbox(box) else _HURTBOX


static func _reset_sweep(box: Node) -> void:
	if _is_running(box):
		var key := _instance._boxes.reset_sweep(box.get_instance_id())
		for flight in _instance._flights:
			flight.reset_sweep(key)


static func _is_running(box: Node) -> bool:
	return not Engine.is_editor_hint() and box.is_inside_tree() and is_instance_valid(_instance)


func _add(node: Node, role: int) -> void:
	_boxes.add(node, role, _ACTORS.world_of(node))
	_new[node] = role


func _remove(node: Node) -> void:
	var key := _boxes.reset_sweep(node.get_instance_id())
	for flight in _flights:
		flight.reset_sweep(key)
	_boxes.remove(node.get_instance_id())
	_new.erase(node)


## A game pays for this only once some projectiles have an area mask.
func _watch_areas() -> void:
	_watches_areas = true
	var tree := Engine.get_main_loop() as SceneTree
	tree.node_added.connect(_add_area)
	for type: String in ["Area2D", "Area3D"]:
		for area in tree.root.find_children("*", type, true, false):
			_add_area(area)


func _add_area(node: Node) -> void:
	if (node is Area2D or node is Area3D) and not _ACTORS.is_box(node):
		_add(node, _AREA)
		node.tree_exiting.connect(_remove.bind(node), CONNECT_ONE_SHOT)
