@tool
extends RefCounted
## Takes changes back in the nodes of one scene: those of its tab, or those of a copy.

const AnimationRevert := preload("animation_revert.gd")
const _BranchRevert := preload("branch_revert.gd")
const CellReader := preload("../../../shared/cells/cell_reader.gd")
const _Change := preload("../../../core/change.gd")
const ConnectionRevert := preload("connection_revert.gd")
const Connections := preload("../../../shared/nodes/connections.gd")
const Equality := preload("../../../shared/values/equality.gd")
const _Journal := preload("../../../core/journal.gd")
const LoadedResources := preload("../../../editor/files/loaded_resources.gd")
const NodeEdits := preload("../../../editor/undo/node_edits.gd")
const _NodeLink := preload("../../../editor/node_paths/node_link.gd")
const NodeLookup := preload("../../../core/node_lookup.gd")
const _NodeOrigins := preload("../../../editor/nodes/node_origins.gd")
const NodeStates := preload("../../../editor/undo/node_states.gd")
const NodeTraits := preload("../../../shared/nodes/node_traits.gd")
const Overrides := preload("../../../editor/lasting/overrides.gd")
const Persistence := preload("../../../editor/nodes/persistence.gd")
const PropertyList := preload("../../../shared/values/property_list.gd")
const Protocol := preload("../../../generated/protocol.gd")
const _Refactoring := preload("../../../editor/refactoring/refactoring.gd")
const _Reply := preload("../../../core/reply.gd")
const _ResourceReverts := preload("resource_reverts.gd")
const _RevertJob := preload("revert_job.gd")
const _Scratch := preload("../../../editor/state/scratch.gd")
const StoredValues := preload("../../../shared/values/stored_values.gd")
const _Thaw := preload("thaw.gd")
const _Timeline := preload("timeline.gd")
const _TraitWriter := preload("../../../editor/nodes/trait_writer.gd")
const _ValueRevert := preload("value_revert.gd")
const _ValueUse := preload("../../../editor/node_paths/value_use.gd")
const Wording := preload("../../../core/wording.gd")
const _WriteGuard := preload("../../../editor/lasting/write_guard.gd")

const _Kind := _Change._Kind

var root: Node

var _job: _RevertJob
var _journal: _Journal
var _guard: _WriteGuard
var _resources: _ResourceReverts
## Empty for the scene of the edited tab.
var _file: String
## Holds what knows the scene's paths. It is made anew once a script has been written.
var _scratch := _Scratch.new()
## The scene's built-in resources by their ids and instance ids; null until one is looked for.
var _parts: Variant


func _init(
	job: _RevertJob, scene: Node, guard: _WriteGuard, resources: _ResourceReverts, file: String
) -> void:
	root = scene
	_job = job
	_journal = job.request.journal
	_guard = guard
	_resources = resources
	_file = file


func take_back() -> void:
	var change := _job.step.change
	_journal.notes.root = root
	_journal.notes.file = _file
	if change.kind == _Kind.REMOVED:
		_BranchRevert.new(_job, root).restore(_find_part)
		return
	var node := _job.node_at(root, change.node)
	if node == null:
		_job.conflict("%s was deleted since, or renamed outside the editor." % _job.step.node)
		return
	var check := _Reply.new()
	if not Persistence.check_node(root, node, check) and not _job.passes(check):
		return
	match change.kind:
		_Kind.VALUE:
			_value(node)
		_Kind.TRAIT:
			_trait(node)
		_Kind.ADDED:
			_remove(node)
		_Kind.MOVED:
			_move(node)
		_Kind.RETYPED:
			await _retype(node)
		_Kind.CONNECTION:
			ConnectionRevert.run(_job, root, node)
		_Kind.CELLS:
			_cells(node)
		_Kind.ANIMATION when node is AnimationPlayer:
			AnimationRevert.new(_job, node as AnimationPlayer).run(root, _prepare)
			_guard.forget_animations()
			_scratch.named_nodes.append(node)
		_:
			_job.conflict("%s is a %s now." % [_job.step.node, node.get_class()])


## Writes the scripts whose paths have followed a move.
func finish() -> void:
	for closing_step in _scratch.closing_steps:
		closing_step.call(_job.request)
	drop_helpers()


func drop_helpers() -> void:
	_scratch.closing_steps.clear()
	_scratch.helpers.clear()


func _refactoring() -> _Refactoring:
	return _Refactoring.of(root, _job.index, _journal, _scratch)


func _prepare(resource: Resource) -> bool:
	var file := resource.resource_path.get_slice("::", 0)
	return file in ["", root.scene_file_path] or _resources.open(file) != null


# Godot gives the id of a resource that has gone to the next new one, so an id alone proves nothing.
func _find_part(key: Variant, stored: Dictionary, as_it_was: Resource) -> Resource:
	var found: Dictionary = {} if _parts == null else _parts
	if _parts == null:
		var values := StoredValues.new([TYPE_OBJECT])
		var enter := func(resource: Resource) -> bool:
			var is_own := resource.resource_path.get_slice("::", 0) in ["", root.scene_file_path]
			if is_own:
				found[resource.get_instance_id()] = resource
				found[resource.resource_scene_unique_id] = resource
			return is_own
		for node in NodeStates.saved_nodes(root, root):
			values.below(node, enter)
		found.erase("")
		_parts = found
	# An instance id means something only in the session that has given it.
	if _job.step.entry.time > _job.recorder.start_time and found.has(key):
		return found[key]
	var namesake: Resource = found.get(stored.id) if stored.get("is_shared") else null
	if namesake == null or namesake.get_class() != as_it_was.get_class():
		return null
	if LoadedResources.is_alike(namesake, as_it_was) or _job.timeline.has_edited_parts(_job.step):
		return namesake
	var text := "%s gets its %s as it was. The one that it may have shared is otherwise now."
	_job.request.warn(text % [_job.step.node, namesake.get_class()])
	return null


func _value(node: Node) -> void:
	var check := _Reply.new()
	_guard.begin(node)
	if _ValueRevert.new(_job).run(node, root, _find_part) and not _job.is_stopped():
		var change := _job.step.change
		_journal.touch(node, change.property_path())
		_scratch.named_nodes.append(node)
		# The guard would only put back what it had added itself.
		if change.name not in [Overrides.PINS, "layout_mode"]:
			_guard.finish([change.property_path()], check)
		_job.passes(check)


func _trait(node: Node) -> void:
	var change := _job.step.change
	var thaw := _Thaw.new(_job, root)
	var wanted: Variant = thaw.of(change.before[change.name])
	if wanted is Array:
		var before: Array = wanted
		var after: Array = thaw.of(change.after[change.name])
		var stays := func(group: String) -> bool: return group in before or group not in after
		var is_lost := func(group: String) -> bool: return group not in after
		wanted = [] + NodeTraits.groups(node).filter(stays) + before.filter(is_lost)
	elif _job.timeline.rivals(_job.step):
		_job.conflict("%s of %s was set again since." % [change.name, _job.step.node])
		return
	var check := _Reply.new()
	_TraitWriter.new(root, _journal, _NodeOrigins.new(root), check).write(node, change.name, wanted)
	_job.passes(check)


func _remove(node: Node) -> void:
	var later := _BranchRevert.new(_job, root).later_work(node)
	# A branch that became a scene comes back at the same place, and paths to it hold.
	var is_replaced := _job.timeline.steps.any(_brings_back.bind(_job.step))
	for link: _NodeLink in [] if is_replaced else _refactoring().links_into(node):
		var value := link.use as _ValueUse
		if value != null:
			var user := NodeLookup.path_of(root, link.user)
			later.append("%s of %s, which leads to it" % [value.property_of(link.user), user])
	for inner in NodeEdits.branch(node):
		for connection in Connections.saved_into(inner, node, root):
			var emitted: Signal = connection.signal
			later.append("a connection from %s" % root.get_path_to(emitted.get_object() as Node))
	if later:
		var text := "Removing %s would take later work with it: %s."
		_job.conflict(text % [root.get_path_to(node), Wording.listed(later)])
		return
	_refactoring().delete(node, _Reply.new())


static func _brings_back(other: _Timeline._Step, step: _Timeline._Step) -> bool:
	var is_removal := other.change.kind == _Kind.REMOVED and other.order < step.order
	return is_removal and other.file == step.file and other.change.node == step.change.node


# Name, parent and order are taken back each for itself, and the paths follow as for any move.
func _move(node: Node) -> void:
	var before := _job.step.change.before
	var after := _job.step.change.after
	var from := String(root.get_path_to(node))
	var name: String = node.name if before.name == after.name else before.name
	var changes_parent: bool = before.get("parent") != after.get("parent")
	var is_elsewhere := node != root and _job.node_at(root, str(after.parent)) != node.get_parent()
	var is_reorder: bool = not changes_parent and before.get("index") != after.get("index")
	if node.name not in [name, after.name] or (is_elsewhere and (changes_parent or is_reorder)):
		_job.conflict("%s was renamed or moved again since." % from)
		return
	if is_reorder and _job.timeline.rivals(_job.step):
		_job.conflict("%s was moved again since." % from)
		return
	var parent := node.get_parent()
	var index := node.get_index()
	var branches := _BranchRevert.new(_job, root)
	if changes_parent:
		parent = branches.parent_for(str(before.parent), name, node)
	elif node != root and parent.has_node(name) and parent.get_node(name) != node:
		_job.conflict("Another node is named %s now." % name)
	if not _job.is_stopped() and (changes_parent or is_reorder):
		index = branches.index_for(before, parent, node)
	var placement := _placement(node) if changes_parent else {}
	if _job.is_stopped():
		return
	var old_values := {}
	for property: String in placement:
		old_values[property] = node.get(property)
	_journal.record(NodeEdits.run_all.bind([]), NodeEdits.put_values.bind(node, old_values))
	_job.scenes.losses.note_client_move(root)
	_guard.begin(node)
	var holders := _job.scenes if _job.step.change.details.has("updates_holders") else null
	_refactoring().move(node, parent, name, index, _job.request, holders)
	var move := _journal.notes.changes[-1]
	move.before.values = old_values
	move.after.values = placement
	_journal.apply(NodeEdits.put_values.bind(node, placement), NodeEdits.run_all.bind([]))
	if placement:
		_guard.finish_move(_job.request)
	_job.timeline.note(_job.step, _Timeline._Event.MOVE, from, root.get_path_to(node))


# The values that place the node under its old parent.
func _placement(node: Node) -> Dictionary:
	var before: Dictionary = _job.step.change.before.get("values", {})
	var after: Dictionary = _job.step.change.after.get("values", before)
	var values := {}
	for name: String in before:
		var is_placed := node.get_parent() is Container and name != "visible"
		var is_as_left := is_placed or _is_near(node.get(name), after[name])
		if not is_as_left and not Equality.close(before[name], after[name]):
			_job.conflict("%s of %s was set since it was moved." % [name, node.name])
		values[name] = before[name] if is_as_left else node.get(name)
	return values


# Each save works a transform out anew if RESET has a part of it.
static func _is_near(value: Variant, other: Variant) -> bool:
	if value is not Transform3D or other is not Transform3D:
		return Equality.close(value, other)
	var transforms: Array[Transform3D] = [value, other]
	return transforms[0].is_equal_approx(transforms[1])


func _retype(node: Node) -> void:
	var change := _job.step.change
	var thaw := _Thaw.new(_job, root, _find_part)
	var sides: Array[Dictionary] = [change.before.values, change.after.values]
	var before := thaw.all(sides[0])
	var after := _Thaw.new(_job, root).all(sides[1])
	var type: String = change.before["class"]
	var now := NodeStates.values_of(root, node)
	var keeps_script: bool = before.get("script") == after.get("script")
	var is_later := func(name: String) -> bool:
		var is_export := not PropertyList.of_class(node.get_class()).has(name) and "/" not in name
		var is_kept := PropertyList.of_class(type).has(name) or name.begins_with("metadata/")
		is_kept = is_kept or (keeps_script and is_export)
		return not is_kept and not LoadedResources.is_alike(now[name], after.get(name))
	var later := now.keys().filter(is_later)
	if node.get_class() != change.after["class"] or later:
		var what := Wording.listed(later) if later else "the class"
		_job.conflict("%s of %s was set since, and would be lost." % [what, _job.step.node])
	if _job.is_stopped() or not thaw.check():
		return
	finish()
	var path := NodeLookup.path_of(root, node)
	var arguments := {"node_path": path, "type": type, Protocol.TOKEN_ARGUMENT: "revert"}
	var count := _journal.notes.changes.size()
	await _job.run_tool("godot_move_node", arguments)
	root = _job.request.root
	node = root.get_node(path)
	for noted: _Change in _journal.notes.changes.slice(count, -1):
		_job.conflict("%s of %s needs the newer class." % [noted.name, noted.node])
	var lost := {} if keeps_script else {"script": before.get("script")}
	var replaced := {"script": node.get_script()}
	for name: String in before:
		if not LoadedResources.is_alike(before[name], after.get(name)):
			lost[name] = before[name]
			replaced[name] = node.get(name)
	_journal.apply(NodeEdits.put_values.bind(node, lost), NodeEdits.put_values.bind(node, replaced))
	for noted: _Change in _journal.notes.changes.slice(count).slice(-1):
		noted.after = NodeStates.of_class(_journal.notes, noted, node)


func _cells(node: Node) -> void:
	var change := _job.step.change
	var grid := CellReader.grid_of(node)
	if grid == null:
		_job.conflict("%s is a %s now." % [_job.step.node, node.get_class()])
		return
	var cells: Array[Vector3i] = []
	var stored: Array = change.details.cells
	cells.assign(stored)
	var now := grid.read(cells)
	var wanted := now.duplicate()
	var clashes := PackedStringArray()
	for index in cells.size():
		if change.before.tiles[index] != change.after.tiles[index]:
			wanted[index] = change.before.tiles[index]
			if now[index] not in [wanted[index], change.after.tiles[index]]:
				clashes.append(str(grid.to_numbers(cells[index])))
	if clashes:
		var text := "These cells of %s were painted since: %s."
		_job.conflict(text % [_job.step.node, Wording.listed(clashes)])
	elif wanted != now:
		grid.record(_journal, cells, now, wanted)
		grid.write(cells, wanted)
		_journal.touch(node)
