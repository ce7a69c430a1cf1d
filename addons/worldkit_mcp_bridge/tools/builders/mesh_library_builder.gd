@tool
extends RefCounted
## One call of godot_build_mesh_library.

const Assignment := preload("assignment.gd")
const Boxes := preload("../../shared/boxes.gd")
const Codes := preload("../../generated/codes.gd")
const Limits := preload("../../generated/limits.gd")
const Meshes := preload("../../shared/space/meshes.gd")
const NodeFactory := preload("../../editor/nodes/node_factory.gd")
const _Page := preload("../../core/page.gd")
const _Request := preload("../request.gd")
const Shapes3D := preload("shapes_3d.gd")
const Wording := preload("../../core/wording.gd")

const ITEMS_BYTES := 6000


static func answer(map: GridMap, request: _Request) -> void:
	var scene := NodeFactory.load_scene(request.text("scene_path"), request.root, request)
	var model := null if scene == null else NodeFactory.instance(scene, request) as Node
	if model == null:
		return
	var old := MeshLibrary.new() if map.mesh_library == null else map.mesh_library
	var library := _build(model, old, request)
	model.free()
	for id in old.get_item_list():
		if not library.get_item_list().has(id) and not map.get_used_cells_by_item(id).is_empty():
			request.warn("Cells use %s, which the new library lacks." % old.get_item_name(id))
	Assignment.set_resource(request, map, {"mesh_library": library})
	var ids := library.get_item_list()
	var page := _Page.new(ids.size(), ITEMS_BYTES)
	for id in ids:
		page.add({"id": id, "name": library.get_item_name(id)})
	var data := {"path": request.args.node_path, "item_count": ids.size(), "items": page.items}
	request.succeed("Built a MeshLibrary of %d item(s) for %s." % [ids.size(), map.name], data)


static func _build(model: Node, old: MeshLibrary, request: _Request) -> MeshLibrary:
	var library := MeshLibrary.new()
	var sources := _sources(model)
	if sources.is_empty():
		request.fail(Codes.INVALID_ARGUMENT, "That scene has no mesh. Add a MeshInstance3D.")
	elif sources.size() > Limits.LIBRARY_ITEMS:
		var text := "That scene has %d meshes, and the limit is %d. Split it."
		request.fail(Codes.TOO_LARGE, text % [sources.size(), Limits.LIBRARY_ITEMS])
	for source in sources:
		if library.find_item_by_name(source.name) != -1:
			var text := "Two meshes of that scene are named %s. Rename one."
			request.fail(Codes.INVALID_ARGUMENT, text % Wording.quoted(source.name))
		if request.failed:
			break
		var id := old.find_item_by_name(source.name)
		if id == -1:
			id = maxi(old.get_last_unused_item_id(), library.get_last_unused_item_id())
		_add_item(library, id, source, request)
	return library


# A mesh below another is a part of that one, not an item.
static func _sources(model: Node) -> Array[MeshInstance3D]:
	var found: Array[MeshInstance3D] = []
	var ahead: Array[Node] = [model]
	while not ahead.is_empty():
		var node: Node = ahead.pop_back()
		if Meshes.has_mesh(node):
			found.append(node)
		else:
			var children := node.get_children()
			children.reverse()
			ahead.append_array(children)
	return found


# Where a mesh stands in its scene only keeps it clear of the others; its turn and scale count.
static func _add_item(
	library: MeshLibrary, id: int, source: MeshInstance3D, request: _Request
) -> void:
	var pose := Transform3D(source.basis)
	library.create_item(id)
	library.set_item_name(id, source.name)
	library.set_item_mesh(id, Meshes.with_materials(source))
	library.set_item_mesh_transform(id, pose)
	var shadow := source.cast_shadow as RenderingServer.ShadowCastingSetting
	library.set_item_mesh_cast_shadow(id, shadow)
	var shapes := []
	for node in source.find_children("*", "", true, false):
		var transform := pose * Boxes.relative(source, node)
		var collider := node as CollisionShape3D
		if collider != null and collider.shape != null and not collider.disabled:
			shapes.append_array([collider.shape, transform])
		elif node is NavigationRegion3D:
			library.set_item_navigation_mesh(id, (node as NavigationRegion3D).navigation_mesh)
			library.set_item_navigation_mesh_transform(id, transform)
		elif Meshes.has_mesh(node):
			request.warn("An item has one mesh, so those below %s are left out." % source.name)
	var faces := pose * source.mesh.get_faces() if shapes.is_empty() else PackedVector3Array()
	if request.text("collision") != "none" and not faces.is_empty():
		var fitted := Shapes3D.fit(request.text("collision"), faces)
		shapes = [fitted.shape, fitted.transform]
	library.set_item_shapes(id, shapes)
