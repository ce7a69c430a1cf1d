@tool
extends RefCounted
## Packs many copies of a scene's meshes or sprites into MultiMesh nodes, one node for each.

const Boxes := preload("../../../shared/boxes.gd")
const Extents := preload("../../../shared/space/extents.gd")
const Meshes := preload("../../../shared/space/meshes.gd")
const SpriteImages := preload("../../../shared/space/sprite_images.gd")


## The visible nodes of [param model] that a MultiMesh can draw.
static func parts(model: Node) -> Array[Node]:
	var found: Array[Node] = []
	var nodes: Array[Node] = [model]
	for node in nodes:
		if node.get("visible") == false:
			continue
		nodes.append_array(node.get_children())
		if model is Node3D and Meshes.has_mesh(node):
			found.append(node)
		elif model is Node2D and SpriteImages.texture_of(node) != null:
			found.append(node)
	return found


## A node that draws [param part] of [param model] once for each of [param places].
static func pack(model: Node, part: Node, places: Array[Transform3D]) -> Node:
	var offset := Boxes.relative(model, part)
	var source := part as MeshInstance3D
	if source != null:
		var spatial := MultiMeshInstance3D.new()
		spatial.multimesh = _multimesh(Meshes.with_materials(source), places, offset, true)
		for property: String in ["material_overlay", "cast_shadow", "layers"]:
			spatial.set(property, source.get(property))
		return spatial
	var flat := MultiMeshInstance2D.new()
	flat.multimesh = _multimesh(_quad(part as Node2D), places, offset, false)
	flat.texture = SpriteImages.sheet_of(part)
	for property: String in ["material", "modulate", "self_modulate", "texture_filter", "z_index"]:
		flat.set(property, part.get(property))
	return flat


# Sets the whole buffer, because a headless editor ignores set_instance_transform.
static func _multimesh(
	mesh: Mesh, places: Array[Transform3D], offset: Transform3D, is_3d: bool
) -> MultiMesh:
	var buffer := PackedFloat32Array()
	var box := mesh.get_aabb()
	var bounds := places[0] * offset * box
	for place in places:
		var transform := place * offset
		var basis := transform.basis
		bounds = bounds.merge(transform * box)
		for row in 3 if is_3d else 2:
			buffer.append_array([basis.x[row], basis.y[row], basis.z[row], transform.origin[row]])
	var multimesh := MultiMesh.new()
	multimesh.transform_format = MultiMesh.TRANSFORM_3D if is_3d else MultiMesh.TRANSFORM_2D
	multimesh.mesh = mesh
	multimesh.instance_count = places.size()
	multimesh.buffer = buffer
	multimesh.custom_aabb = bounds
	return multimesh


static func _quad(sprite: Node2D) -> ArrayMesh:
	var rect := Extents.rect(sprite)
	var to_uv := Transform2D.IDENTITY.scaled(Vector2.ONE / SpriteImages.sheet_of(sprite).get_size())
	var arrays := []
	arrays.resize(Mesh.ARRAY_MAX)
	arrays[Mesh.ARRAY_VERTEX] = SpriteImages.flips_of(sprite, rect) * Boxes.corners(rect)
	arrays[Mesh.ARRAY_TEX_UV] = to_uv * Boxes.corners(SpriteImages.region_of(sprite))
	arrays[Mesh.ARRAY_INDEX] = PackedInt32Array([0, 1, 2, 0, 2, 3])
	var mesh := ArrayMesh.new()
	mesh.add_surface_from_arrays(Mesh.PRIMITIVE_TRIANGLES, arrays)
	return mesh
