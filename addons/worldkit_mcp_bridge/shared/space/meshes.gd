@tool
extends RefCounted
## Takes the mesh out of a MeshInstance3D, for use elsewhere.


static func has_mesh(node: Node) -> bool:
	return node is MeshInstance3D and (node as MeshInstance3D).mesh != null


## The mesh, or a copy of it that has the materials which the instance overrides.
static func with_materials(instance: MeshInstance3D) -> Mesh:
	var mesh := instance.mesh
	for surface in mesh.get_surface_count():
		var material := instance.get_active_material(surface)
		if material != mesh.surface_get_material(surface):
			mesh = mesh.duplicate() if mesh == instance.mesh else mesh
			mesh.surface_set_material(surface, material)
	return mesh
