@tool
extends RefCounted
## What godot_read_resource shows of a file.

const Codes := preload("../../generated/codes.gd")
const _Encoder := preload("../../shared/values/encoder.gd")
const FileRows := preload("file_rows.gd")
const Imports := preload("../../editor/files/imports.gd")
const Ledger := preload("../../editor/files/ledger.gd")
const LoadedResources := preload("../../editor/files/loaded_resources.gd")
const _Page := preload("../../core/page.gd")
const PropertyList := preload("../../shared/values/property_list.gd")
const _PropertyRef := preload("../../shared/values/property_ref.gd")
const _Request := preload("../request.gd")
const ResourceFormat := preload("../../core/resource_format.gd")
const Settings := preload("../../editor/settings/settings.gd")
const SettingsFile := preload("../../editor/settings/settings_file.gd")
const TextRange := preload("text_range.gd")
const ValuePage := preload("../value_page.gd")

## A larger file would take more than a frame to load.
const THREADED_BYTES := 100_000


static func answer(path: String, request: _Request) -> void:
	var data := FileRows.new().row(path)
	data.merge(await _content(path, data, request))
	if not request.failed and not request.args.has("cursor"):
		data.merge(_import_details(path))
		if await request.editor.files.warm_up(request.next_frame):
			data.dependencies = _first(request.editor.files.dependencies(path), request)
			data.dependants = _first(request.editor.files.users(path), request)
	request.succeed("Read %s." % path, data.merged({"truncated": false}))


static func _content(path: String, row: Dictionary, request: _Request) -> Dictionary:
	var wants_text := request.args.has("start_line") or request.args.has("end_line")
	wants_text = wants_text or TextRange.is_resumed(request)
	var is_scene: bool = row.type == "PackedScene" or ResourceFormat.is_scene(path)
	var is_asset: bool = row.get("import_state") == Imports.READY and row.type != "Translation"
	var is_resource := is_asset or ResourceFormat.is_resource_or_scene(path)
	if path == SettingsFile.PATH and not wants_text:
		return await _settings(request)
	if is_resource and not is_scene and not wants_text:
		return await _properties(path, request)
	if request.editor.scenes.has_unsaved_work(path) or LoadedResources.is_edited(path):
		request.warn("This is the saved file. The editor holds unsaved changes to it.")
	if TextRange.is_text(path):
		return TextRange.read(path, request)
	if wants_text:
		request.fail(Codes.INVALID_ARGUMENT, "%s is not text. Leave out the lines." % path)
	return {}


static func _settings(request: _Request) -> Dictionary:
	if not SettingsFile.changes_on_disk(request).is_empty():
		request.warn("The editor lacks changes in the file; godot_import_files takes them in.")
	# There are a thousand settings, so each pass over them gets a frame.
	await request.next_frame("the settings")
	var settings := Settings.new(request)
	var names := settings.select(request.list("properties"))
	await request.next_frame("the settings")
	return ValuePage.read("settings", names, settings.read, request)


static func _properties(path: String, request: _Request) -> Dictionary:
	var is_edited := LoadedResources.is_edited(path)
	var resource := await _load(path, is_edited, request)
	if resource == null:
		var text := "Godot cannot load %s. godot_check says why; start_line gives its text."
		request.fail(Codes.LOAD_FAILED, text % path)
		return {}
	var asked := request.list("properties")
	var names := asked.filter(func(name: String) -> bool: return name != "*")
	if asked.is_empty() or asked.has("*"):
		var is_asset := Imports.is_asset(path)
		for info in PropertyList.shown(resource, asked.is_empty()):
			# What an importer stores for the engine alone is large, and nothing to edit.
			if not is_asset or info.usage & PROPERTY_USAGE_EDITOR:
				names.append(info.name)
	var encoder := _Encoder.new(null, _Encoder.BRIEF if asked.is_empty() else _Encoder.WHOLE)
	var encode := func(name: String) -> Variant:
		var property := _PropertyRef.new(resource, name, request)
		return null if request.failed else encoder.encode(property.read(), property.slot)
	var data := ValuePage.read("properties", names, encode, request)
	if encoder.has_cut:
		request.warn("Large values are cut. Ask for one by name; a cut value written back is kept.")
	if resource is Texture2D:
		data.size = var_to_str(Vector2i((resource as Texture2D).get_size()))
	elif resource is AudioStream:
		data.seconds = (resource as AudioStream).get_length()
	return data.merged({"unsaved": is_edited})


# As for a script: the editor's copy if it has unsaved edits, otherwise the file.
static func _load(path: String, is_edited: bool, request: _Request) -> Resource:
	var loaded := ResourceLoader.get_cached_ref(path)
	if loaded != null and (is_edited or Imports.is_asset(path) or not Ledger.has_changed(path)):
		return loaded
	var mode := ResourceLoader.CACHE_MODE_IGNORE
	if not ResourceLoader.exists(path):
		return null
	if FileAccess.get_size(path) < THREADED_BYTES:
		return ResourceLoader.load(path, "", mode)
	ResourceLoader.load_threaded_request(path, "", false, mode)
	while ResourceLoader.load_threaded_get_status(path) == ResourceLoader.THREAD_LOAD_IN_PROGRESS:
		# Also once the request has failed: only fetching the result frees it.
		await request.next_frame("the resource to load")
	return ResourceLoader.load_threaded_get(path)


static func _import_details(path: String) -> Dictionary:
	var config := Imports.config(path)
	if not config.has_section_key("remap", "importer"):
		return {}
	var options := Imports.options(path)
	for name: String in options:
		var value: Variant = options[name]
		options[name] = value if value is String else _Encoder.new(null).encode(value)
	return {"importer": config.get_value("remap", "importer"), "import_options": options}


static func _first(paths: PackedStringArray, request: _Request) -> Array:
	var items := _Page.first(paths)
	if items.size() < paths.size():
		var text := "A list of %d files is cut. godot_list_resources with uses has all dependants."
		request.warn(text % paths.size())
	return items
