@tool
extends RefCounted
## Creates or edits a resource, and saves its file. An edit goes to the copy that the editor
## holds, so that open scenes show it.

const Classes := preload("../../core/classes.gd")
const Codes := preload("../../generated/codes.gd")
const FileEdits := preload("../../editor/files/file_edits.gd")
const FileIntake := preload("../../editor/files/file_intake.gd")
const FileRows := preload("file_rows.gd")
const Imports := preload("../../editor/files/imports.gd")
const LoadedResources := preload("../../editor/files/loaded_resources.gd")
const _PropertyRef := preload("../../shared/values/property_ref.gd")
const PropertyWriter := preload("../../shared/values/property_writer.gd")
const _Reply := preload("../../core/reply.gd")
const _Request := preload("../request.gd")
const ResourceFiles := preload("../../editor/files/resource_files.gd")
const ResourceFormat := preload("../../core/resource_format.gd")
const Uids := preload("../../core/uids.gd")
const ValuePage := preload("../value_page.gd")
const Wording := preload("../../core/wording.gd")

const OTHER_TOOLS: Dictionary[String, String] = {
	"Script": "godot_write_script",
	"PackedScene": "the scene tools",
}


static func answer(path: String, request: _Request) -> void:
	var is_new := not FileAccess.file_exists(path)
	var had_edits := not is_new and LoadedResources.is_edited(path)
	var resource := _create(path, request) if is_new else _open(path, request)
	if resource == null or not _check_kind(resource, request):
		return
	var journal := request.journal
	# Undo and redo set properties, which must not pass for unsaved edits.
	var settle := _settle.bind(resource, path, had_edits)
	var values := {}
	FileEdits.after_undo(journal, settle)
	var is_changed := _set_properties(resource, path, values, request)
	if request.failed or not _check_no_cycle(resource, path, request):
		return
	if is_new or is_changed or had_edits:
		if not ResourceFiles.save(journal, resource, path, request):
			return
		FileEdits.after_redo(journal, _settle.bind(resource, path, false))
		LoadedResources.mark_saved(resource)
	else:
		journal.roll_back()
	if had_edits:
		request.warn("The resource had unsaved edits in the editor, which were saved too.")
	if not await FileIntake.settle(request):
		return
	var data := FileRows.new().row(path)
	data.created = is_new
	data.properties = ValuePage.echo(values)
	var outcome := "Created %s." if is_new else "Changed %s."
	request.succeed(("%s has those values." if journal.is_empty() else outcome) % path, data)


static func _create(path: String, request: _Request) -> Resource:
	if not request.args.has("type"):
		request.fail(Codes.FILE_NOT_FOUND, "There is no file %s. To create it, give type." % path)
		return null
	if not ResourceFormat.is_resource_or_scene(path):
		var text := "End the path in .tres or .res. Scripts and shaders are for godot_write_script."
		request.fail(Codes.INVALID_PATH, text)
		return null
	return Classes.instantiate(request.text("type"), "Resource", request)


static func _open(path: String, request: _Request) -> Resource:
	if Imports.is_asset(path):
		var text := "%s is imported, so edits would be lost. Set options with godot_import_files."
		request.fail(Codes.WOULD_NOT_PERSIST, text % path)
	elif not ResourceFormat.is_resource_or_scene(path):
		var text := "%s is no .tres or .res file. Code is written with godot_write_script."
		request.fail(Codes.INVALID_PATH, text % path)
	if request.failed:
		return null
	var resource := ResourceFiles.load_current(path, request)
	var type := request.text("type")
	if resource != null and type and not Classes.is_instance(resource, type):
		var text := "%s is a %s, not a %s. Leave out type to edit it, or delete it first."
		request.fail(Codes.ALREADY_EXISTS, text % [path, resource.get_class(), type])
		return null
	return resource


static func _check_kind(resource: Resource, reply: _Reply) -> bool:
	for type in OTHER_TOOLS:
		if resource.is_class(type):
			reply.fail(Codes.INVALID_ARGUMENT, "For a %s, use %s." % [type, OTHER_TOOLS[type]])
	return not reply.failed


static func _set_properties(
	resource: Resource, path: String, values: Dictionary, request: _Request
) -> bool:
	var writer := PropertyWriter.new(null, request.journal, request)
	var is_changed := false
	for entry: Dictionary in request.list("properties"):
		var name: String = entry.name
		var home := _PropertyRef.new(resource, name, _Reply.new()).home
		if home and home != path:
			var text := "%s belongs to %s, which this call does not save. Edit that file."
			request.fail(Codes.WOULD_NOT_PERSIST, text % [Wording.quoted(name), home])
			return false
		var result := writer.write(resource, name, entry.value)
		if request.failed:
			return false
		values[name] = result.value
		is_changed = is_changed or result.is_changed
	return is_changed


# Godot saves resources that contain one another, and then cannot load them.
static func _check_no_cycle(resource: Resource, path: String, reply: _Reply) -> bool:
	var ahead := Array(LoadedResources.files_used_by(resource))
	var seen := {}
	while not ahead.is_empty() and not seen.has(path):
		var used: String = ahead.pop_back()
		if not seen.has(used) and ResourceFormat.is_resource_or_scene(used):
			seen[used] = true
			ahead.append_array(Uids.dependencies(used))
	if seen.has(path):
		var text := "%s would contain itself, and could not be loaded again. Break the circle."
		reply.fail(Codes.INVALID_VALUE, text % path)
	return not reply.failed


static func _settle(resource: Resource, path: String, keeps_edits: bool) -> void:
	if not keeps_edits:
		LoadedResources.refresh(path)
	resource.emit_changed()
