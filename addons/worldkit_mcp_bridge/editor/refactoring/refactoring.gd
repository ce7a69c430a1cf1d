@tool
extends RefCounted
## Moves and deletes nodes, and mends or reports the paths that lead to them. One of these serves
## all steps of a call, so that the scene is searched only once.

const _ChangeNotes := preload("../../core/change_notes.gd")
const Connections := preload("../../shared/nodes/connections.gd")
const _FileIndex := preload("../files/file_index.gd")
const _Findings := preload("findings.gd")
const _HolderUpdate := preload("holder_update.gd")
const _Journal := preload("../../core/journal.gd")
const _LinkIndex := preload("../node_paths/link_index.gd")
const NodeEdits := preload("../undo/node_edits.gd")
const _NodeLink := preload("../node_paths/node_link.gd")
const NodeLookup := preload("../../core/node_lookup.gd")
const _Obstacles := preload("obstacles.gd")
const _OpenScenes := preload("../scenes/open_scenes.gd")
const _OtherScenes := preload("other_scenes.gd")
const _PathUse := preload("../node_paths/path_use.gd")
const _Refactoring := preload("refactoring.gd")
const _Reply := preload("../../core/reply.gd")
const _Row := preload("../../generated/types/path_use.gd")
const _Scratch := preload("../state/scratch.gd")
const _ValueUse := preload("../node_paths/value_use.gd")
const Wording := preload("../../core/wording.gd")

## The path uses that the last move rewrote, and those that it broke and had to leave.
var updated: _Findings
var not_updated: _Findings

var _root: Node
var _files: _FileIndex
var _journal: _Journal
var _index: _LinkIndex
var _obstacles: _Obstacles
var _others: _OtherScenes
## Null until a move is to update the scenes that hold this one.
var _holders: _HolderUpdate
var _named_nodes: Array[Node]
## How far the call's lists of named and created nodes have been read.
var _named_count: int
var _created_count: int
## Which of its links last needed another path than the rest. It is tried first the next time.
var _last_misfit: Dictionary[_PathUse, int] = {}


## The one of the call that [param scratch] belongs to.
static func of(root: Node, files: _FileIndex, journal: _Journal, scratch: _Scratch) -> _Refactoring:
	return scratch.helper(_Refactoring, [root, files, journal, scratch])


func _init(root: Node, files: _FileIndex, journal: _Journal, scratch: _Scratch) -> void:
	_files = files
	_journal = journal
	_named_nodes = scratch.named_nodes
	start_over(root)
	scratch.closing_steps.append(_close)


## Reads the scene, as is needed again once a node has been replaced.
func start_over(root: Node) -> void:
	var former := _index
	_root = root
	_index = _LinkIndex.new(root)
	if former != null:
		# Their paths may have changed, and are not written yet.
		_index.scripts = former.scripts
		_index.with_unknown_start = former.with_unknown_start
	_index.read(NodeEdits.branch(root))
	_obstacles = _Obstacles.new(root, _files)
	if _others == null:
		_others = _OtherScenes.new(root, _files, _index.files())
	for use in _others.uses:
		_index.add(use, root, root)
	if _holders != null:
		_holders.scripts.note_scene(root, _index.scripts, _obstacles)
	_last_misfit.clear()
	_named_count = _named_nodes.size()
	_created_count = _journal.created.size()


## The links in this scene that end at [param node].
func links_to(node: Node) -> Array[_NodeLink]:
	_catch_up()
	return _index.leading_to(node)


## The links from elsewhere in this scene that lead into the branch of [param top].
func links_into(top: Node) -> Array[_NodeLink]:
	_catch_up()
	var is_outside := func(link: _NodeLink) -> bool:
		return link.user != top and not top.is_ancestor_of(link.user)
	return _index.relying_on(NodeEdits.branch(top)).filter(is_outside)


## With [param scenes], those that hold this one are updated too.
func move(
	node: Node, parent: Node, name: String, index: int, reply: _Reply, scenes: _OpenScenes = null
) -> void:
	_catch_up()
	var holders := _holder_update(scenes)
	var subject := _Row.new(NodeLookup.path_of(_root, node))
	var links := _index.relying_on([node])
	var old_name := String(node.name)
	# Setters look their node up at once, so in both directions the paths change after the tree.
	var redos: Array[Callable] = []
	var undos: Array[Callable] = []
	_journal.record(NodeEdits.run_all.bind([]), NodeEdits.run_all.bind(undos))
	NodeEdits.move(_journal, _root, node, parent, name, index)
	if holders != null:
		_journal.notes.changes[-1].details.updates_holders = true
	_journal.record(NodeEdits.run_all.bind(redos), NodeEdits.run_all.bind([]))
	updated = _Findings.new(_root)
	not_updated = _Findings.new(_root)
	if holders != null:
		subject.new_path = NodeLookup.path_of(_root, node)
		holders.follow(subject, updated, not_updated, reply)
	var obstacles := _obstacles if holders == null else holders.scripts.obstacles
	var handled := {}
	for link in links:
		var use := link.use
		if not handled.has(use) and use.node == null and not link.is_served_by(use.path):
			handled[use] = true
			if holders != null and holders.has_listed(use):
				use.path = link.mended_path()
			else:
				_mend(link, obstacles, redos, undos)
	undos.reverse()
	_index.follow_again(links)
	_add_doubtful(not_updated, old_name, node.name != old_name and node.unique_name_in_owner)
	var left := not_updated.places.duplicate()
	for place in not_updated.following:
		left.erase(place)
	var text := "%d reference(s) were not updated; fix them yourself: %s."
	if holders == null and _others.uses.any(func(use: _PathUse) -> bool: return use in handled):
		text += " Or undo, and add update_other_scenes to fix those that are certain."
	_warn(reply, left, text, [] if holders == null else holders.files())
	if not_updated.following:
		var listed := Wording.listed(not_updated.following, _Findings.NAMED_IN_WARNING)
		reply.warn("These follow when this scene is saved, and need no mending: %s." % listed)


## Returns the paths and connections that led into the branch.
func delete(node: Node, reply: _Reply) -> _Findings:
	_catch_up()
	var branch := NodeEdits.branch(node)
	for inner in branch:
		_index.forget(inner)
	var found := _Findings.new(_root)
	var links := _index.relying_on(branch)
	for link in links:
		found.add(_clear(link) if link.use.node else _Row.new(link.use.path), link.use, link.user)
	for inner in branch:
		_disconnect(inner, node, found)
		_add_doubtful(found, inner.name, inner.unique_name_in_owner)
	NodeEdits.remove(_journal, _root, node)
	_index.follow_again(links)
	_warn(reply, found.places, "%d reference(s) led to what was deleted: %s.")
	return found


## Warns of the paths that called [param node] by the unique name that it has just lost.
func note_lost_unique_name(node: Node, reply: _Reply) -> void:
	_catch_up()
	_index.follow_again(_index.relying_on([node]))
	var found := _Findings.new(_root)
	for link: _NodeLink in _index.missing(null, "%" + node.name):
		found.add(_Row.new(link.use.path), link.use, link.user)
	var text := "%d reference(s) still use the unique name; fix them yourself: %s."
	_warn(reply, found.places, text)


func _holder_update(scenes: _OpenScenes) -> _HolderUpdate:
	if scenes == null or scenes.losses.tab_of(_root) == null:
		return null
	if _holders == null:
		_holders = _HolderUpdate.new(scenes.losses.tab_of(_root), scenes, _files, _journal)
		_holders.scripts.note_scene(_root, _index.scripts, _obstacles)
	_holders.begin()
	return _holders


# Other steps of the batch may have set paths since the last move.
func _catch_up() -> void:
	var changed := {}
	for node: Node in _named_nodes.slice(_named_count):
		changed[node] = true
	for top: Node in _journal.created.slice(_created_count):
		for node in NodeEdits.branch(top):
			changed[node] = true
	_named_count = _named_nodes.size()
	_created_count = _journal.created.size()
	_index.read(Array(changed.keys(), TYPE_OBJECT, &"Node", null))


# A value changes at once. A script is written when the call ends.
func _mend(
	link: _NodeLink, obstacles: _Obstacles, redos: Array[Callable], undos: Array[Callable]
) -> void:
	var path := link.mended_path()
	var row := _Row.new(link.use.path)
	if not path.is_empty():
		row.new_path = path
	var obstacle := _obstacle(link, obstacles, path)
	if not obstacle.is_empty():
		row.reason = obstacle
		not_updated.add(row, link.use, link.user)
		return
	updated.add(row, link.use, link.user)
	var value := link.use as _ValueUse
	if value != null:
		var steps := value.rewrite(path)
		steps[0].call()
		redos.append(steps[0])
		undos.append(steps[1])
		_journal.touch(link.user, value.property_of(link.user))
	link.use.path = path
	_index.follow_again(_index.links_of(link.use))


func _obstacle(link: _NodeLink, obstacles: _Obstacles, path: String) -> String:
	var obstacle := obstacles.of(link)
	if not obstacle.is_empty():
		return obstacle
	if path.is_empty():
		return "Its get_parent() calls now lead out of the scene."
	var links := _index.links_of(link.use)
	var first: int = _last_misfit.get(link.use, 0)
	for offset in links.size():
		var at := (first + offset) % links.size()
		if not links[at].is_served_by(path):
			_last_misfit[link.use] = at
			var other := NodeLookup.path_of(_root, links[at].user)
			return "%s uses it too, and needs another path." % other
	return ""


# Godot would save a removed node that a property holds as an empty path, and log an error.
func _clear(link: _NodeLink) -> _Row:
	var value := link.use as _ValueUse
	var row := _Row.new(NodeLookup.path_of(_root, value.node))
	if _obstacles.of(link).is_empty():
		value.clear(_journal)
		_journal.touch(link.user, value.property_of(link.user))
		row.cleared = true
	return row


func _disconnect(receiver: Node, top: Node, found: _Findings) -> void:
	for connection in Connections.saved_into(receiver, top, _root):
		var emitted: Signal = connection.signal
		Connections.remove(_journal, connection)
		var row := _Row.new(NodeLookup.path_of(_root, receiver))
		row.node_path = NodeLookup.path_of(_root, emitted.get_object() as Node)
		row.signal_ = emitted.get_name()
		row.cleared = true
		found.add_row(row)


# The paths in scripts that have this name in them, and may or may not mean this node.
func _add_doubtful(findings: _Findings, name: String, is_unique: bool) -> void:
	for spelling: String in [name, "%" + name] if is_unique else [name]:
		var in_others: Dictionary = _others.with_unknown_start.get(spelling, {})
		for use: _PathUse in _index.with_unknown_start.get(spelling, []) + in_others.keys():
			var row := _Row.new(use.path)
			row.reason = use.obstacle
			findings.add(row, use, null)


# A batch passes warnings on even where it cuts results.
func _warn(reply: _Reply, places: PackedStringArray, text: String, searched := []) -> void:
	if not places.is_empty():
		reply.warn(text % [places.size(), Wording.listed(places, _Findings.NAMED_IN_WARNING)])
	var is_unread := func(file: String) -> bool: return file not in searched
	var unread := Array(_others.binary_scenes).filter(is_unread)
	if unread:
		var warning := "These scenes hold this one, but are binary and were not searched: %s."
		reply.warn(warning % Wording.listed(unread))


func _close(reply: _Reply) -> void:
	_journal.notes.during(_ChangeNotes._Mode.FOLLOWING, _write_files.bind(reply))


func _write_files(reply: _Reply) -> void:
	for script in _index.scripts:
		_index.scripts[script].write_changes(_journal, reply)
	if _holders != null and not reply.failed:
		_holders.write(reply)
