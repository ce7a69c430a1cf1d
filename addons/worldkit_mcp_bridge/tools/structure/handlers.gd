@tool
extends RefCounted
## Moving, deleting and connecting nodes.

const _ClassChange := preload("class_change.gd")
const Codes := preload("../../generated/codes.gd")
const Connections := preload("../../shared/nodes/connections.gd")
const _ConnectSignal := preload("../../generated/tools/connect_signal.gd")
const _DeleteNode := preload("../../generated/tools/delete_node.gd")
const _Drop := preload("../drop.gd")
const _FileIndex := preload("../../editor/files/file_index.gd")
const Limits := preload("../../generated/limits.gd")
const _LossWatch := preload("../../editor/losses/loss_watch.gd")
const _MoveNode := preload("../../generated/tools/move_node.gd")
const NodeEdits := preload("../../editor/undo/node_edits.gd")
const NodeLookup := preload("../../core/node_lookup.gd")
const _NodeOrigins := preload("../../editor/nodes/node_origins.gd")
const _OpenScenes := preload("../../editor/scenes/open_scenes.gd")
const Persistence := preload("../../editor/nodes/persistence.gd")
const _Placement := preload("placement.gd")
const _Refactoring := preload("../../editor/refactoring/refactoring.gd")
const _Request := preload("../request.gd")
const _Services := preload("../../editor/services.gd")
const Signatures := preload("signatures.gd")
const TextFiles := preload("../../editor/files/text_files.gd")
const _TraitWriter := preload("../../editor/nodes/trait_writer.gd")
const Wording := preload("../../core/wording.gd")

var _files: _FileIndex
var _losses: _LossWatch
var _scenes: _OpenScenes


func _init(services: _Services) -> void:
	_files = services.files
	_losses = services.scenes.losses
	_scenes = services.scenes


func godot_move_node(args: _MoveNode._Args, request: _Request) -> _MoveNode._Result:
	var node := _find(request, args.node_path)
	if node == null:
		return null
	if not args.has_drop_onto:
		return _retype(args, request, node) if args.has_type else _move(args, request, node)
	# The paths that were given are those from before the move.
	var drop := _Drop.new(request)
	if not drop.find_ground(args.drop_onto, node):
		return null
	var result := _MoveNode._Result.new(args.node_path, args.node_path, node.name, node.get_index())
	if args.has_name or args.has_parent_path or args.has_type or args.index != 0:
		result = _retype(args, request, node) if args.has_type else _move(args, request, node)
	if not request.failed:
		result.landed = drop.land(_find(request, result.path))
	return result


func godot_delete_node(args: _DeleteNode._Args, request: _Request) -> _DeleteNode._Result:
	var node := _find(request, args.node_path)
	if node == request.root:
		var text := "The root cannot be deleted. Delete its children, or create another scene."
		request.fail(Codes.INVALID_ARGUMENT, text)
	elif node != null:
		Persistence.check_place(request.root, node, _origins(request), request)
	if request.failed:
		return null
	var found := _refactoring(request).delete(node, request)
	request.say("Deleted %s." % args.node_path)
	return _DeleteNode._Result.new(args.node_path, found.rows, found.places.size())


func godot_connect_signal(args: _ConnectSignal._Args, request: _Request) -> _ConnectSignal._Result:
	var source := _find(request, args.node_path)
	var receiver := null if source == null else _find(request, args.receiver_path) as Node
	if receiver == null:
		return null
	if not source.has_signal(args.signal_):
		TextFiles.refresh_clean_buffers()
	var label := "%s.%s and %s.%s" % [source.name, args.signal_, receiver.name, args.method]
	if args.remove and _remove_broken(args, request, source, receiver):
		request.say("Disconnected %s." % label)
		return _ConnectSignal._Result.new(false, true)
	var sent := Signatures.arguments_of(source, args.signal_, request)
	if request.failed:
		return null
	var emitted := Signal(source, args.signal_)
	var old := Connections.find(emitted, receiver, args.method)
	var is_changed := true
	if args.remove:
		_disconnect(request, old, label)
	elif Persistence.check_exists(request.root, receiver, request):
		var connection := _connection(args, request, emitted, sent, receiver)
		is_changed = not request.failed and not Connections.is_alike(old, connection)
		if is_changed and Persistence.check_node(request.root, source, request):
			if old.is_empty() or _disconnect(request, old, label):
				Connections.add(request.journal, connection)
	if is_changed:
		request.journal.touch(source)
	var message := "Disconnected %s." if args.remove else "Connected %s."
	request.say((message if is_changed else "%s are connected already.") % label)
	return _ConnectSignal._Result.new(not args.remove, is_changed)


func _retype(args: _MoveNode._Args, request: _Request, node: Node) -> _MoveNode._Result:
	var change := _ClassChange.new(request, _scenes, _files, node)
	if not change.check(_origins(request)):
		return null
	var label := String(node.name) if node == request.root else args.node_path
	var successor := change.run(args.type, _refactoring(request))
	if successor == null:
		return null
	var steps := request.journal.size()
	var result := _move(args, request, successor)
	if request.failed:
		return null
	var said := "%s is a %s already." if successor == node else "Changed %s to %s."
	said %= [label, args.type]
	if change.layers:
		var paths: Array[String] = []
		for layer in change.layers:
			paths.append(NodeLookup.path_of(request.root, layer))
		result.layers = paths
		if change.layers[0] != successor:
			said = "Split %s into %d TileMapLayer(s). It stays as their parent, a Node2D."
			said %= [label, paths.size()]
	request.say(said + (" " + request.message if request.journal.size() > steps else ""))
	result.type = successor.get_class()
	var listed := change.dropped.slice(0, Limits.LISTED_REFERENCES)
	result.dropped = Array(Array(listed), TYPE_STRING, &"", null)
	result.dropped_count = change.dropped.size()
	if change.dropped:
		var text := "%s has no place for %s. godot_check finds code that relied on the old class."
		request.warn(text % [args.type, Wording.listed(change.dropped)])
	return result


func _move(args: _MoveNode._Args, request: _Request, node: Node) -> _MoveNode._Result:
	var root := request.root
	var old_parent := node.get_parent()
	var parent := _find(request, args.parent_path) if args.has_parent_path else old_parent
	var name := args.name if args.has_name else String(node.name)
	if parent == null or not _check_move(args, request, node, parent, name):
		return null
	var index := _index(args, request, node, parent)
	if request.failed:
		return null
	var label := String(node.name) if node == root else args.node_path
	var was_unique := node.unique_name_in_owner
	var refactoring: _Refactoring = null
	request.say("%s is there already." % label)
	if parent != old_parent or name != node.name:
		refactoring = _refactoring(request)
		_losses.note_client_move(root)
		var placement := _Placement.new(request, node) if parent != old_parent else null
		var scenes := _scenes if args.update_other_scenes else null
		refactoring.move(node, parent, name, index, request, scenes)
		if placement == null:
			request.say("Renamed %s to %s." % [label, node.name])
		else:
			placement.finish(not args.keep_local_transform)
			request.say("Moved %s to %s." % [label, NodeLookup.path_of(root, node)])
	elif index != node.get_index():
		NodeEdits.move(request.journal, root, node, parent, name, index)
		request.say("Moved %s to index %d." % [label, index])
	if node.name != name:
		request.warn('The name "%s" was taken, so the node is "%s".' % [name, node.name])
		if was_unique:
			_TraitWriter.check_unique(root, node, node.name, request)
	var path := NodeLookup.path_of(root, node)
	index = 0 if node == root else node.get_index()
	var result := _MoveNode._Result.new(path, args.node_path, node.name, index)
	if refactoring != null:
		result.updated = refactoring.updated.rows
		result.updated_count = refactoring.updated.places.size()
		result.not_updated = refactoring.not_updated.rows
		result.not_updated_count = refactoring.not_updated.places.size()
	return result


# False if the scene has no such connection that a save would drop.
func _remove_broken(
	args: _ConnectSignal._Args, request: _Request, source: Node, receiver: Node
) -> bool:
	for loss in _losses.broken_connections(request.root, source):
		if [loss.member, loss.holder(1), loss.method] == [args.signal_, receiver, args.method]:
			if loss.connection.is_empty():
				request.journal.apply(loss.count_edit.bind(1), loss.count_edit.bind(-1))
				request.journal.notes.gap = "It removed a connection whose signal no longer exists."
			else:
				Connections.remove(request.journal, loss.connection)
			request.journal.touch(source)
			return true
	return false


func _refactoring(request: _Request) -> _Refactoring:
	return _Refactoring.of(request.root, _files, request.journal, request.scratch)


# Unlike request.node_at(), this does not make a batch search the node for paths again: these tools
# change no path that it holds.
static func _find(request: _Request, path: String) -> Node:
	return NodeLookup.find(request.root, path, request)


static func _origins(request: _Request) -> _NodeOrigins:
	return request.scratch.helper(_NodeOrigins, [request.root])


static func _check_move(
	args: _MoveNode._Args, request: _Request, node: Node, parent: Node, name: String
) -> bool:
	var root := request.root
	if not (args.has_name or args.has_parent_path or args.has_index or args.has_type):
		request.fail(
			Codes.INVALID_ARGUMENT, "Give a name, a parent_path, an index, a type or drop_onto."
		)
	elif node == root:
		if args.has_parent_path or args.index != 0:
			request.fail(Codes.INVALID_ARGUMENT, "The root can only be renamed. Give just a name.")
	elif node == parent or node.is_ancestor_of(parent):
		var text := "%s cannot be put inside itself. Choose a parent outside its branch."
		request.fail(Codes.INVALID_ARGUMENT, text % args.node_path)
	elif Persistence.check_place(root, node, _origins(request), request):
		if Persistence.check_node(root, parent, request) and node.unique_name_in_owner:
			_TraitWriter.check_unique(root, node, name, request)
	return not request.failed


static func _index(args: _MoveNode._Args, request: _Request, node: Node, parent: Node) -> int:
	if node == request.root:
		return node.get_index()
	var stays := parent == node.get_parent()
	var last := parent.get_child_count() - int(stays)
	var index := args.index if args.has_index else (node.get_index() if stays else last)
	var first := Persistence.first_index(request.root, parent, _origins(request))
	# Some clients send 0 for an index that they mean to leave out.
	if index == 0 and not stays:
		if first < last:
			request.warn("index 0 put the node first among its new siblings. Send -1 for last.")
		return first
	if index == 0 and (args.has_type or (args.has_name and args.name != node.name)):
		if node.get_index() > first:
			var change := "change of type" if args.has_type else "rename"
			request.warn("A %s ignores index 0. Send that alone to put the node first." % change)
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


static func _connection(
	args: _ConnectSignal._Args, request: _Request, emitted: Signal, arguments: Array, receiver: Node
) -> Dictionary:
	if args.unbinds > arguments.size():
		var text := "%s sends %d argument(s), so unbinds can be no more than that."
		request.fail(Codes.INVALID_ARGUMENT, text % [emitted.get_name(), arguments.size()])
		return {}
	var sent := arguments.slice(0, arguments.size() - args.unbinds)
	if not receiver.has_method(args.method):
		TextFiles.refresh_clean_buffers()
	var method := Signatures.method_of(receiver, args.method, sent, request)
	if request.failed:
		return {}
	var binds := Signatures.fit(method, sent, args.binds, request)
	var flags := CONNECT_PERSIST as int
	flags |= CONNECT_DEFERRED if args.deferred else 0
	flags |= CONNECT_ONE_SHOT if args.one_shot else 0
	var callable := Connections.to(receiver, args.method, binds, args.unbinds)
	return {"signal": emitted, "callable": callable, "flags": flags}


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
