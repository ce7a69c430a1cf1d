@tool
extends "../../scene_edit.gd"
## Answers godot_scatter_nodes: adds instances of a scene, or MultiMeshes that draw it. The "model"
## is one instance outside the tree, made only to be looked at.

const Boxes := preload("../../../shared/boxes.gd")
const Limits := preload("../../../generated/limits.gd")
const MultiMeshes := preload("multimeshes.gd")
const NodeEdits := preload("../../../editor/undo/node_edits.gd")
const NodeFactory := preload("../../../editor/nodes/node_factory.gd")
const NodeLookup := preload("../../../core/node_lookup.gd")
const _Placement := preload("placement.gd")
const _ScatterNodes := preload("../../../generated/tools/scatter_nodes.gd")

const LISTED_NODES := 8

var _scene: PackedScene
var _parent: Node
var _args: _ScatterNodes._Args
var _placement: _Placement
var _added: Array[Node] = []
var _last_number := 0


func answer(args: _ScatterNodes._Args) -> _ScatterNodes._Result:
	_args = args
	_parent = _editable(args.parent_path, ["Node"], "parent_path")
	if _parent != null:
		_scene = NodeFactory.load_scene(args.scene_path, _request.root, _request)
	var model := null if _scene == null else NodeFactory.instance(_scene, _request) as Node
	if model == null:
		return null
	var places := _local_places(model)
	var name := _args.name if _args.has_name else String(model.name)
	if not _request.failed and _args.multimesh:
		for part in MultiMeshes.parts(model):
			_add(MultiMeshes.pack(model, part, places), name)
	elif not _request.failed:
		for place in places:
			var node := NodeFactory.instance(_scene, _request)
			if node is Node3D:
				(node as Node3D).transform = place
			else:
				(node as Node2D).transform = Boxes.transform_2d(place)
			_add(node, name)
		# A RESET in the scene would put every instance back alike, so one of them tells.
		_request.write_guard.begin(_added[-1])
		_request.write_guard.finish(["position", "rotation", "quaternion", "scale"], _request)
	model.free()
	var rows: Array[_ScatterNodes._Node] = []
	for node: Node in _added.slice(0, LISTED_NODES):
		var path := NodeLookup.path_of(_request.root, node)
		rows.append(_ScatterNodes._Node.new(path, node.get_class()))
	_request.say("Scattered %d of %s." % [places.size(), name])
	var result := _ScatterNodes._Result.new(places.size(), rows, rows.size() < _added.size())
	if not _request.failed and _request.wants_result:
		_placement.report(result)
	return result


# The instances' transforms in the parent's space. The rotation and scale of the scene's own root
# are kept.
func _local_places(model: Node) -> Array[Transform3D]:
	var obstacle := _obstacle(model)
	if obstacle:
		_refuse("%s cannot be scattered. %s" % [_scene.resource_path, obstacle])
		return []
	var most := Limits.MULTIMESH_INSTANCES
	if not _args.multimesh:
		var size := NodeEdits.branch(model).size()
		most = mini(Limits.SCATTERED_INSTANCES, floori(float(Limits.SCATTERED_NODES) / size))
	_placement = _Placement.new(_args, _request, model is Node3D, most)
	var places := _placement.transforms()
	var to_parent := Boxes.global(_parent).affine_inverse()
	var own := Transform3D(Boxes.local(model).basis)
	for index in places.size():
		places[index] = to_parent * places[index] * own
	return places


func _obstacle(model: Node) -> String:
	if model is not Node2D and model is not Node3D:
		return "Its root is a %s. Scatter a Node2D or a Node3D." % model.get_class()
	if _parent.is_class("CanvasItem" if model is Node3D else "Node3D"):
		return "One of it and the parent is 2D, the other 3D. Give another parent_path."
	if Boxes.global(_parent).basis.determinant() == 0:
		return "The parent has a scale of zero. Change that, or give another parent_path."
	if _args.multimesh and MultiMeshes.parts(model).is_empty():
		return "It has no visible mesh or sprite for a MultiMesh. Leave out multimesh."
	return ""


# Numbered here, because Godot's search for a free name starts over for every node.
func _add(node: Node, name: String) -> void:
	_last_number += 1
	while _parent.has_node(name + str(_last_number)):
		_last_number += 1
	node.name = name + str(_last_number)
	var added := NodeEdits.add(_journal, _request.root, _parent, node)
	var place := ["transform"] if node is Node3D else ["position", "rotation", "scale", "skew"]
	NodeEdits.note_state(_journal, added, node, [] if _args.multimesh else place)
	_added.append(node)
