@tool
extends RefCounted
## Brings the scripts and shaders that the editor has in memory up to date with their files.
## Unfocused, the editor never does that by itself.

const EditorListing := preload("editor_listing.gd")
const _LogBook := preload("../../shared/log_book.gd")
const ResourceFormat := preload("../../core/resource_format.gd")

const RELOADED_TYPES: Array[StringName] = [&"GDScript", &"Shader", &"ShaderInclude"]

## The set of loaded scripts that did not compile when they were last brought up to date.
static var _failed := {}
static var _other_lines := RegEx.create_from_string(
	r"(?m)^(?!.*(?:class_name|extends|@tool|@icon|@abstract)).*\n?"
)


## The paths of all scripts and shaders that are loaded.
static func paths() -> PackedStringArray:
	var listed := EditorListing.files("res://", RELOADED_TYPES).keys()
	var loaded := listed.filter(ResourceLoader.has_cached)
	return loaded.filter(func(path: String) -> bool: return not ResourceFormat.is_resource(path))


static func has(path: String) -> bool:
	var loaded := ResourceLoader.get_cached_ref(path)
	var is_text := loaded != null and loaded.get_class() in RELOADED_TYPES
	return is_text and not ResourceFormat.is_resource(path)


## Whether one of [method paths] is loaded with another text than [param text].
static func differs(path: String, text: String) -> bool:
	var loaded := ResourceLoader.get_cached_ref(path)
	var held := str(loaded.get(&"source_code" if loaded is Script else &"code"))
	return held.replace("\r\n", "\n") != text


## Whether a script is loaded, works, and declares its class as the newer [param text] does.
static func has_same_heading(path: String, text: String) -> bool:
	var loaded := ResourceLoader.get_cached_ref(path) as GDScript
	if loaded == null or has_failed(path) or loaded.get_instance_base_type().is_empty():
		return false
	var old := loaded.source_code.replace("\r\n", "\n")
	return old != text and _other_lines.sub(old, "", true) == _other_lines.sub(text, "", true)


## Whether the loaded script goes on with an older text, since its newest does not compile.
static func has_failed(path: String) -> bool:
	return _failed.has(path)


## The loaded scripts at [param changing], and those whose exports may depend on them. Subclasses
## are left out.
static func affected_by(changing: PackedStringArray) -> Array[Script]:
	var affected: Array[Script] = []
	var names := []
	for path in changing:
		var script := ResourceLoader.get_cached_ref(path) as Script
		names.append(path.get_file())
		if script != null:
			affected.append(script)
			for constant: String in script.get_script_constant_map():
				names.append("." + constant)
		# Whether a value fits an export can depend on what the value's class extends.
		while script != null:
			names.append(str(script.get_global_name()))
			script = script.get_base_script()
	names = names.filter(func(name: String) -> bool: return not name.is_empty())
	for script in _scripts():
		var source := script.source_code
		var may_depend := script.get_instance_base_type().is_empty() or names.any(source.contains)
		if may_depend and source.contains("@export") and script not in affected:
			affected.append(script)
	return affected


## [param text] is what the file holds now.
static func update(path: String, text: String) -> void:
	var loaded := ResourceLoader.get_cached_ref(path)
	var scripts := _scripts()
	if loaded is GDScript:
		var script: GDScript = loaded
		if _compile(script, text):
			_compile_subclasses(script, scripts)
			for user: GDScript in scripts.filter(_exports_constant_of.bind(script)):
				if _compile(user, user.source_code):
					_compile_subclasses(user, scripts)
	elif loaded is Shader or loaded is ShaderInclude or loaded is JSON:
		# Also takes the file's time, which the shader editor compares on focus.
		ResourceLoader.load(path, "", ResourceLoader.CACHE_MODE_REPLACE)
	if path.get_extension() == "gd":
		_compile_broken_users(path, scripts)


## The engine can keep what it has parsed of a loaded script, errors and all, until it meets another
## text at that path. So a script that lacked a class would fail its users even once that is back.
static func forget_parse(path: String) -> void:
	var draft := GDScript.new()
	draft.set_path_cache(path)
	draft.set_source_code("(")
	_LogBook.keep_out(draft.reload)
	draft.set_path_cache("")


static func _scripts() -> Array[GDScript]:
	var loaded := Array(paths()).map(ResourceLoader.get_cached_ref)
	var scripts: Array[GDScript] = []
	scripts.assign(loaded.filter(func(it: Resource) -> bool: return it is GDScript))
	return scripts


# An export takes its options from an enum, and its default from a constant, as it is compiled.
static func _exports_constant_of(user: GDScript, used: GDScript) -> bool:
	var names := "|".join(PackedStringArray(used.get_script_constant_map().keys()))
	if names.is_empty() or user == used or not user.source_code.contains("@export"):
		return false
	var pattern := r"@export(?:.*\n\s*var\b)?.*\.(?:%s)\b" % names
	return RegEx.create_from_string(pattern).search(user.source_code) != null


static func _compile(script: GDScript, text: String) -> bool:
	# The exports of a script are read again only after its text has changed.
	script.set_source_code("")
	script.set_source_code(text)
	var error := script.reload(true)
	if error == ERR_COMPILATION_FAILED:
		# The first try can fail on a dependency of the earlier text, which it then forgets.
		error = script.reload(true)
	# A resource that counts as edited would be written by the next scene save.
	EditorInterface.set_object_edited(script, false)
	_failed.erase(script.resource_path)
	if error != OK:
		_failed[script.resource_path] = true
	return error == OK


# A script that has never compiled may have failed only because this one was missing.
static func _compile_broken_users(used: String, scripts: Array[GDScript]) -> void:
	var names := [used.get_file()]
	for entry in ProjectSettings.get_global_class_list():
		if entry.path == used:
			names.append(str(entry["class"]))
	for script in scripts:
		if script.resource_path != used and script.get_instance_base_type().is_empty():
			if names.any(script.source_code.contains):
				_compile(script, script.source_code)


# A compiled subclass finds its base's members by their position, which may have changed.
static func _compile_subclasses(base: GDScript, scripts: Array[GDScript]) -> void:
	var compiled := [base]
	for parent: GDScript in compiled:
		for script in scripts:
			if script.get_base_script() == parent and script not in compiled:
				if _compile(script, script.source_code):
					compiled.append(script)
