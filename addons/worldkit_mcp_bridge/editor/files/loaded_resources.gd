@tool
extends RefCounted
## Compares the resources and packed scenes in the editor's memory with their files. A scene save
## writes every resource that is marked as edited, so a stale one could overwrite a newer file.

const Codes := preload("../../generated/codes.gd")
const Containers := preload("../../core/containers.gd")
const Equality := preload("../../shared/values/equality.gd")
const HeldVersions := preload("held_versions.gd")
const _Reply := preload("../../core/reply.gd")
const ResourceFormat := preload("../../core/resource_format.gd")
const StoredValues := preload("../../shared/values/stored_values.gd")

## The person has taken an action since Godot last wrote all edited resources.
static var _has_person_acted := false
## The instance ids of the resources that are rid of the loader's marks (see [method is_edited]), so
## that a mark on one of their parts means a real edit.
static var _with_true_marks: Dictionary[int, bool] = {}
## Path → the held version at which its edits began, and that version's content.
static var _starts: Dictionary[String, Array] = {}
## The set of files whose resource has been replaced by one of another class.
static var _replaced := {}


## Assigning a static variable from another script would mark this script as edited, and the next
## scene save would then write it.
static func set_person_has_acted(has_acted: bool) -> void:
	_has_person_acted = has_acted


## Whether the resource, or one that is embedded in it, was changed since it was loaded or saved.
## Godot's text loader leaves every embedded resource marked as edited. Marks that turn out to be
## the loader's are taken off here, so that no save acts on them.
static func is_edited(path: String) -> bool:
	var loaded := resource_at(path)
	if loaded == null or not _parts(loaded).any(EditorInterface.is_object_edited):
		return false
	if _is_back_at_start(path, loaded):
		mark_saved(loaded)
		return false
	var is_sure := EditorInterface.is_object_edited(loaded) or not FileAccess.file_exists(path)
	if is_sure or _with_true_marks.has(loaded.get_instance_id()):
		return true
	# A difference from the file is an edit, unless the file changed and the person did nothing.
	if (_has_person_acted or not HeldVersions.may_have_changed(path)) and differs(path):
		return true
	mark_saved(loaded)
	return false


## The loaded resource of a file that a scene save would write if it were edited; or null.
static func resource_at(path: String) -> Resource:
	var loaded := ResourceLoader.get_cached_ref(path)
	var is_own_file := ResourceFormat.is_resource_or_scene(path)
	return loaded if is_own_file and loaded is not PackedScene else null


static func mark_saved(resource: Resource) -> void:
	_with_true_marks[resource.get_instance_id()] = true
	for part: Resource in _parts(resource):
		EditorInterface.set_object_edited(part, false)


## Ask before an edit in memory. False if that would start from an older version than the file's.
static func prepare_edit(path: String) -> bool:
	if resource_at(path) == null or not FileAccess.file_exists(path) or is_edited(path):
		return true
	if HeldVersions.may_have_changed(path):
		if differs(path):
			return false
		HeldVersions.note(path)
	_with_true_marks[resource_at(path).get_instance_id()] = true
	_starts[path] = [HeldVersions.version_of(path), _read(path)]
	return true


## A loaded resource cannot change its class, so the next load makes a new one. The old one keeps
## its path, or else whatever still holds it would be saved with a copy of it embedded.
static func give_way(loaded: Resource) -> void:
	var path := loaded.resource_path
	mark_saved(loaded)
	loaded.take_over_path("")
	loaded.set_path_cache(path)
	_replaced[path] = true


## Whether open scenes may still hold what gave way, which [method forget_replaced] ends.
static func is_replaced(path: String) -> bool:
	return _replaced.has(path)


static func forget_replaced(path: String) -> void:
	_replaced.erase(path)


## Call after the editor's own reload, which leaves the resource marked as edited. It may also have
## failed without saying so, which the comparison tells.
static func note_reload(path: String) -> void:
	var loaded := resource_at(path)
	var saved := null if loaded == null else _read(path) as Resource
	if saved != null and _have_same_content(loaded, saved, {}):
		mark_saved(loaded)
		HeldVersions.note(path)


## Whether the file changed on disk beneath unsaved edits.
static func has_conflict(path: String) -> bool:
	return is_edited(path) and HeldVersions.may_have_changed(path) and differs(path)


static func check_no_conflict(path: String, reply: _Reply) -> bool:
	if has_conflict(path):
		var text := "%s changed on disk, and has unsaved edits in the editor. Ask the user."
		reply.fail(Codes.UNSAVED_CHANGES, text % path)
	return not reply.failed


## Whether the path is loaded, and its file holds something else.
static func differs(path: String) -> bool:
	var loaded := ResourceLoader.get_cached_ref(path)
	var saved := null if loaded == null else _read(path) as Resource
	return saved != null and not _have_same_content(loaded, saved, {})


## Whether saving the resource over its file would change no value, not even by rounding.
static func is_as_on_disk(resource: Resource) -> bool:
	var saved := _read(resource.resource_path)
	return saved != null and _have_same_content(resource, saved, {}, Equality.exact)


## Whether two values would be saved alike, where each may have built-in resources of its own.
static func is_alike(left: Variant, right: Variant) -> bool:
	var is_same_item := func(one: Variant, other: Variant) -> bool:
		return Equality.close(one, other) or _is_same(one, other, {}, Equality.close)
	return Containers.same(left, right, is_same_item)


## Whether an edited mark on the resource, or on a part of it, cannot be the loader's.
static func has_true_marks(resource: Resource) -> bool:
	return _with_true_marks.has(resource.get_instance_id()) or _parts(resource).size() == 1


## Gives the loaded resource its file's content, whatever edits it has.
static func refresh(path: String) -> void:
	var loaded := ResourceLoader.get_cached_ref(path)
	if differs(path):
		if loaded is PackedScene:
			ResourceLoader.load(path, "", ResourceLoader.CACHE_MODE_REPLACE)
		else:
			# Loading again would keep the values that the file no longer has.
			var files := EditorInterface.get_resource_filesystem()
			files.resources_reload.emit(PackedStringArray([path]))
	if loaded != null:
		mark_saved(loaded)
	HeldVersions.note(path)


## Call before a changed scene and all its instances are loaded anew. Godot would use the loaded
## versions of its embedded resources again, with values that the file no longer has.
static func release_parts(scene_path: String) -> void:
	var release := func(part: Resource) -> bool:
		var is_own := part.resource_path.begins_with(scene_path + "::")
		if is_own and ResourceLoader.has_cached(part.resource_path):
			ResourceLoader.get_cached_ref(part.resource_path).resource_path = ""
		return is_own
	var saved := _read(scene_path)
	if saved != null:
		StoredValues.new([TYPE_OBJECT]).below(saved, release)


## Those that it uses or embeds, at any depth of embedded resources.
static func resources_in(resource: Resource) -> Array:
	var found := {}
	if resource is not PackedScene:
		for place in StoredValues.new([TYPE_OBJECT]).below(resource, _is_embedded):
			if place.value is Resource:
				found[place.value] = true
	return found.keys()


static func _read(path: String) -> Resource:
	var mode := ResourceLoader.CACHE_MODE_IGNORE
	return ResourceLoader.load(path, "", mode) if FileAccess.file_exists(path) else null


# An undo leaves the marks on. Once the file has changed, it can no longer tell that they are false.
static func _is_back_at_start(path: String, loaded: Resource) -> bool:
	var start: Array = _starts.get(path, [null, null])
	if start[1] == null or start[0] != HeldVersions.version_of(path):
		return false
	var content: Resource = start[1]
	var is_newer := FileAccess.file_exists(path) and HeldVersions.may_have_changed(path)
	return is_newer and _have_same_content(loaded, content, {}, Equality.exact)


# The resource, and those that are embedded in it.
static func _parts(resource: Resource) -> Array:
	return [resource] + resources_in(resource).filter(_is_embedded)


static func _is_embedded(resource: Resource) -> bool:
	return resource.is_built_in()


static func _have_same_content(
	left: Resource, right: Resource, seen: Dictionary, same_float := Equality.close
) -> bool:
	# One resource in two places is not the same as two that are alike.
	if seen.has(left) or seen.has(right):
		return seen.get(left) == right
	seen[left] = right
	seen[right] = left
	if left.get_class() != right.get_class():
		return false
	var is_same_item := _is_same.bind(seen, same_float)
	return Containers.same(StoredValues.of(left), StoredValues.of(right), is_same_item)


static func _is_same(left: Variant, right: Variant, seen: Dictionary, same_float: Callable) -> bool:
	if left is Resource and right is Resource and left != right:
		var first: Resource = left
		var second: Resource = right
		if first.is_built_in() and second.is_built_in():
			return _have_same_content(first, second, seen, same_float)
		return first.resource_path == second.resource_path
	return same_float.call(left, right) if left is float else Equality.exact(left, right)
