@tool
extends RefCounted
## Moves and deletes nodes, and mends or reports the paths that lead to them. One of these serves
## all steps of a call, so that the scene is searched only once.

const Connections := preload("../../shared/nodes/connections.gd")
const _FileIndex := preload("../files/file_index.gd")
const _Findings := preload("findings.gd")
const _Journal := preload("../../core/journal.gd")
const _LinkIndex := preload("../node_paths/link_index.gd")
const NodeEdits := preload("../undo/node_edits.gd")
const _NodeLink := preload("../node_paths/node_link.gd")
const NodeLookup := preload("../../core/node_lookup.gd")
const _Obstacles := preload("obstacles.gd")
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
var _journal: _Journal
var _index: _LinkIndex
var _obstacles: _Obstacles
var _others: _OtherScenes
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
	_root = root
	_journal = journal
	_index = _LinkIndex.new(root)
	_index.read(NodeEdits.branch(root))
	_obstacles = _Obstacles.new(root, files)
	_others = _OtherScenes.new(root, files, _index.files())
	for use in _others.uses:
		_index.add(use, root, root)
	_named_nodes = scratch.named_nodes
	_named_count = _named_nodes.size()
	_created_count = journal.created.size()
	scratch.closing_steps.append(_write_scripts)


func move(node: Node, parent: Node, name: String, index: int, reply: _Reply) -> void:
	_catch_up()
	var links := _index.relying_on([node])
	var old_name := String(node.name)
	# Setters look their node up at once, so in both directions the paths change after the tree.
	var redos: Array[Callable] = []
	var undos: Array[Callable] = []
	_journal.record(_run.bind([]), _run.bind(undos))
	NodeEdits.move(_journal, _root, node, parent, name, index)
	_journal.record(_run.bind(redos), _run.bind([]))
	updated = _Findings.new(_root)
	not_updated = _Findings.new(_root)
	var handled := {}
	for link in links:
		var use := link.use
		if not handled.has(use) and use.node == null and not link.is_served_by(use.path):
			handled[use] = true
			_mend(link, redos, undos)
	undos.reverse()
	_index.follow_again(links)
	_add_doubtful(not_updated, old_name, node.name != old_name and node.unique_name_in_owner)
	var left := not_updated.places.duplicate()
	for place in not_updated.following:
		left.erase(place)
	_warn(reply, left, "%d reference(s) were not updated; mend them yourself: %s.")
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
	var text := "%d reference(s) still use the unique name; mend them yourself: %s."
	_warn(reply, found.places, text)


static func _run(steps: Array) -> void:
	for step: Callable in steps:
		step.call()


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
func _mend(link: _NodeLink, redos: Array[Callable], undos: Array[Callable]) -> void:
	var path := link.mended_path()
	var row := _Row.new(link.use.path)
	if not path.is_empty():
		row.new_path = path
	var obstacle := _obstacle(link, path)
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


func _obstacle(link: _NodeLink, path: String) -> String:
	var obstacle := _obstacles.of(link)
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
	for connection in receiver.get_incoming_connections():
		var emitted: Signal = connection.signal
		var source := emitted.get_object() as Node
		if source == null or not connection.flags & CONNECT_PERSIST or not source.is_inside_tree():
			continue
		if source != top and not top.is_ancestor_of(source):
			Connections.remove(_journal, connection)
			var row := _Row.new(NodeLookup.path_of(_root, receiver))
			row.node_path = NodeLookup.path_of(_root, source)
			row.signal_ = emitted.get_name()
			row.cleared = true
			found.add_row(row)


# The paths in scripts that have this name in them, and may or may not mean this node.
func _add_doubtful(findings: _Findings, name: String, is_unique: bool) -> void:
	for spelling: String in [name, "%" + name] if is_unique else [name]:
		for use: _PathUse in _index.with_unknown_start.get(spelling, []):
			var row := _Row.new(use.path)
			row.reason = use.obstacle
			findings.add(row, use, null)


# A batch passes warnings on even where it cuts results.
func _warn(reply: _Reply, places: PackedStringArray, text: String) -> void:
	if not places.is_empty():
		reply.warn(text % [places.size(), Wording.listed(places, _Findings.NAMED_IN_WARNING)])
	if not _others.binary_scenes.is_empty():
		var warning := "These scenes hold this one, but are binary and were not searched: %s."
		reply.warn(warning % Wording.listed(_others.binary_scenes))


func _write_scripts(reply: _Reply) -> void:
	for script in _index.scripts:
		_index.scripts[script].write_changes(_journal, reply)
