extends RefCounted
## The project's GDScript files, as the game sees them.

const ProjectPaths := preload("../../core/project_paths.gd")

static var _paths := PackedStringArray()


## Without the addon's own. Listed once in a run.
static func paths() -> PackedStringArray:
	if _paths.is_empty():
		_paths = under("res://")
	return _paths


static func under(folder: String) -> PackedStringArray:
	var found := PackedStringArray()
	var access := DirAccess.open(folder)
	if access == null or access.file_exists(".gdignore"):
		return found
	for file in access.get_files():
		if file.ends_with(".gd"):
			found.append(folder.path_join(file))
	for name in access.get_directories():
		var inner := folder.path_join(name)
		var is_own := ProjectPaths.is_off_limits(inner) and not ProjectPaths.is_off_limits(folder)
		# A link may lead back to a folder above it.
		var is_loop := ProjectPaths.is_link(inner, access) and folder.contains("/%s/" % name)
		if not (is_own or is_loop):
			found.append_array(under(inner))
	return found


## Those of [param files] that the game has loaded, and their inner classes, each with its name.
static func loaded(files: PackedStringArray) -> Dictionary[Script, String]:
	var scripts: Dictionary[Script, String] = {}
	for path in files:
		var script := ResourceLoader.get_cached_ref(path) as Script
		if script != null:
			var name := String(script.get_global_name())
			_add(script, name if name else path, scripts)
	return scripts


static func _add(script: Script, name: String, scripts: Dictionary[Script, String]) -> void:
	scripts[script] = name
	var constants := script.get_script_constant_map()
	for key: String in constants:
		var inner: Script = constants[key] if constants[key] is Script else null
		if inner != null and inner.resource_path.is_empty() and not scripts.has(inner):
			_add(inner, name + (":" if name.ends_with(".gd") else ".") + key, scripts)
