@tool
extends RefCounted
## Knows the nodes that set properties of nodes elsewhere in the scene: animation mixers and remote
## transforms. It follows the tree, since searching a large scene takes longer than a write does.

const _DriverList := preload("driver_list.gd")
const NodeEdits := preload("../undo/node_edits.gd")

## Grows whenever one of them enters the tree.
var version := 0
## False as long as no scene has had one.
var has_mixers := false
var has_remotes := false

## In the order of their entering.
var _ids: Dictionary[int, bool] = {}
var _is_started := false
var _is_of_copy := false


## For a scene that is in no tab, and so in no tree.
static func of_copy(root: Node) -> _DriverList:
	var list := _DriverList.new()
	list._is_started = true
	list._is_of_copy = true
	for node in NodeEdits.branch(root):
		list._on_node_added(node)
	return list


## Nothing is watched until the first edit.
func start() -> void:
	if _is_started:
		return
	_is_started = true
	EditorInterface.get_base_control().get_tree().node_added.connect(_on_node_added)
	var root := EditorInterface.get_edited_scene_root()
	if root != null:
		for node in NodeEdits.branch(root):
			_on_node_added(node)


## Those that are in the scene of [param root] now. With the [member version] of an earlier look,
## most of those that were there then are left out.
func nodes(root: Node, since := 0) -> Array[Node]:
	var found: Array[Node] = []
	for id: int in _ids.keys().slice(maxi(_ids.size() - (version - since), 0)):
		var node := instance_from_id(id) as Node
		if node == null or not (_is_of_copy or node.is_inside_tree()):
			_ids.erase(id)
		elif node == root or root.is_ancestor_of(node):
			found.append(node)
	return found


func _on_node_added(node: Node) -> void:
	if node is AnimationMixer or node is RemoteTransform2D or node is RemoteTransform3D:
		_ids.erase(node.get_instance_id())
		_ids[node.get_instance_id()] = true
		version += 1
		has_mixers = has_mixers or node is AnimationMixer
		has_remotes = has_remotes or node is not AnimationMixer
