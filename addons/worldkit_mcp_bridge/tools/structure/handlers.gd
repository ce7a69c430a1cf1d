@tool
extends RefCounted
## Moving, deleting and connecting nodes.

const Codes := preload("../../generated/codes.gd")
const Connections := preload("../../shared/nodes/connections.gd")
const NodeEdits := preload("../../editor/undo/node_edits.gd")
const NodeLookup := preload("../../core/node_lookup.gd")
const _NodeOrigins := preload("../../editor/nodes/node_origins.gd")
const Persistence := preload("../../editor/nodes/persistence.gd")
const _Placement := preload("placement.gd")
const _Refactoring := preload("../../editor/refactoring/refactoring.gd")
const _Request := preload("../request.gd")
const Signatures := preload("signatures.gd")
const TextFiles := preload("../../editor/files/text_files.gd")
const _TraitWriter := preload("../../editor/nodes/trait_writer.gd")


static func godot_move_node(request: _Request) -> void:
	var root := request.root
	var node := _find(request, "node_path")
	if node == null:
		return
	var old_parent := node.get_parent()
	var parent := _find(request, "parent_path") if request.args.has("parent_path") else old_parent
	var name: String = request.args.get("name", node.name)
	if parent == null or not _check_move(request, node, parent, name):
		return
	var index := _index(request, node, parent, name)
	if request.failed:
		return
	var data := {"previous_path": request.text("node_path")}
	var label := String(node.name) if node == root else request.text("node_path")
	var message := "%s is there already." % label
	if parent != old_parent or name != node.name:
		data.merge(_relocate(request, node, parent, name, index))
		message = "Renamed %s to %s." % [label, node.name]
		if parent != old_parent:
			message = "Moved %s to %s." % [label, NodeLookup.path_of(root, node)]
	elif index != node.get_index():
		NodeEdits.move(request.journal, root, node, parent, name, index)
		message = "Moved %s to index %d." % [label, index]
	data.path = NodeLookup.path_of(root, node)
	data.name = String(node.name)
	data.index = 0 if node == root else node.get_index()
	request.succeed(message, data)


static func godot_delete_node(request: _Request) -> void:
	var node := _find(request, "node_path")
	if node == request.root:
		var text := "The root cannot be deleted. Delete its children, or create another scene."
		request.fail(Codes.INVALID_ARGUMENT, text)
	elif node != null and Persistence.check_place(request.root, node, _origins(request), request):
		var data := _refactoring(request).delete(request, node)
		data.path = request.text("node_path")
		request.succeed("Deleted %s." % data.path, data)


static func godot_connect_signal(request: _Request) -> void:
	var source := _find(request, "node_path")
	var receiver := null if source == null else _find(request, "receiver_path") as Node
	if receiver == null:
		return
	var info := _signal(request, source)
	if request.failed:
		return
	var emitted := Signal(source, request.text("signal"))
	var old := Connections.find(emitted, receiver, request.text("method"))
	var label := "%s.%s and %s.%s" % [source.name, info.name, receiver.name, request.text("method")]
	var is_changed := true
	if request.flag("remove"):
		_disconnect(request, old, label)
	elif Persistence.check_exists(request.root, receiver, request):
		var arguments: Array = info.args
		var connection := _connection(request, emitted, arguments, receiver)
		is_changed = not request.failed and not _is_alike(old, connection)
		if is_changed and Persistence.check_node(request.root, source, request):
			if old.is_empty() or _disconnect(request, old, label):
				Connections.add(request.journal, connection)
	if is_changed:
		request.journal.touch(source)
	var message := "Disconnected %s." if request.flag("remove") else "Connected %s."
	var data := {"connected": not request.flag("remove"), "changed": is_changed}
	request.succeed((message if is_changed else "%s are connected already.") % label, data)


# These tools change no path that a node holds, so a batch need not read the node again.
static func _find(request: _Request, argument: String) -> Node:
	return NodeLookup.find(request.root, request.text(argument), request)


static func _origins(request: _Request) -> _NodeOrigins:
	return request.scratch.helper(_NodeOrigins, [request.root])


static func _refactoring(request: _Request) -> _Refactoring:
	return request.scratch.helper(_Refactoring, [request])


static func _check_move(request: _Request, node: Node, parent: Node, name: String) -> bool:
	var root := request.root
	if not (request.args.has("name") or request.args.has("parent_path") or "index" in request.args):
		request.fail(Codes.INVALID_ARGUMENT, "Give a name, a parent_path or an index.")
	elif node == root:
		if request.args.has("parent_path") or request.integer("index") != 0:
			request.fail(Codes.INVALID_ARGUMENT, "The root can only be renamed. Give just a name.")
	elif node == parent or node.is_ancestor_of(parent):
		var text := "%s cannot be put inside itself. Choose a parent outside its branch."
		request.fail(Codes.INVALID_ARGUMENT, text % request.text("node_path"))
	elif Persistence.check_place(root, node, _origins(request), request):
		if Persistence.check_node(root, parent, request) and node.unique_name_in_owner:
			_TraitWriter.check_unique(root, node, name, request)
	return not request.failed


static func _index(request: _Request, node: Node, parent: Node, name: String) -> int:
	if node == request.root:
		return node.get_index()
	var stays := parent == node.get_parent()
	var last := parent.get_child_count() - int(stays)
	var index := request.integer("index", node.get_index() if stays else last)
	var first := Persistence.first_index(request.root, parent, _origins(request))
	# Some clients send 0 for an index that they mean to leave out.
	if index == 0 and not stays:
		if first < last:
			request.warn("index 0 put the node first among its new siblings. Send -1 for last.")
		return first
	if index == 0 and name != node.name:
		if node.get_index() > first:
			request.warn("A rename ignores index 0. Send that alone to put the node first.")
		return node.get_index()
	if index < 0:
		index += last + 1
	if index < 0 or index > last:
		var text := "index must be from 0 to %d, or count back from -1 for the last place."
		request.fail(Codes.INVALID_ARGUMENT, text % last)
	elif index < first:
		var text := "The children that %s brings always load first. Give an index from %d on."
		request.fail(Codes.WOULD_NOT_PERSIST, text % [parent.scene_file_path, first])
	return index


static func _relocate(
	request: _Request, node: Node, parent: Node, name: String, index: int
) -> Dictionary:
	var was_unique := node.unique_name_in_owner
	var refactoring := _refactoring(request)
	var placement: _Placement = null
	if parent != node.get_parent():
		placement = _Placement.new(request.journal, node)
	var data := refactoring.move(request, node, parent, name, index)
	if placement != null:
		placement.settle(not request.flag("keep_local_transform"), request)
	if node.name != name:
		request.warn('The name "%s" was taken, so the node is "%s".' % [name, node.name])
		if was_unique:
			_TraitWriter.check_unique(request.root, node, node.name, request)
	return data


static func _signal(request: _Request, source: Node) -> Dictionary:
	if not source.has_signal(request.text("signal")):
		TextFiles.refresh_clean_buffers()
	return Signatures.signal_of(source, request.text("signal"), request)


static func _connection(
	request: _Request, emitted: Signal, arguments: Array, receiver: Node
) -> Dictionary:
	var name := request.text("method")
	var unbinds := request.integer("unbinds")
	if unbinds > arguments.size():
		var text := "%s sends %d argument(s), so unbinds can be no more than that."
		request.fail(Codes.INVALID_ARGUMENT, text % [emitted.get_name(), arguments.size()])
		return {}
	var sent := arguments.slice(0, arguments.size() - unbinds)
	if not receiver.has_method(name):
		TextFiles.refresh_clean_buffers()
	var method := Signatures.method_of(receiver, name, sent, request)
	if request.failed:
		return {}
	var binds := Signatures.fit(method, sent, request.list("binds"), request)
	var flags := CONNECT_PERSIST as int
	flags |= CONNECT_DEFERRED if request.flag("deferred") else 0
	flags |= CONNECT_ONE_SHOT if request.flag("one_shot") else 0
	var callable := Connections.to(receiver, name, binds, unbinds)
	return {"signal": emitted, "callable": callable, "flags": flags}


# Callables count as equal whatever they bind.
static func _is_alike(old: Dictionary, connection: Dictionary) -> bool:
	if old.is_empty() or old.flags & ~Connections.INHERITED != connection.flags:
		return false
	var before: Callable = old.callable
	var after: Callable = connection.callable
	var drops_as_many := before.get_unbound_arguments_count() == after.get_unbound_arguments_count()
	return drops_as_many and before.get_bound_arguments() == after.get_bound_arguments()


static func _disconnect(request: _Request, connection: Dictionary, label: String) -> bool:
	if connection.is_empty():
		var text := "%s are not connected. godot_get_node lists a node's connections."
		request.fail(Codes.INVALID_ARGUMENT, text % label)
	elif connection.flags & Connections.INHERITED:
		var text := "%s are connected by an instanced or inherited scene. Change it in that scene."
		request.fail(Codes.WOULD_NOT_PERSIST, text % label)
	elif not connection.flags & CONNECT_PERSIST:
		var text := "%s are connected by a script, not by the scene. Change that script."
		request.fail(Codes.WOULD_NOT_PERSIST, text % label)
	else:
		Connections.remove(request.journal, connection)
	return not request.failed
