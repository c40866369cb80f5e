## Turns what the native library has found into hit stops and signals.

var _plain := TgBlow.new()
## The id of each faulty blow that has been reported.
var _reported: Dictionary[int, bool] = {}


func hit_stop() -> Node:
	return (Engine.get_main_loop() as SceneTree).root.get_node_or_null(^"HitStop")


func time_scale_of(node: Node) -> float:
	var autoload := hit_stop()
	return autoload.call(&"get_time_scale", node) if autoload else 1.0


## Whether a box or an area still counts, after what earlier handlers have done.
static func is_present(box: Node, actor: Node, is_area := false) -> bool:
	return (
		box
		and box.is_inside_tree()
		and not box.is_queued_for_deletion()
		and not (actor and actor.is_queued_for_deletion())
		and (is_area or box.get(&"active"))
	)


## Takes a row of [code]TgNativeBoxes.step[/code].
func land_swing(row: Array) -> void:
	var hitbox: Node = instance_from_id(row[0])
	var attacker: Node = instance_from_id(row[1])
	var target: Node = instance_from_id(row[2])
	var victim: Node = instance_from_id(row[3])
	if not is_present(hitbox, attacker) or not is_present(target, victim):
		return
	var hit: TgHit = TgHit2D.new() if hitbox is Node2D else TgHit3D.new()
	hit.blow = checked(hitbox.get(&"blow"), hitbox)
	hit.source = hitbox
	hit.attacker = attacker if attacker else hitbox
	hit.target = target
	hit.victim = victim if victim else target
	var normal: Vector3 = row[5]
	var away := _place(hit.victim, target) - _place(hit.attacker, hitbox)
	hit._locate(row[4], normal, away if away else -normal)
	# A slowed attacker that hit again would renew its own stop without end.
	stop(hit, not row[6] or time_scale_of(hit.attacker) >= 1.0)
	hitbox.emit_signal(&"hit", hit)
	if is_instance_valid(target):
		target.emit_signal(&"hurt", hit)


## The blow, or a plain one in place of one that is missing or faulty.
func checked(blow: TgBlow, source: Node) -> TgBlow:
	if not blow:
		return _plain
	if not blow._fault():
		return blow
	if not _reported.has(blow.get_instance_id()):
		_reported[blow.get_instance_id()] = true
		push_error("%s: %s" % [source.get_path(), blow._fault()])
	return _plain


func stop(hit: TgHit, stops_attacker: bool) -> void:
	var blow := hit.blow
	if stops_attacker and is_instance_valid(hit.attacker):
		_stop(hit.attacker, blow.attacker_stop, blow.stop_scale)
	_stop(hit.victim, blow.victim_stop, blow.stop_scale)
	if stops_attacker and blow.world_stop > 0.0 and hit_stop():
		if blow.stop_scale > 0.0:
			hit_stop().call(&"slow_world", blow.world_stop, blow.stop_scale)
		else:
			hit_stop().call(&"freeze_world", blow.world_stop)
	var seconds := maxf(blow.victim_stop, blow.world_stop)
	var can_shake := hit.victim is Node2D or hit.victim is Node3D
	if blow.shake > 0.0 and seconds > 0.0 and can_shake and hit_stop():
		var normal: Variant = hit.get(&"normal")
		hit_stop().call(&"shake", hit.victim, seconds, blow.shake, normal if normal else null)


func _stop(actor: Node, seconds: float, scale: float) -> void:
	if seconds <= 0.0 or not actor or not actor.is_inside_tree() or not hit_stop():
		return
	if scale > 0.0:
		hit_stop().call(&"slow", actor, seconds, scale)
	else:
		hit_stop().call(&"freeze", actor, seconds)


static func _place(actor: Node, box: Node) -> Vector3:
	var is_alike := actor is Node2D if box is Node2D else actor is Node3D
	var node := actor if is_alike and actor.is_inside_tree() else box
	if node is Node3D:
		return (node as Node3D).global_position
	var flat := (node as Node2D).global_position
	return Vector3(flat.x, flat.y, 0.0)
