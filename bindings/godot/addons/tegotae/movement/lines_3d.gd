@tool
extends MeshInstance3D
## Lines for debugging, which show through walls.

var _lines := ImmediateMesh.new()


func _init() -> void:
	var material := StandardMaterial3D.new()
	material.shading_mode = BaseMaterial3D.SHADING_MODE_UNSHADED
	material.albedo_color = Color("fc7f7f")
	material.no_depth_test = true
	material_override = material
	cast_shadow = SHADOW_CASTING_SETTING_OFF
	mesh = _lines


## Replaces the lines with one through these points.
func draw_path(points: PackedVector3Array) -> void:
	_lines.clear_surfaces()
	if points.size() > 1:
		_lines.surface_begin(Mesh.PRIMITIVE_LINE_STRIP)
		for point in points:
			_lines.surface_add_vertex(point)
		_lines.surface_end()


## Replaces them with the edges of a box that stands on the origin.
func draw_box(width: float, height: float) -> void:
	var points := PackedVector3Array()
	var up := Vector3.UP * height
	for side in 4:
		var corner := Vector3(width, 0, width).rotated(Vector3.UP, side * PI / 2.0) / 2.0
		var next := corner.rotated(Vector3.UP, PI / 2.0)
		points.append_array([corner, corner + up, next + up, next, corner, next])
	draw_path(points)
