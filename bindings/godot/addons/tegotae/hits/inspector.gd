## What hitboxes and hurtboxes show in the editor.

## What an area has that means nothing to a box.
const _HIDDEN: Array[String] = [
	"monitor",
	"priority",
	"collision_priority",
	"disable_mode",
	"gravity",
	"linear_damp",
	"angular_damp",
	"wind",
	"audio",
	"reverb",
]
const _UNSUPPORTED: Array[String] = [
	"WorldBoundaryShape2D",
	"SeparationRayShape2D",
	"WorldBoundaryShape3D",
	"SeparationRayShape3D",
	"ConcavePolygonShape3D",
	"HeightMapShape3D",
]


## [param unused] is the one of the layer and the mask that this kind of box has no use for.
static func hide_unused(property: Dictionary, unused: String) -> void:
	var name: String = property.name
	var key := name.to_snake_case()
	if key == unused or _HIDDEN.any(func(start: String) -> bool: return key.begins_with(start)):
		property.usage = PROPERTY_USAGE_NONE


## Godot itself warns of a box with no shape.
static func warnings(box: Node, bits: String, blow: TgBlow) -> PackedStringArray:
	var found := PackedStringArray()
	if box.get(bits) == 0:
		found.append("Its %s is empty, so it takes part in no hit." % bits.replace("_", " "))
	for child in box.get_children():
		var shape := child.get(&"shape") as Resource
		if shape and shape.get_class() in _UNSUPPORTED:
			found.append("%s can't hit or be hit with a %s." % [child.name, shape.get_class()])
	if blow and blow._fault():
		found.append(blow._fault())
	return found
