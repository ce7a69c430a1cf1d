@tool
extends RefCounted
## Compares a packed scene with the nodes that Godot has just built from it. Nobody has edited those
## yet, so whatever they lack is lost.

const Connections := preload("../../shared/nodes/connections.gd")
const _Loss := preload("loss.gd")
const Persistence := preload("../nodes/persistence.gd")
const _Reply := preload("../../core/reply.gd")
const TextFollower := preload("../../core/paths/text_follower.gd")
const _ValueCheck := preload("value_check.gd")

var found: Array[_Loss] = []

var _scene: PackedScene
var _state: SceneState
var _root: Node
var _check: _ValueCheck
## A path in the packed scene → its node, where that is elsewhere; or null, where it is gone.
var _misplaced: Dictionary[String, Node] = {}
## The nodes, packed again. That is slow, and needed only to find what Godot has moved.
var _repacked: PackedScene
var _ids: PackedInt32Array
var _repacked_ids: PackedInt32Array


static func path_at(state: SceneState, index: int) -> String:
	return String(state.get_node_path(index)).trim_prefix("./")


static func values_at(state: SceneState, index: int) -> Dictionary:
	var values := {}
	for at in state.get_node_property_count(index):
		var name: String = state.get_node_property_name(index, at)
		values[name] = state.get_node_property_value(index, at)
	return values


static func label_of(path: String) -> String:
	return "the root" if path == "." else path


## For a connection that the source no longer has, or has for a signal that it lacks.
static func connection_loss(
	root: Node, source: Node, signal_name: String, receiver: Node, method: String
) -> _Loss:
	var is_made_good := func(from: Node, to: Node) -> bool:
		var connection := Connections.find(Signal(from, signal_name), to, method)
		return from.has_signal(signal_name) and not connection.is_empty()
	var cause := "no such method" if source.has_signal(signal_name) else "no such signal"
	var text := _describe(root.get_path_to(source), signal_name, root.get_path_to(receiver), method)
	var loss := _Loss.new("%s (%s)" % [text, cause], [source, receiver], is_made_good)
	loss.member = signal_name
	loss.method = method
	return loss


static func _describe(from: NodePath, signal_name: String, to: NodePath, method: String) -> String:
	var ends := [label_of(str(from).trim_prefix("./")), label_of(str(to).trim_prefix("./"))]
	return "the connection from %s of %s to %s() of %s" % [signal_name, ends[0], method, ends[1]]


func _init(scene: PackedScene, root: Node, check: _ValueCheck) -> void:
	_scene = scene
	_state = scene.get_state()
	_root = root
	_check = check
	for index in _state.get_node_count():
		_compare_node(index)
	for index in _state.get_connection_count():
		_compare_connection(index)
	for path: NodePath in scene._bundled.editable_instances:
		var node := node_at(str(path))
		if node != null and not root.is_editable_instance(node):
			var is_on := func(top: Node, it: Node) -> bool: return top.is_editable_instance(it)
			found.append(_Loss.new("editable_children of %s" % path, [root, node], is_on))


## The node that has this path in the packed scene; null if it is gone.
func node_at(path: String) -> Node:
	var above := path
	while not _misplaced.is_empty() and above != ".":
		if _misplaced.has(above):
			var top := _misplaced[above]
			return null if top == null else top.get_node_or_null("." + path.trim_prefix(above))
		above = TextFollower.parent_path(above)
	return _root.get_node_or_null(path)


func _compare_node(index: int) -> void:
	var path := path_at(_state, index)
	var node := node_at(path)
	if node == null:
		node = _find_misplaced(index, path)
	var values := values_at(_state, index)
	if node == null:
		var names := ", ".join(values.keys() + Array(_state.get_node_groups(index)))
		var text := "the node %s" % path if _is_own(index) else "%s of %s" % [names, path]
		if _is_own(index) or names:
			found.append(_Loss.new(text + " (not in the scene that it came from)", [_root]))
		return
	var unknown := node as MissingNode
	if unknown != null and unknown.original_class.is_empty():
		var text := "the instance %s (%s did not load)" % [path, unknown.original_scene]
		found.append(_Loss.new(text, [node]))
	elif node != _root and (node.owner != _root or node.get_parent().owner not in [_root, null]):
		_check_saved(node, ("the node %s" if _is_own(index) else "the changes to %s") % path)
	found.append_array(_check.losses(node, values, label_of(path)))


func _is_own(index: int) -> bool:
	var is_instance := _state.is_node_instance_placeholder(index)
	return is_instance or _state.get_node_type(index) or _state.get_node_instance(index) != null


func _check_saved(node: Node, what: String) -> void:
	var is_saved := func(top: Node, inner: Node) -> bool:
		return Persistence.check_node(top, inner, _Reply.new())
	if not is_saved.call(_root, node):
		var text := what + " (in an instance without editable_children)"
		found.append(_Loss.new(text, [_root, node], is_saved))


# Godot follows a node of another scene by its id, if it has one. A node of this scene whose parent
# is gone is put under the root, with the parent's path in its name.
func _find_misplaced(index: int, path: String) -> Node:
	var parent := TextFollower.parent_path(path)
	var stray_name := "%s#%s" % [parent.replace("/", "@"), path.get_file()]
	var node := _root.get_node_or_null(stray_name.validate_node_name())
	if node != null:
		var stray_path := _root.get_path_to(node)
		var is_moved := func(top: Node, it: Node) -> bool: return top.get_path_to(it) != stray_path
		var text := "the place of %s (its parent is gone, so it is %s now)" % [path, stray_path]
		found.append(_Loss.new(text, [_root, node], is_moved))
	else:
		node = _find_by_id(index, path)
	_misplaced[path] = node
	return node


# The instances of one scene have the same ids inside, so the path that is most alike wins.
func _find_by_id(index: int, path: String) -> Node:
	var state := _repacked_state()
	var best := ""
	var at := _repacked_ids.find(_ids[index]) if index < _ids.size() and _ids[index] != 0 else -1
	while at >= 0:
		var other := path_at(state, at)
		if best.is_empty() or other.similarity(path) > best.similarity(path):
			best = other
		at = _repacked_ids.find(_ids[index], at + 1)
	return _root.get_node_or_null(best)


func _repacked_state() -> SceneState:
	if _repacked == null:
		_repacked = PackedScene.new()
		_repacked.pack(_root)
		_ids = _scene._bundled.node_ids
		_repacked_ids = _repacked._bundled.node_ids
	return _repacked.get_state()


func _compare_connection(index: int) -> void:
	var from := _state.get_connection_source(index)
	var to := _state.get_connection_target(index)
	var source := node_at(str(from).trim_prefix("./"))
	var receiver := node_at(str(to).trim_prefix("./"))
	var name := _state.get_connection_signal(index)
	var method := _state.get_connection_method(index)
	if source == null or receiver == null:
		# Godot may have followed an id to where that node is now.
		if _count(_repacked_state(), name, method) < _count(_state, name, method):
			var text := _describe(from, name, to, method) + " (no such node)"
			found.append(_Loss.new(text, [_root]))
	elif Connections.find(Signal(source, name), receiver, method).is_empty():
		found.append(connection_loss(_root, source, name, receiver, method))
	elif source != _root and source.owner != _root:
		_check_saved(source, _describe(from, name, to, method))


static func _count(state: SceneState, signal_name: StringName, method: StringName) -> int:
	var count := 0
	for index in state.get_connection_count():
		var has_name := state.get_connection_signal(index) == signal_name
		count += int(has_name and state.get_connection_method(index) == method)
	return count
