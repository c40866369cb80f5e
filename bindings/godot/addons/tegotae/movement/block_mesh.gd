@tool
extends Node3D
## Draws the blocks of a native world, as one mesh for each part of it.

var _native: TgNativeWorld
var _material := StandardMaterial3D.new()
var _parts: Dictionary[Vector3i, MeshInstance3D] = {}
var _edited: Dictionary[Vector3i, bool] = {}


func _process(_delta: float) -> void:
	# One part in a frame, so that a blast makes no hitch.
	for part in _edited:
		_edited.erase(part)
		_draw_part(part)
		break


func draw_all(native: TgNativeWorld) -> void:
	_native = native
	_material.vertex_color_use_as_albedo = true
	_material.vertex_color_is_srgb = true
	for part in native.get_parts():
		_draw_part(part)


## An edit may also bare a face of the cells around.
func note_edit(cell: Vector3i) -> void:
	for axis in 3:
		for by: int in [-1, 1]:
			var next := Vector3(cell)
			next[axis] += by
			_edited[Vector3i((next / TgNativeWorld.PART_SIDE).floor())] = true


func _draw_part(part: Vector3i) -> void:
	var triangles := _native.get_triangles(part)
	var corners: PackedVector3Array = triangles[0]
	if _parts.has(part):
		_parts[part].free()
		_parts.erase(part)
	if corners.is_empty():
		return
	var arrays := []
	arrays.resize(Mesh.ARRAY_MAX)
	arrays[Mesh.ARRAY_VERTEX] = corners
	arrays[Mesh.ARRAY_NORMAL] = triangles[1]
	arrays[Mesh.ARRAY_COLOR] = triangles[2]
	var mesh := ArrayMesh.new()
	mesh.add_surface_from_arrays(Mesh.PRIMITIVE_TRIANGLES, arrays)
	mesh.surface_set_material(0, _material)
	_parts[part] = MeshInstance3D.new()
	_parts[part].mesh = mesh
	add_child(_parts[part])
