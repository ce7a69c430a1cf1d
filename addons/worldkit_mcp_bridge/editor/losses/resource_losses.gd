@tool
extends RefCounted
## Compares the resources in a file with what Godot made of them when it loaded that file.

const Codes := preload("../../generated/codes.gd")
const _Loss := preload("loss.gd")
const RawFile := preload("raw_file.gd")
const _Reply := preload("../../core/reply.gd")
const ResourceFormat := preload("../../core/resource_format.gd")
const SceneFile := preload("../files/scene_file.gd")
const StoredValues := preload("../../shared/values/stored_values.gd")
const _ValueCheck := preload("value_check.gd")
const Wording := preload("../../core/wording.gd")

const MAX_LISTED := 12


## [param loaded] is the file's scene or resource, just loaded.
static func find(loaded: Resource, check := _ValueCheck.new()) -> Array[_Loss]:
	var losses: Array[_Loss] = []
	var values := RawFile.values_in(loaded.resource_path)
	var parts := {} if values.is_empty() else RawFile.parts_of(loaded) as Dictionary
	for id: String in parts:
		var part: Resource = parts[id]
		var given: Dictionary = values.get(id, {})
		losses.append_array(check.losses(part, given, label_of(part)))
	return losses


## What writing the editor's copy of a file would drop, with the way out; or nothing.
## [param written] are the properties of its main resource that a client has just set.
static func on_saving(path: String, written := PackedStringArray()) -> String:
	var own := ResourceLoader.get_cached_ref(path)
	if own == null or not FileAccess.file_exists(path):
		return ""
	var fresh := ResourceLoader.load(path, "", ResourceLoader.CACHE_MODE_IGNORE)
	var losses: Array[_Loss] = []
	if fresh != null:
		losses = find(fresh) + missing_files(fresh, own)
	var used := {} if losses.is_empty() else used_by(own)
	var is_used := func(holder: Object) -> bool: return holder in used
	var pending: Array[_Loss] = []
	for loss in losses:
		loss.attach(Callable())
		if loss.is_pending(is_used) and not (loss.holder() == own and loss.member in written):
			pending.append(loss)
	return sentence(path, pending)


## For a tool that loads a file only to write it back. Fails if that would drop something.
static func check_file(path: String, reply: _Reply) -> bool:
	if reply.failed:
		return false
	var loaded := ResourceLoader.load(path, "", ResourceLoader.CACHE_MODE_IGNORE)
	var losses := find(loaded)
	losses = losses.filter(func(loss: _Loss) -> bool: return loss.is_pending(is_instance_valid))
	if not losses.is_empty():
		var way_out := " To give it up, save that file with confirm first."
		reply.fail(Codes.WOULD_NOT_PERSIST, sentence(path, losses) + way_out)
	return not reply.failed


## A binary file does not show where a file that did not load was meant to go. Such a loss is made
## good once [param holder], a scene's root or a resource, uses that file again.
static func missing_files(loaded: Resource, holder: Object) -> Array[_Loss]:
	var losses: Array[_Loss] = []
	if ResourceFormat.is_binary(loaded.resource_path):
		for file in SceneFile.missing_dependencies(loaded.resource_path):
			var is_used := func(user: Object) -> bool:
				return ResourceLoader.get_cached_ref(file) in used_by(user)
			losses.append(_Loss.new("%s (it did not load)" % file, [holder], is_used))
	return losses


## The set of resources that saving [param holder], a scene's root or a resource, writes or names.
static func used_by(holder: Object) -> Dictionary:
	var saved := holder as Resource
	if saved == null:
		var scene := PackedScene.new()
		scene.pack(holder as Node)
		saved = scene
	var used := {saved: true}
	var is_embedded := func(resource: Resource) -> bool: return resource.is_built_in()
	for place in StoredValues.new([TYPE_OBJECT]).below(saved, is_embedded):
		used[place.value] = true
	return used


static func label_of(resource: Resource) -> String:
	var id := resource.resource_path.get_slice("::", 1) if resource.is_built_in() else ""
	return ("the %s %s" % [resource.get_class(), id]).strip_edges()


static func listed(losses: Array[_Loss]) -> String:
	return Wording.listed(losses.map(func(loss: _Loss) -> String: return loss.text), MAX_LISTED)


static func sentence(path: String, losses: Array[_Loss]) -> String:
	var text := (
		"Saving %s would drop what nobody removed: %s. To keep that, restore what it needs (and"
		+ " load the file anew if it lacked that when loaded), or set it where it now belongs."
	)
	if losses.any(func(loss: _Loss) -> bool: return not loss.method.is_empty()):
		text += " godot_connect_signal removes a broken connection."
	return "" if losses.is_empty() else text % [path, listed(losses)]
