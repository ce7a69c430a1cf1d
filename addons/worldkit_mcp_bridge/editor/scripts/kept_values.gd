@tool
extends RefCounted
## Makes the stored values of loaded nodes and resources outlive changes to their scripts. Godot
## drops a value as soon as its export is gone or has another type. So the values are noted before
## a script is reloaded, carried over after it, and what has no place is told in the next reply.

const ClosedFiles := preload("closed_files.gd")
const EditorListing := preload("../files/editor_listing.gd")
const _Exports := preload("exports.gd")
const _FileIndex := preload("../files/file_index.gd")
const _Holder := preload("holder.gd")
const LoadedTexts := preload("../files/loaded_texts.gd")
const LogBook := preload("../../shared/log_book.gd")
const _Reply := preload("../../core/reply.gd")
const ResourceFormat := preload("../../core/resource_format.gd")
const StoredValues := preload("../../shared/values/stored_values.gd")
const TextFiles := preload("../files/text_files.gd")
const _ValuesInFiles := preload("values_in_files.gd")
const Wording := preload("../../core/wording.gd")

const MAX_SHOWN_VALUE := 40

var _index: _FileIndex
## Of each script that is watched: its last version, and a hash of its text and its variables.
var _exports: Dictionary[Script, _Exports] = {}
var _hashes: Dictionary[Script, int] = {}
## Of each script that has errors: the version before those.
var _last_working: Dictionary[Script, _Exports] = {}
## By instance id.
var _holders: Dictionary[int, _Holder] = {}
## The set of scripts that may have changed since their holders were noted.
var _due: Dictionary[Script, bool] = {}
## The set of holders with something to tell.
var _untold: Dictionary[_Holder, bool] = {}
## A script's path → what it exported at the last reply; null if it was not loaded then.
var _earlier: Dictionary[String, _Exports] = {}
## The set of open scenes' roots, by instance id, that are to be marked as unsaved once shown.
var _unsaved_roots: Dictionary[int, bool] = {}
var _resource_ids := []
var _resources_frame := -1
var _files_of_frame: _ValuesInFiles
var _is_carrying := false


func _init(index: _FileIndex) -> void:
	_index = index


## Call before the scripts at [param paths] are loaded anew, and [method carry_over] after it.
func note_users_of(paths: PackedStringArray) -> void:
	look_for_changes()
	if paths.is_empty():
		return
	var scripts := LoadedTexts.affected_by(paths)
	# A value that is set aside may fit again because its own class changes.
	for holder: _Holder in _holders.values():
		if holder.aside and holder.exports.definer not in scripts:
			scripts.append(holder.exports.definer)
	for script in scripts:
		_exports_of(script)
	var objects := [] if scripts.is_empty() else _nodes()
	if scripts.any(_may_be_on_resources):
		# Many scripts may be reloaded in one go, and this search is slow.
		if _resources_frame != Engine.get_process_frames():
			_resources_frame = Engine.get_process_frames()
			_resource_ids = _resources_below(objects)
		objects += _resource_ids.map(instance_from_id).filter(is_instance_valid)
	for object: Object in objects:
		var script: Script = object.get_script()
		if script != null and _Exports.lineage(script).any(scripts.has):
			note(object)
			_due[script] = true
	for script in scripts:
		_due[script] = true


## Notes the values of one object, if it has a script.
func note(object: Object) -> void:
	var script: Script = object.get_script()
	if script is GDScript and (object is Node or object is Resource):
		var id := object.get_instance_id()
		if id not in _holders:
			_holders[id] = _Holder.new(object)
		_holders[id].note(_exports_of(script))


## Keeps a value for [param object] until its script has a place for it.
func set_aside(object: Object, name: String, value: Variant) -> void:
	note(object)
	if object.get_instance_id() in _holders:
		_holders[object.get_instance_id()].take_over(name, value, _shared_files())


## The values that have lost their export since the last reply, each in a few words → its file.
func newly_lost() -> Dictionary[String, String]:
	carry_over()
	var files := _ValuesInFiles.new()
	var lost: Dictionary[String, String] = {}
	for holder in _untold:
		var label := _label(holder.object(), files)
		for name: String in holder.untold if label else {}:
			var text := "%s = %s on %s" % [name, _shown(holder.aside[name][0]), label]
			lost[text] = files.file_of(holder.object())
	return lost


## As [method carry_over], for any script that has changed unannounced.
func look_for_changes() -> void:
	for script in _hashes:
		if _hashes[script] != _hash_of(script):
			_due[script] = true
	carry_over()


## Gives the noted values to the new versions of the scripts.
func carry_over() -> void:
	if _due.is_empty() or _is_carrying:
		return
	_is_carrying = true
	var scripts := _due
	_due = {}
	for script in scripts:
		var old: _Exports = _exports.get(script)
		_exports.erase(script)
		if old != null and not old.is_broken:
			_last_working[script] = old
		if not _exports_of(script).is_broken and script in _last_working:
			if not script.is_built_in():
				_earlier.get_or_add(script.resource_path, _last_working[script])
			_last_working.erase(script)
	var files := _ValuesInFiles.new()
	for holder: _Holder in _holders.values():
		var script := holder.exports.definer
		if script in scripts and holder.object() != null and holder.object().get_script() == script:
			_carry(holder, _exports[script], files)
	_is_carrying = false


## Gives [param node] another script, or none, with the values that it has a place for. Returns
## the names of the others, which come back with their exports.
func replace_script(node: Node, script: Script) -> PackedStringArray:
	carry_over()
	note(node)
	node.set_script(script)
	var holder: _Holder = _holders.get(node.get_instance_id())
	if holder == null or script == null:
		return []
	holder.carry_over(_exports_of(script), _shared_files())
	var dropped := PackedStringArray(holder.untold.keys())
	holder.untold.clear()
	holder.needs_saving = false
	_untold[holder] = true
	return dropped


## Call before writing a script that may not be loaded, so that its old exports are known.
func note_first_version(path: String) -> void:
	if path.ends_with(".gd") and FileAccess.file_exists(path):
		if not ResourceLoader.has_cached(path) and TextFiles.read_saved(path).contains("@export"):
			LogBook.keep_out(ResourceLoader.load.bind(path))


## Call before taking in a file that another program has changed.
func note_outside_change(path: String) -> void:
	if path.ends_with(".gd") and not ResourceLoader.has_cached(path):
		_earlier.get_or_add(path, null)


## Stops watching the objects that are freed, and the scripts that no other has.
func forget_unused() -> void:
	var used := {}
	for holder: _Holder in _holders.values():
		if holder.object() == null:
			_holders.erase(holder.object_id)
		else:
			used[holder.exports.definer] = true
	for script: Script in _exports.keys():
		if script not in used and script not in _due and script not in _last_working:
			_exports.erase(script)
			_hashes.erase(script)


## Marks the edited scene as unsaved if it got values back while another was shown.
func mark_if_unsaved() -> void:
	var root := EditorInterface.get_edited_scene_root()
	if root != null and _unsaved_roots.erase(root.get_instance_id()):
		EditorInterface.mark_scene_as_unsaved()


## Warns of all that changes to scripts have done to stored values since the last reply.
func tell(reply: _Reply) -> void:
	carry_over()
	if not _untold.is_empty():
		_tell_of_holders(reply)
	if not _earlier.is_empty():
		var closed := ClosedFiles.new(_index)
		for path: String in _earlier.keys():
			closed.look_at(path, _earlier[path])
		_earlier.clear()
		closed.tell(reply)


# A batch or a rebuilt scene asks for many nodes in one frame, and the files are slow to read.
func _shared_files() -> _ValuesInFiles:
	if _files_of_frame == null:
		_files_of_frame = _ValuesInFiles.new()
		set_deferred(&"_files_of_frame", null)
	return _files_of_frame


func _carry(holder: _Holder, exports: _Exports, files: _ValuesInFiles) -> void:
	holder.carry_over(exports, files)
	if holder.untold or holder.renumbered or holder.needs_saving:
		_untold[holder] = true
	var root := files.root_of(holder.object() as Node)
	if holder.needs_saving and root != null:
		_unsaved_roots[root.get_instance_id()] = true
		mark_if_unsaved()


func _tell_of_holders(reply: _Reply) -> void:
	var files := _ValuesInFiles.new()
	var lost: Dictionary[String, Array] = {}
	var renumbered := PackedStringArray()
	var unsaved := {}
	for holder in _untold:
		var label := _label(holder.object(), files)
		if label:
			for name in holder.untold:
				var entry := "%s on %s" % [_shown(holder.aside[name][0]), label]
				var entries: Array = lost.get_or_add(name, [])
				entries.append(entry)
			for name in holder.renumbered:
				renumbered.append("%s of %s (%s)" % [name, label, holder.renumbered[name]])
			if holder.needs_saving and files.file_of(holder.object()):
				unsaved[files.file_of(holder.object())] = true
		holder.untold.clear()
		holder.renumbered.clear()
		holder.needs_saving = false
	_untold.clear()
	if lost:
		var text := (
			"A script now has no place for these stored values, so saving would drop them. They"
			+ " come back with their export, as by undo; or set them anew. %s."
		)
		reply.warn(text % ClosedFiles.by_name(lost))
	if renumbered:
		var text := "An enum changed, and stored numbers stay as they are. Check %s."
		reply.warn(text % Wording.listed(renumbered))
	if unsaved:
		var text := "Values fit their exports again, but %s lacks them until it is saved."
		reply.warn(text % Wording.listed(PackedStringArray(unsaved.keys())))


# Empty for what is in no open scene.
static func _label(object: Object, files: _ValuesInFiles) -> String:
	var resource := object as Resource
	if resource != null:
		return resource.resource_path if resource.resource_path else "an unsaved resource"
	var node := object as Node
	var root := files.root_of(node)
	if root == null:
		return ""
	var path := str(root.name) if node == root else str(root.get_path_to(node))
	return "%s in %s" % [path, root.scene_file_path if root.scene_file_path else "the new scene"]


static func _shown(value: Variant) -> String:
	if typeof(value) == TYPE_OBJECT and is_instance_valid(value):
		var object: Object = value
		var name: String = object.get(&"name" if object is Node else &"resource_path")
		return name if name else object.get_class()
	var text := JSON.stringify(value) if value is String else str(value)
	return text if text.length() <= MAX_SHOWN_VALUE else text.left(MAX_SHOWN_VALUE) + "…"


func _exports_of(script: Script) -> _Exports:
	if script not in _exports:
		_exports[script] = _Exports.new(script)
		_hashes[script] = _hash_of(script)
		if _exports[script].sample != null:
			var id := script.get_instance_id()
			_exports[script].sample.property_list_changed.connect(_on_exports_changed.bind(id))
	return _exports[script]


# Godot is in the middle of changing the objects, so they are mended afterwards.
func _on_exports_changed(script_id: int) -> void:
	if _due.is_empty():
		carry_over.call_deferred()
	_due[instance_from_id(script_id) as Script] = true


static func _hash_of(script: Script) -> int:
	var texts := _Exports.lineage(script).map(func(it: Script) -> String: return it.source_code)
	return hash([texts, script.get_script_property_list()])


static func _may_be_on_resources(script: Script) -> bool:
	var base := script.get_instance_base_type()
	return base.is_empty() or ClassDB.is_parent_class(base, &"Resource")


# Outside the tree are the other tabs, and the nodes that an undo may bring back.
static func _nodes() -> Array:
	var nodes := Array(Node.get_orphan_node_ids(), TYPE_NIL, &"", null).map(instance_from_id)
	var root := EditorInterface.get_edited_scene_root()
	return nodes if root == null else nodes + [root] + root.find_children("*", "", true, false)


# The ids of the loaded resource files, and of all resources that they and [param nodes] hold.
static func _resources_below(nodes: Array) -> Array:
	var found := {}
	for path: String in EditorListing.files():
		if ResourceLoader.has_cached(path) and ResourceFormat.is_resource(path):
			found[ResourceLoader.get_cached_ref(path)] = true
	var stored := StoredValues.new([TYPE_OBJECT])
	stored.skips_engine_containers = true
	for object: Object in nodes + found.keys():
		stored.below(object, func(resource: Resource) -> bool: return found.set(resource, true))
	return found.keys().map(func(resource: Resource) -> int: return resource.get_instance_id())
