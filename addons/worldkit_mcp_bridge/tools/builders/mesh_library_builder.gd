@tool
extends "builder.gd"
## Answers godot_build_mesh_library.

const _BuildMeshLibrary := preload("../../generated/tools/build_mesh_library.gd")
const Meshes := preload("../../shared/space/meshes.gd")
const NodeFactory := preload("../../editor/nodes/node_factory.gd")
const _Page := preload("../../core/page.gd")
const _Shapes := preload("shapes.gd")

const _Collision := _BuildMeshLibrary._Collision
const ITEMS_BYTES := 6000


func answer(args: _BuildMeshLibrary._Args) -> _BuildMeshLibrary._Result:
	var map := _editable(args.node_path, ["GridMap"]) as GridMap
	if map == null:
		return null
	var scene := NodeFactory.load_scene(args.scene_path, _request.root, _request)
	var model := null if scene == null else NodeFactory.instance(scene, _request) as Node
	if model == null:
		return null
	var old := MeshLibrary.new() if map.mesh_library == null else map.mesh_library
	var library := _build(model, old, args.collision)
	model.free()
	var ids := library.get_item_list()
	for id in old.get_item_list():
		if not ids.has(id) and not map.get_used_cells_by_item(id).is_empty():
			_request.warn("Cells use %s, which the new library lacks." % old.get_item_name(id))
	_set_resource(map, {"mesh_library": library}, args.save_path)
	var result := _BuildMeshLibrary._Result.new(args.node_path, ids.size(), [])
	var page := _Page.new(ids.size(), ITEMS_BYTES).into(result.items)
	for id in ids:
		page.add(_BuildMeshLibrary._Item.new(id, library.get_item_name(id)))
	_request.say("Built a MeshLibrary of %d item(s) for %s." % [ids.size(), map.name])
	return result


func _build(model: Node, old: MeshLibrary, fallback: _Collision) -> MeshLibrary:
	var library := MeshLibrary.new()
	# A mesh below another is a part of that one, not an item.
	var sources := _in_tree_order(model, Meshes.has_mesh).filter(Meshes.has_mesh)
	if sources.is_empty():
		_refuse("That scene has no mesh. Add a MeshInstance3D.")
	elif sources.size() > Limits.LIBRARY_ITEMS:
		var text := "That scene has %d meshes, and the limit is %d. Split it."
		_request.fail(Codes.TOO_LARGE, text % [sources.size(), Limits.LIBRARY_ITEMS])
	for source: MeshInstance3D in sources:
		if library.find_item_by_name(source.name) != -1:
			var text := "Two meshes of that scene are named %s. Rename one."
			_refuse(text % Wording.quoted(source.name))
		if _request.failed:
			break
		var id := old.find_item_by_name(source.name)
		if id == -1:
			id = maxi(old.get_last_unused_item_id(), library.get_last_unused_item_id())
		_add_item(library, id, source, fallback)
	return library


# A mesh's rotation and scale are kept. Its position only spreads the meshes out in their scene.
# `fallback` is the shape for a mesh that has none of its own.
func _add_item(library: MeshLibrary, id: int, source: MeshInstance3D, fallback: _Collision) -> void:
	var pose := Transform3D(source.basis)
	library.create_item(id)
	library.set_item_name(id, source.name)
	library.set_item_mesh(id, Meshes.with_materials(source))
	library.set_item_mesh_transform(id, pose)
	library.set("item/%d/mesh_cast_shadow" % id, source.cast_shadow)
	var shapes := []
	for node in _in_tree_order(source):
		var transform := pose * Boxes.relative(source, node)
		var collider := node as CollisionShape3D
		if collider != null and collider.shape != null and not collider.disabled:
			shapes.append_array([collider.shape, transform])
		elif node is NavigationRegion3D:
			library.set_item_navigation_mesh(id, (node as NavigationRegion3D).navigation_mesh)
			library.set_item_navigation_mesh_transform(id, transform)
		elif node != source and Meshes.has_mesh(node):
			_request.warn("An item has one mesh, so those below %s are left out." % source.name)
	var faces := pose * source.mesh.get_faces() if shapes.is_empty() else PackedVector3Array()
	if fallback != _Collision.NONE and not faces.is_empty():
		var kind: _Shapes._Kind = _Shapes._Kind[_Collision.find_key(fallback)]
		shapes = _Shapes.fit_3d(kind, faces).values()
	library.set_item_shapes(id, shapes)
