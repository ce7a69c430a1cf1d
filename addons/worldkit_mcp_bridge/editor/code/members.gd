@tool
extends RefCounted
## What classes, nodes and resources are, and which members they have or may have. It remembers what
## it found, so make one for each piece of work.

const _ClassMember := preload("../scripts/class_member.gd")
const Conversions := preload("../../core/conversions.gd")
const EngineMembers := preload("engine_members.gd")
const Facts := preload("facts.gd")
const _Outline := preload("../scripts/outline.gd")
const ResourceFormat := preload("../../core/resource_format.gd")
const _SceneModel := preload("scene_model.gd")
const _SceneView := preload("scene_view.gd")
const _Sources := preload("sources.gd")
const UnlistedNames := preload("unlisted_names.gd")
const _ValueType := preload("value_type.gd")
const Wording := preload("../../core/wording.gd")

var sources: _Sources

## Scope → a type's name → what it means there.
var _declared: Dictionary[_Outline, Dictionary] = {}


func _init(project: _Sources) -> void:
	sources = project


## An object of the script's class, or of a subclass.
func instance_of(outline: _Outline) -> _ValueType:
	var type := _ValueType.new(sources.native_base_of(outline), outline)
	type.is_open = type.native.is_empty() or not sources.lineage_of(outline).all(_is_whole)
	return type


## The `game` of a scripted playtest. Null if the addon has lost its file.
func game() -> _ValueType:
	var outline := sources.of(_Sources.GAME)
	if outline == null:
		return null
	var type := instance_of(outline)
	type.is_exact = true
	type.is_game = true
	return type


func is_of_game(name: String) -> bool:
	return sources.member(sources.of(_Sources.GAME), name) != null


## What a declared type such as "Array[Hero]" means in [param scope]; null for "Variant" or an enum.
## The same object is given again, so change only a copy.
func declared(name: String, scope: _Outline) -> _ValueType:
	var known: Dictionary = _declared.get_or_add(scope, {})
	if not known.has(name):
		known[name] = _work_out_declared(name, scope)
	return known[name]


## The type that a member is declared with, or that a method returns.
func declared_for(member: _ClassMember, scope: _Outline = null) -> _ValueType:
	return declared_in(member, member.type, scope)


## What the name of a type means where [param member] is declared, or else in [param scope].
func declared_in(member: _ClassMember, name: String, scope: _Outline = null) -> _ValueType:
	var owner: _Outline = scope if member.owner == null else member.owner.get_ref()
	return declared(name, owner) if name else null


## Null if the scenes do not tell its class.
func of_node(view: _SceneView, node: String) -> _ValueType:
	var native := "" if node.begins_with(":") else view.type_of(node)
	if not ClassDB.class_exists(native):
		return null
	var type := _with_script(native, view.value_of(node, "script"))
	type.view = view
	type.node = node
	return type


## Of a saved resource or scene, without loading it. Null if nothing tells.
func of_resource(path: String) -> _ValueType:
	var type: _ValueType = null
	var has_text := ResourceFormat.is_text(path) or sources.texts.has(path)
	if path.contains("::") or (has_text and ResourceFormat.is_resource(path)):
		var entry := sources.resource(path)
		if entry != null and ClassDB.class_exists(entry.type):
			type = _with_script(entry.type, entry.text_of("script"))
	elif sources.file_at(path) != null:
		var native := EditorInterface.get_resource_filesystem().get_file_type(path)
		if ClassDB.class_exists(native):
			var has_script := ResourceFormat.is_binary(path) and native != "PackedScene"
			type = _with_script(native, _SceneView.UNKNOWN if has_script else "")
	if type != null:
		type.resource = path
	return type


## What the scenes or the resource's file store in a property; null if nothing.
func stored_value(type: _ValueType, property: String) -> _SceneModel._Value:
	if type.view != null:
		return type.view.stored(type.node, property)
	var entry := sources.resource(type.resource)
	return null if entry == null else entry.values.get(property)


## What its script or else its engine class declares; null if neither does.
func find(type: _ValueType, name: String) -> _ClassMember:
	var member := (
		null if type.outline == null else sources.member(type.outline, name) as _ClassMember
	)
	return member if member != null else EngineMembers.find(type.native, name)


## True only if no object of the type can have the member.
func lacks(type: _ValueType, name: String, is_call := false) -> bool:
	if type.is_open or type.is_static or not type.is_object() or find(type, name) != null:
		return false
	if not is_call and _takes_any_property(type, name):
		return false
	if type.is_exact:
		return true
	return not sources.is_in_engine(type.native, name) and in_scripts(type, name).is_empty()


## The members of that name in the scripts that an object of the type may have beside its own. With
## no type, in any script. One in a language that is not read is null.
func in_scripts(type: _ValueType, name: String, most := 1) -> Array[_ClassMember]:
	var found: Array[_ClassMember] = []
	for path: String in sources.providers(Facts.DECLARES + name):
		var outlines := sources.outlines_in(path)
		if outlines.is_empty():
			found.append(null)
		for outline in outlines:
			var member := sources.own_member(outline, name)
			if member != null and (type == null or may_be(type, instance_of(outline))):
				found.append(member)
		if found.size() >= most:
			break
	return found


## Whether it surely is of the class [param wanted], or of a subclass.
func is_a(type: _ValueType, wanted: _ValueType) -> bool:
	if wanted.outline != null:
		return sources.lineage_of(type.outline).any(_is_same_class.bind(wanted.outline))
	return ClassDB.class_exists(wanted.native) and type.extends_native(wanted.native)


## Whether a value of the type can also be one of [param wanted].
func may_be(type: _ValueType, wanted: _ValueType) -> bool:
	if not type.is_object() or not wanted.is_object():
		if type.is_object() or wanted.is_object():
			return wanted.native == "RID"
		var from := Conversions.type_named(type.native)
		return Conversions.can_pass(from, Conversions.type_named(wanted.native))
	if wanted.is_open or type.is_static or type.native.is_empty() or is_a(type, wanted):
		return true
	var is_base := wanted.extends_native(type.native)
	if wanted.outline == null:
		return is_base and not type.is_exact
	var fits_engine := type.extends_native(wanted.native) or (is_base and not type.is_exact)
	if type.is_open or (type.outline == null and not type.is_exact):
		return fits_engine
	return not type.is_exact and is_a(wanted, type)


## A sentence with a leading space, or nothing.
func hint(type: _ValueType, name: String, kinds: Array) -> String:
	var own := PackedStringArray()
	for outline in sources.lineage_of(type.outline):
		sources.note_code(outline)
		for member in outline.members:
			if member.kind in kinds:
				own.append(member.name)
	var near := Wording.did_you_mean(name, own)
	return near if near else Wording.did_you_mean(name, EngineMembers.names(type.native, kinds))


func _work_out_declared(name: String, scope: _Outline) -> _ValueType:
	var plain := name.get_slice("[", 0)
	if Conversions.type_named(plain) != TYPE_NIL:
		var type := _ValueType.new(plain)
		var inner := name.get_slice("[", 1).trim_suffix("]") if name != plain else ""
		var item := declared(inner.get_slice(",", inner.count(",")), scope)
		if item != null:
			type.items = [item]
		return type
	# An engine's property may take one of several classes of resource.
	if "," in name:
		return _ValueType.new("Resource")
	if ClassDB.class_exists(name):
		var type := _ValueType.new(name)
		type.is_open = name in EngineMembers.OPEN_CLASSES
		return type
	var outline := sources.class_named(name, scope) if name else null as _Outline
	return null if outline == null else instance_of(outline)


func _with_script(native: String, script: String) -> _ValueType:
	var outline := sources.of(script) if not script.begins_with(":") else null as _Outline
	var type := _ValueType.new(native) if outline == null else instance_of(outline)
	type.is_open = type.is_open or (outline == null and not script.is_empty())
	type.is_open = type.is_open or native in EngineMembers.OPEN_CLASSES
	type.native = native
	type.is_exact = true
	return type


func _takes_any_property(type: _ValueType, name: String) -> bool:
	if EngineMembers.takes_unlisted(type.native, name) or UnlistedNames.is_open(type.native):
		return true
	if sources.has_fact("%ssignal/%s" % [Facts.MAKES, name]):
		return true
	for hook: String in ["_get", "_set"]:
		if sources.member(type.outline, hook) != null:
			return true
		if not type.is_exact and type.outline != null and in_scripts(type, hook):
			return true
	return false


static func _is_whole(outline: _Outline) -> bool:
	return outline.is_whole()


static func _is_same_class(one: _Outline, other: _Outline) -> bool:
	return one.path == other.path and one.inner_name == other.inner_name
