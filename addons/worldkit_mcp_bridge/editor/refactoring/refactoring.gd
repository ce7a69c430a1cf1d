@tool
extends RefCounted
## Moves and deletes nodes together with what refers to them. One serves all steps of a call.

const Connections := preload("../../shared/nodes/connections.gd")
const _Findings := preload("findings.gd")
const _Journal := preload("../../core/journal.gd")
const NodeEdits := preload("../undo/node_edits.gd")
const NodeLookup := preload("../../core/node_lookup.gd")
const _Obstacles := preload("obstacles.gd")
const OtherScenes := preload("other_scenes.gd")
const _Reference := preload("../node_paths/node_link.gd")
const _ReferenceIndex := preload("../node_paths/link_index.gd")
const _Request := preload("../../tools/request.gd")
const _Site := preload("../node_paths/path_use.gd")
const _ValueSite := preload("../node_paths/value_use.gd")
const Wording := preload("../../core/wording.gd")

var _root: Node
var _index: _ReferenceIndex
var _obstacles: _Obstacles
var _unread_scenes: PackedStringArray
## How far the call's lists of named and created nodes have been read.
var _named_count: int
var _created_count: int
## Where the last search for a user that objects to a new path ended.
var _objectors: Dictionary[_Site, int] = {}


func _init(request: _Request) -> void:
	_root = request.root
	_index = _ReferenceIndex.new(_root)
	_index.read(NodeEdits.branch(_root))
	_obstacles = _Obstacles.new(_root, request.editor.files)
	var others := OtherScenes.new(_root.scene_file_path, request.editor.files)
	for site in others.sites:
		_index.add(site, _root, _root)
	_unread_scenes = others.unread
	_named_count = request.scratch.named_nodes.size()
	_created_count = request.journal.created.size()
	request.scratch.closing_steps.append(_write_scripts)


## Gives the result fields `updated` and `not_updated`.
func move(request: _Request, node: Node, parent: Node, name: String, index: int) -> Dictionary:
	_catch_up(request)
	var references := _index.relying_on([node])
	var old_name := String(node.name)
	# Setters look their node up at once, so in both directions the paths change after the tree.
	var redos: Array[Callable] = []
	var undos: Array[Callable] = []
	request.journal.record(_run.bind([]), _run.bind(undos))
	NodeEdits.move(request.journal, _root, node, parent, name, index)
	request.journal.record(_run.bind(redos), _run.bind([]))
	var updated := _Findings.new(_root)
	var left := _Findings.new(_root)
	var settled := {}
	for ref in references:
		var site := ref.site
		if settled.has(site) or not ref.is_path() or ref.is_served_by(site.path):
			continue
		settled[site] = true
		var path := ref.mended_path()
		var obstacle := _obstacle(ref, path)
		if not obstacle.is_empty():
			var row := {"reason": obstacle, "new_path": path} if path else {"reason": obstacle}
			left.add(site, ref.user, row)
			continue
		updated.add(site, ref.user, {"new_path": path})
		var steps := site.rewrite(path)
		if not steps.is_empty():
			steps[0].call()
			redos.append(steps[0])
			undos.append(steps[1])
			request.journal.touch(ref.user, _Findings.property_of(site as _ValueSite, ref.user))
		site.path = path
		for user in _index.users_of(site):
			_index.refollow(user)
	undos.reverse()
	for ref in references:
		_index.refollow(ref)
	_add_unanchored(left, old_name, node.name != old_name and node.unique_name_in_owner)
	_warn(request, left, "%d reference(s) were not updated; mend them yourself: %s.")
	return updated.to_data("updated").merged(left.to_data("not_updated"))


## Gives the result field `references`.
func delete(request: _Request, node: Node) -> Dictionary:
	_catch_up(request)
	var branch := NodeEdits.branch(node)
	for inner in branch:
		_index.forget(inner)
	var found := _Findings.new(_root)
	var references := _index.relying_on(branch)
	for ref in references:
		if ref.is_path():
			found.add(ref.site, ref.user, {})
		else:
			_clear(request.journal, ref, found)
	for inner in branch:
		_disconnect(request.journal, inner, node, found)
		_add_unanchored(found, inner.name, inner.unique_name_in_owner)
	NodeEdits.remove(request.journal, _root, node)
	for ref in references:
		_index.refollow(ref)
	_warn(request, found, "%d reference(s) led to what was deleted: %s.")
	return found.to_data("references")


## Warns of the paths that called [param node] by the unique name that it has just lost.
func note_lost_unique_name(request: _Request, node: Node) -> void:
	_catch_up(request)
	for ref in _index.relying_on([node]):
		_index.refollow(ref)
	var found := _Findings.new(_root)
	for ref: _Reference in _index.missing_unique(node.name):
		found.add(ref.site, ref.user, {})
	_warn(request, found, "%d reference(s) still use the unique name; mend them yourself: %s.")


static func _run(steps: Array) -> void:
	for step: Callable in steps:
		step.call()


# Other steps of the batch may have set paths since the last move.
func _catch_up(request: _Request) -> void:
	var changed := {}
	for node: Node in request.scratch.named_nodes.slice(_named_count):
		changed[node] = true
	for top: Node in request.journal.created.slice(_created_count):
		for node in NodeEdits.branch(top):
			changed[node] = true
	_named_count = request.scratch.named_nodes.size()
	_created_count = request.journal.created.size()
	_index.read(Array(changed.keys(), TYPE_OBJECT, &"Node", null))


func _obstacle(ref: _Reference, path: String) -> String:
	var obstacle := _obstacles.of(ref)
	if not obstacle.is_empty():
		return obstacle
	if path.is_empty():
		return "Its get_parent() calls now lead out of the scene."
	var users := _index.users_of(ref.site)
	var first: int = _objectors.get(ref.site, 0)
	for offset in users.size():
		var at := (first + offset) % users.size()
		if not users[at].is_served_by(path):
			_objectors[ref.site] = at
			var other := NodeLookup.path_of(_root, users[at].user)
			return "%s uses it too, and needs another path." % other
	return ""


# Godot would save a reference to a removed node as an empty path, and log an error.
func _clear(journal: _Journal, ref: _Reference, found: _Findings) -> void:
	var site := ref.site as _ValueSite
	var row := {"path": NodeLookup.path_of(_root, site.pointed)}
	if _obstacles.of(ref).is_empty():
		var steps := site.clear()
		journal.apply(steps[0], steps[1])
		journal.touch(ref.user, _Findings.property_of(site, ref.user))
		row.cleared = true
	found.add(site, ref.user, row)


func _disconnect(journal: _Journal, receiver: Node, top: Node, found: _Findings) -> void:
	for connection in receiver.get_incoming_connections():
		var emitted: Signal = connection.signal
		var source := emitted.get_object() as Node
		if source == null or not connection.flags & CONNECT_PERSIST or not source.is_inside_tree():
			continue
		if source != top and not top.is_ancestor_of(source):
			Connections.remove(journal, connection)
			var row := {"path": NodeLookup.path_of(_root, receiver), "cleared": true}
			row.node_path = NodeLookup.path_of(_root, source)
			row.signal = String(emitted.get_name())
			found.add_row(row)


func _add_unanchored(findings: _Findings, name: String, is_unique_too: bool) -> void:
	var sites := _index.unanchored(name) + (_index.unanchored("%" + name) if is_unique_too else [])
	for site: _Site in sites:
		findings.add(site, null, {"reason": site.obstacle})


func _warn(request: _Request, findings: _Findings, text: String) -> void:
	if findings.count() > 0:
		request.warn(text % [findings.count(), findings.summary()])
	if not _unread_scenes.is_empty():
		var warning := "These scenes hold this one, but are binary and were not searched: %s."
		request.warn(warning % Wording.listed(_unread_scenes))


func _write_scripts(request: _Request) -> void:
	for script in _index.scripts:
		if not request.failed:
			_index.scripts[script].write_changes(request.journal, request)
