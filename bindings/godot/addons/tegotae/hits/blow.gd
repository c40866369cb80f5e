@tool
@icon("../icons/blow.svg")
class_name TgBlow
extends Resource
## What a hit does: its damage, its knock-back and its hit stop.
##
## The stops and the shake happen by themselves, through the [code]HitStop[/code] autoload.
## Damage and knock-back are for your own handler to apply. To carry more, extend this class.

## For your handler to take from the victim's health.
@export var damage := 1
## The speed away from the attacker, or along a projectile's course, in pixels or metres a second.
## A negative one pulls. A hit has it as a vector, in [member TgHit2D.knock_back].
@export var knock_back := 0.0
## The speed upward that is added to the knock-back.
@export var knock_up := 0.0

@export_group("Hit stop")
## For how long the attacker is stopped.
@export_range(0.0, 1.0, 0.001, "or_greater", "suffix:s") var attacker_stop := 0.0
## For how long the victim is stopped.
@export_range(0.0, 1.0, 0.001, "or_greater", "suffix:s") var victim_stop := 0.0
## For how long the whole world is stopped.
@export_range(0.0, 1.0, 0.001, "or_greater", "suffix:s") var world_stop := 0.0
## How fast time runs in these stops. With 0 they are freezes, and with more slow motion.
@export_range(0.0, 1.0, 0.01) var stop_scale := 0.0
## How far the victim shakes during its own stop or the world's, in pixels or metres.
@export_range(0.0, 16.0, 0.01, "or_greater") var shake := 0.0


## What is wrong with it, or an empty string.
func _fault() -> String:
	if not is_finite(knock_back + knock_up + attacker_stop + victim_stop + world_stop + shake):
		return "A number of its blow is not finite."
	if minf(minf(attacker_stop, victim_stop), minf(world_stop, shake)) < 0.0:
		return "A stop or the shake of its blow is negative."
	if not (stop_scale >= 0.0 and stop_scale <= 1.0):
		return "The stop scale of its blow must be from 0 to 1."
	return ""
