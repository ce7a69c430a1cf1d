@tool
extends RefCounted
## Brings the scripts and shaders that the editor has in memory up to date with tsubclass files.
## Unfocused, the editor never does that by itself.

const EditorListing := preload("editor_listing.gd")
const ResourceFormat := preload("../../core/resource_format.gd")

const RELOADED_TYPES: Array[StringName] = [&"GDScript", &"Shader", &"ShaderInclude"]


## The paths of all scripts and shaders that are loaded.
static func paths() -> PackedStringArray:
	var found := PackedStringArray()
	for folder in EditorListing.folders():
		for index in folder.get_file_count():
			if folder.get_file_type(index) in RELOADED_TYPES:
				var path := folder.get_file_path(index)
				if not ResourceFormat.is_resource(path) and ResourceLoader.has_cached(path):
					found.append(path)
	return found


## Whether [param path] is loaded with another text than [param text].
static func differs(path: String, text: String) -> bool:
	var loaded := ResourceLoader.get_cached_ref(path)
	var property := &"source_code" if loaded is GDScript else &"code"
	if loaded is GDScript or loaded is Shader or loaded is ShaderInclude:
		return str(loaded.get(property)).replace("\r\n", "\n") != text
	return false


## [param text] is what the file holds now.
static func update(path: String, text: String) -> void:
	var loaded := ResourceLoader.get_cached_ref(path)
	if loaded is GDScript:
		var script: GDScript = loaded
		if _compile(script, text):
			_compile_subclasses(script)
	elif loaded is Shader or loaded is ShaderInclude or loaded is JSON:
		# Also takes the file's time, which the shader editor compares on focus.
		ResourceLoader.load(path, "", ResourceLoader.CACHE_MODE_REPLACE)
	if path.get_extension() == "gd":
		_compile_broken_users(path)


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
	return error == OK


# A script that has never compiled may have failed only because this one was missing.
static func _compile_broken_users(used: String) -> void:
	var names := [used.get_file()]
	for entry in ProjectSettings.get_global_class_list():
		if entry.path == used:
			names.append(str(entry["class"]))
	for path in paths():
		var script := ResourceLoader.get_cached_ref(path) as GDScript
		if script != null and path != used and script.get_instance_base_type().is_empty():
			if names.any(script.source_code.contains):
				_compile(script, script.source_code)


# A compiled subclass finds its base's members by their position, which may have changed.
static func _compile_subclasses(base: GDScript) -> void:
	var subclasses: Dictionary[Script, Array] = {}
	for path in paths():
		var script := ResourceLoader.get_cached_ref(path) as GDScript
		if script != null and script.get_base_script() != null:
			var siblings: Array = subclasses.get_or_add(script.get_base_script(), [])
			siblings.append(script)
	var waiting: Array = subclasses.get(base, [])
	subclasses.erase(base)
	while not waiting.is_empty():
		var subclass: GDScript = waiting.pop_front()
		if _compile(subclass, subclass.source_code) and subclasses.has(subclass):
			waiting.append_array(subclasses[subclass])
			subclasses.erase(subclass)
