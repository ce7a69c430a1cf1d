@tool
extends RefCounted
## Creates or edits a resource, and saves its file. An edit goes to the copy that the editor
## holds, so that open scenes show it.

const _BusEditing := preload("bus_editing.gd")
const _Buses := preload("../../editor/audio/buses.gd")
const _ChangeNotes := preload("../../core/change_notes.gd")
const Classes := preload("../../core/classes.gd")
const Codes := preload("../../generated/codes.gd")
const FileEdits := preload("../../editor/files/file_edits.gd")
const FileRows := preload("file_rows.gd")
const FileSync := preload("../../editor/files/file_sync.gd")
const Imports := preload("../../editor/files/imports.gd")
const LoadedResources := preload("../../editor/files/loaded_resources.gd")
const _NamedValue := preload("../../generated/types/named_value.gd")
const Page := preload("../../core/page.gd")
const _PropertyRef := preload("../../shared/values/property_ref.gd")
const PropertyWriter := preload("../../shared/values/property_writer.gd")
const _Reply := preload("../../core/reply.gd")
const _Request := preload("../request.gd")
const ResourceFiles := preload("../../editor/files/resource_files.gd")
const ResourceFormat := preload("../../core/resource_format.gd")
const ResourceLosses := preload("../../editor/losses/resource_losses.gd")
const ThemeKeys := preload("../../shared/values/theme_keys.gd")
const Uids := preload("../../core/uids.gd")
const Wording := preload("../../core/wording.gd")
const _WriteResource := preload("../../generated/tools/write_resource.gd")


static func write(
	path: String, args: _WriteResource._Args, buses: _Buses, request: _Request
) -> _WriteResource._Result:
	var is_new := not FileAccess.file_exists(path)
	var had_edits := not is_new and LoadedResources.is_edited(path)
	var resource := _create(path, args.type, request) if is_new else _open(path, args.type, request)
	if resource is Script:
		request.fail(Codes.INVALID_ARGUMENT, "For a Script, use godot_write_script.")
	elif resource is PackedScene:
		request.fail(Codes.INVALID_ARGUMENT, "For a PackedScene, use the scene tools.")
	if request.failed:
		return null
	if resource is AudioBusLayout:
		# A loaded copy cannot shrink, and so may have buses that its file has lost.
		var layout: AudioBusLayout = resource if is_new or had_edits else _Buses.read(path)
		var written := _BusEditing.new(layout, request).save(path, args.properties, buses)
		return null if request.failed else await _answer(path, is_new, written, request)
	var journal := request.journal
	# Undo and redo set properties, which must not leave the resource marked as edited.
	FileEdits.after_undo(journal, ResourceFiles.follow_file.bind(resource, path, had_edits))
	var values := {}
	var is_changed := _set_properties(resource, path, args.properties, values, request)
	if request.failed or not _check_no_cycle(resource, path, request):
		return null
	for key: String in values:
		ThemeKeys.check(resource, key, request)
	if is_new or is_changed or had_edits:
		var dropped := "" if args.confirm else ResourceLosses.on_saving(path, values.keys())
		if dropped:
			var text := "Nothing was written. %s With confirm, that is given up."
			request.fail(Codes.CONFIRMATION_REQUIRED, text % dropped)
			return null
		# The values of a file that was there are noted already.
		var mode := (
			_ChangeNotes._Mode.SILENT if is_changed and not is_new else _ChangeNotes._Mode.OWN
		)
		var save := ResourceFiles.save.bind(journal, resource, path, request)
		if not journal.notes.during(mode, save):
			return null
		FileEdits.after_redo(journal, ResourceFiles.follow_file.bind(resource, path, false))
		LoadedResources.mark_saved(resource)
	else:
		journal.roll_back()
	if had_edits:
		request.warn("The resource had unsaved edits in the editor, which were saved too.")
	return await _answer(path, is_new, values, request)


static func _answer(
	path: String, is_new: bool, values: Dictionary, request: _Request
) -> _WriteResource._Result:
	if not await FileSync.wait_for_backlog(request):
		return null
	var outcome := "Created %s." if is_new else "Changed %s."
	request.say(("%s has those values." if request.journal.is_empty() else outcome) % path)
	return _WriteResource._Result.new(FileRows.new().row(path), is_new, Page.echo(values))


static func _create(path: String, type: String, request: _Request) -> Resource:
	if type.is_empty():
		request.fail(Codes.FILE_NOT_FOUND, "There is no file %s. To create it, give type." % path)
	elif not ResourceFormat.is_resource_or_scene(path):
		var text := "End the path in .tres or .res. Scripts and shaders are for godot_write_script."
		request.fail(Codes.INVALID_PATH, text)
	return null if request.failed else Classes.instantiate(type, "Resource", request)


static func _open(path: String, type: String, request: _Request) -> Resource:
	if Imports.is_asset(path):
		var text := "%s is imported, so edits would be lost. Set options with godot_import_files."
		request.fail(Codes.WOULD_NOT_PERSIST, text % path)
	elif not ResourceFormat.is_resource_or_scene(path):
		var text := "%s is no .tres or .res file. Code is written with godot_write_script."
		request.fail(Codes.INVALID_PATH, text % path)
	var resource: Resource = null if request.failed else ResourceFiles.load_current(path, request)
	if resource != null and type and not Classes.is_instance(resource, type):
		var text := "%s is a %s, not a %s. Leave out type to edit it, or delete it first."
		request.fail(Codes.ALREADY_EXISTS, text % [path, resource.get_class(), type])
	return resource


# Puts what is read back into [param values], and tells whether anything changed.
static func _set_properties(
	resource: Resource, path: String, given: Array, values: Dictionary, request: _Request
) -> bool:
	var writer := PropertyWriter.new(null, request.journal, request)
	var changes_before := request.journal.size()
	var guard := request.write_guard
	if guard != null:
		guard.begin(null)
	for entry: _NamedValue in given:
		var name := entry.name
		var home := _PropertyRef.new(resource, name, _Reply.new()).home
		if home and home != path:
			var text := "%s belongs to %s, which this call does not save. Edit that file."
			request.fail(Codes.WOULD_NOT_PERSIST, text % [Wording.quoted(name), home])
			return false
		var result := writer.write(resource, name, entry.value)
		if request.failed:
			return false
		values[name] = result.value
	var changes := request.journal.size()
	if guard != null:
		guard.finish([], request)
	if request.journal.size() > changes:
		request.journal.scene = request.root
	return changes > changes_before


# Godot saves resources that contain one another, and then cannot load them.
static func _check_no_cycle(resource: Resource, path: String, reply: _Reply) -> bool:
	var files := []
	for used: Resource in LoadedResources.resources_in(resource):
		if not used.is_built_in():
			files.append(used.resource_path)
	var seen := {}
	for file: String in files:
		if not seen.has(file) and ResourceFormat.is_resource_or_scene(file):
			seen[file] = true
			files.append_array(Uids.dependencies(file))
	if seen.has(path):
		var text := "%s would contain itself, and could not be loaded again. Break the circle."
		reply.fail(Codes.INVALID_VALUE, text % path)
	return not reply.failed
