extends RefCounted
## The pace that the stops on one target give it, and the nodes that follow that pace.
##
## An own tick comes at the start of the real ticks that pay for it. So both ends of a step are
## known while it is drawn, and nothing has to be guessed.

## A rate of 1. It divides by 100 and by every number up to 16, so the usual scales are exact.
const ONE: int = 3_603_600

## The stopped node's instance id, or 0 for the world.
var target: int = 0
## The instance ids and group names that a stop of the world spares.
var exempt: Array = []
## Own ticks for each real tick, in parts of ONE.
var rate: int = ONE
## The part of the last own tick that real ticks have yet to pay for, from 0 to ONE - 1.
var debt: int = 0
## Own ticks in the present tick: 0 or 1.
var ticks: int = 1
## The same for the tick before.
var last_ticks: int = 1
## The debt of the tick before.
var last_debt: int = 0
## As `debt`, but in frames, for what Godot can only run a whole frame at a time.
var frame_debt: float = 0.0
## Whether the present frame is one of the clock's own.
var has_frame: bool = false
## The nodes that follow this clock, by instance id.
var nodes: Dictionary[int, Node] = {}


func advance() -> void:
	last_ticks = ticks
	last_debt = debt
	ticks = 1 if rate > debt else 0
	debt += ticks * ONE - rate


func advance_frame() -> void:
	has_frame = scale() > frame_debt
	frame_debt += (1.0 if has_frame else 0.0) - scale()


func scale() -> float:
	return float(rate) / ONE


## How much of an own tick's motion is not to be drawn yet, from 0 to 1.
func lag(unpaid: int) -> float:
	var rest_of_tick: float = 1.0 - Engine.get_physics_interpolation_fraction()
	return clampf((unpaid + rate * rest_of_tick) / ONE, 0.0, 1.0)


func spares(node: Node) -> bool:
	for entry: Variant in exempt:
		if node.get_instance_id() == entry if entry is int else node.is_in_group(entry):
			return true
	return false
