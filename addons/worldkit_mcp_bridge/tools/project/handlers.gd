@tool
extends RefCounted
## Moving and deleting files, and project settings.

const FileIntake := preload("../../editor/files/file_intake.gd")
const FileTarget := preload("file_target.gd")
const _Page := preload("../../core/page.gd")
const ProjectPaths := preload("../../core/project_paths.gd")
const Relocation := preload("relocation.gd")
const Removal := preload("removal.gd")
const _Request := preload("../request.gd")
const Settings := preload("../../editor/settings/settings.gd")
const SettingsFile := preload("../../editor/settings/settings_file.gd")
const ValuePage := preload("../value_page.gd")
const Wording := preload("../../core/wording.gd")


static func godot_move_file(request: _Request) -> void:
	var from := FileTarget.resolve(request.text("path"), request)
	var to := ProjectPaths.resolve(request.text("new_path"), request)
	if request.text("new_path").ends_with("/") and FileAccess.file_exists(from):
		to = ProjectPaths.resolve(to.path_join(from.get_file()), request)
	if request.failed or not FileTarget.check_place(to, request):
		return
	if await FileIntake.settle(request):
		var relocation := Relocation.new(from, to, request)
		var updated := await relocation.run()
		var data := {"path": to, "updated": _Page.first(updated), "updated_count": updated.size()}
		request.succeed("Moved %s to %s." % [from, to], data)


static func godot_delete_file(request: _Request) -> void:
	var path := FileTarget.resolve(request.text("path"), request)
	if not request.failed and await FileIntake.settle(request):
		await Removal.answer(path, request)


static func godot_set_setting(request: _Request) -> void:
	SettingsFile.take_in(request)
	var settings := Settings.new(request)
	var previous := {}
	var changes := {}
	for entry: Dictionary in request.list("settings"):
		var name: String = entry.name
		var current: Variant = ProjectSettings.get_setting(name)
		var value: Variant = settings.decode(name, entry.value, request.flag("create"))
		if request.failed:
			return
		previous[name] = settings.encode(name, current)
		changes[name] = value
		if var_to_str(value) == var_to_str(current):
			changes.erase(name)
		elif settings.needs_restart(name):
			request.warn("The game has %s at once, the editor after a restart." % name)
	if not SettingsFile.write(request.journal, changes, request):
		return
	var shown := ValuePage.fitting(previous.keys(), settings.read, ValuePage.ECHO_BYTES)
	var data := {
		"settings": shown,
		"previous": ValuePage.echo(previous),
		"truncated": shown.size() < previous.size(),
	}
	var changed := Wording.listed(PackedStringArray(changes.keys()), 3)
	request.succeed("Set %s." % changed if changes else "The values are set already.", data)
