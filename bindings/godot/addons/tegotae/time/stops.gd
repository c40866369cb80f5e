extends RefCounted
## The stops that are running. Each runs out by itself, and the clocks are derived from the rest.

const Clock := preload("clock.gd")
## The group of nodes that no stop reaches.
const NEVER_STOPPED: StringName = &"tegotae_never_stopped"


class Stop:
	var clock: Clock
	var rate: int
	var ticks_left: int


var stops: Dictionary[int, Stop] = {}
## Every clock that has a stop, or had one in this tick, by [target, exempt].
var clocks: Dictionary[Array, Clock] = {}
var next_id: int = 1


func add(target: int, exempt: Array, ticks: int, rate: int) -> int:
	var key: Array = [target, exempt]
	if not clocks.has(key):
		clocks[key] = Clock.new()
		clocks[key].target = target
		clocks[key].exempt = exempt
	var stop: Stop = Stop.new()
	stop.clock = clocks[key]
	stop.rate = rate
	stop.ticks_left = ticks
	stops[next_id] = stop
	next_id += 1
	return next_id - 1


## Starts the next tick, and returns the clocks whose rate has changed.
func advance() -> Array[Clock]:
	var rates: Dictionary[Clock, int] = {}
	for id: int in stops.keys():
		var stop: Stop = stops[id]
		var target: int = stop.clock.target
		if stop.ticks_left == 0 or (target != 0 and not is_instance_id_valid(target)):
			stops.erase(id)
		else:
			stop.ticks_left -= 1
			rates[stop.clock] = mini(stop.rate, rates.get(stop.clock, Clock.ONE))
	var changed: Array[Clock] = []
	for key: Array in clocks.keys():
		var clock: Clock = clocks[key]
		var rate: int = rates.get(clock, Clock.ONE)
		if rate != clock.rate:
			clock.rate = rate
			changed.append(clock)
		clock.advance()
		if not rates.has(clock):
			clocks.erase(key)
	return changed


## Whether the clock will have an own tick in the next `count` ticks, if no stop starts or is
## cancelled.
func ticks_within(clock: Clock, count: int) -> bool:
	var paid: int = 0
	for ahead: int in count:
		var rate: int = Clock.ONE
		for stop: Stop in stops.values():
			if stop.clock == clock and stop.ticks_left > ahead:
				rate = mini(rate, stop.rate)
		paid += rate
	return paid > clock.debt


## The rate of the slowest stop that reaches a node, even one whose first tick is yet to come.
func rate_of(node: Node) -> int:
	var rate: int = Clock.ONE
	for stop: Stop in stops.values():
		if stop.rate < rate and reaches(stop.clock, node):
			rate = stop.rate
	return rate


static func reaches(clock: Clock, node: Node) -> bool:
	var above: Node = node
	while above != null:
		if above.is_in_group(NEVER_STOPPED) or clock.spares(above):
			return false
		if above.get_instance_id() == clock.target:
			return true
		above = above.get_parent()
	return clock.target == 0 and node.is_inside_tree() and node.get_parent() != null
