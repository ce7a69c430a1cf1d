@tool
extends RefCounted
## Makes values of what core/frozen.gd has stored, with their files and nodes where those are now.

const _Frozen := preload("../../../core/frozen.gd")
const _RevertJob := preload("revert_job.gd")
const Wording := preload("../../../core/wording.gd")

const _Tag := _Frozen._Tag

## The files, nodes and classes that were named and are gone.
var missing := PackedStringArray()
## The path at which node paths start, as it was at the step.
var base: String

var _job: _RevertJob
var _root: Node
var _find_part: Callable
var _made := {}


## [param find_part] is given a stored resource's key, its entry and a copy. It returns the
## resource if the scene still has it. Without it, each is made anew.
func _init(job: _RevertJob, root: Node, find_part := Callable()) -> void:
	_job = job
	_root = root
	_find_part = find_part
	base = job.step.change.node


static func names_node(frozen: Variant) -> bool:
	if frozen is not Array or frozen[0] in [_Tag.FILE, _Tag.PART]:
		return false
	var items: Array = [] if frozen[0] == _Tag.NODE else frozen[1]
	if frozen[0] == _Tag.DICTIONARY:
		items = items + frozen[2]
	return frozen[0] == _Tag.NODE or items.any(names_node)


func all(frozen: Dictionary) -> Dictionary:
	var values := {}
	for name: Variant in frozen:
		values[name] = of(frozen[name])
	return values


func of(frozen: Variant) -> Variant:
	if frozen is NodePath:
		return _node_path(str(frozen))
	if frozen is String and str(frozen).trim_prefix("*").begins_with("res://"):
		var path := str(frozen).trim_prefix("*")
		return str(frozen).trim_suffix(path) + _job.follow_file(path)
	if frozen is not Array:
		return frozen
	var stored: Array = frozen
	match stored[0]:
		_Tag.ARRAY:
			return _array(stored)
		_Tag.DICTIONARY:
			return _dictionary(stored)
		_Tag.NODE:
			return _found(_job.node_at(_root, str(stored[1])), str(stored[1]))
		_Tag.FILE:
			return _file(_job.follow_file(str(stored[1])))
	return _part(stored[1])


## False, with the conflict recorded, if something is missing.
func check() -> bool:
	if missing:
		_job.conflict("It needs %s, which is gone." % Wording.listed(missing))
	return missing.is_empty()


func _found(object: Object, name: String) -> Object:
	if object == null and not missing.has(name):
		missing.append(name)
	return object


func _file(path: String) -> Object:
	var file := path.get_slice("::", 0)
	var loaded := (
		load(file) if FileAccess.file_exists(file) and ResourceLoader.exists(file) else null
	)
	return _found(loaded if file == path else ResourceLoader.get_cached_ref(path), path)


@warning_ignore_start("unsafe_call_argument", "unsafe_method_access")
func _array(stored: Array) -> Array:
	var type: Array = stored[2]
	var items: Array = stored[1].map(of)
	return Array(items, type[0], type[1], of(type[2])) if type[0] != TYPE_NIL else items


func _dictionary(stored: Array) -> Dictionary:
	var keys: Array = stored[3][0]
	var values: Array = stored[3][1]
	var entries := {}
	for index: int in len(stored[1]):
		entries[of(stored[1][index])] = of(stored[2][index])
	if keys[0] == TYPE_NIL and values[0] == TYPE_NIL:
		return entries
	return Dictionary(entries, keys[0], keys[1], of(keys[2]), values[0], values[1], of(values[2]))
@warning_ignore_restore("unsafe_call_argument", "unsafe_method_access")


func _part(key: Variant) -> Resource:
	if _made.has(key):
		return _made[key]
	var stored: Dictionary = _job.step.change.parts[key]
	var type: String = stored["class"]
	if not (ClassDB.can_instantiate(type) and ClassDB.is_parent_class(type, "Resource")):
		return _found(null, "the class " + type)
	var resource: Resource = ClassDB.instantiate(type)
	_made[key] = resource
	if stored.id:
		resource.resource_scene_unique_id = stored.id
	for name: String in stored.values:
		resource.set(name, of(stored.values[name]))
	var kept: Resource = _find_part.call(key, stored, resource) if _find_part.is_valid() else null
	_made[key] = resource if kept == null else kept
	return _made[key]


# A later move has rewritten the paths that it would have broken, and so it does with this one.
func _node_path(path: String) -> NodePath:
	var names := path.get_slice(":", 0)
	var target := base.path_join(names).simplify_path()
	target = target if target else "."
	if base.is_empty() or names.is_empty() or names[0] in "/%" or target.begins_with(".."):
		return path
	var start := _job.timeline.follow(_job.step, base)
	var end := _job.timeline.follow(_job.step, target)
	if start == base and end == target:
		return path
	var climb := Array(start.split("/")) if start != "." else []
	var descent := Array(end.split("/")) if end != "." else []
	while climb and descent and climb[0] == descent[0]:
		climb.pop_front()
		descent.pop_front()
	climb.fill("..")
	return ("/".join(climb + descent) if climb or descent else ".") + path.substr(names.length())
