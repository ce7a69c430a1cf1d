@tool
extends RefCounted
## Moving and deleting files, and project settings.

const _DeleteFile := preload("../../generated/tools/delete_file.gd")
const _FileIndex := preload("../../editor/files/file_index.gd")
const _MoveFile := preload("../../generated/tools/move_file.gd")
const _OpenScenes := preload("../../editor/scenes/open_scenes.gd")
const _Page := preload("../../core/page.gd")
const Relocation := preload("relocation.gd")
const Removal := preload("removal.gd")
const _Request := preload("../request.gd")
const _Services := preload("../../editor/services.gd")
const _SetSetting := preload("../../generated/tools/set_setting.gd")
const SettingChecks := preload("../../editor/settings/setting_checks.gd")
const Settings := preload("../../editor/settings/settings.gd")
const SettingsFile := preload("../../editor/settings/settings_file.gd")
const _Use := preload("../../core/uses/file_use.gd")
const Wording := preload("../../core/wording.gd")

var _files: _FileIndex
var _scenes: _OpenScenes


func _init(services: _Services) -> void:
	_files = services.files
	_scenes = services.scenes


func godot_move_file(args: _MoveFile._Args, request: _Request) -> _MoveFile._Result:
	return await Relocation.new(_files, _scenes, request).run(args)


func godot_delete_file(args: _DeleteFile._Args, request: _Request) -> _DeleteFile._Result:
	return await Removal.new(_files, _scenes, request).run(args)


func godot_set_setting(args: _SetSetting._Args, request: _Request) -> _SetSetting._Result:
	SettingsFile.take_in(request)
	var settings := Settings.new(request)
	var previous := {}
	var changes := {}
	for entry in args.settings:
		var name := entry.name
		var current: Variant = ProjectSettings.get_setting(name)
		var value: Variant = settings.decode(name, entry.value, args.create)
		if request.failed:
			return null
		previous[name] = settings.encode(name, current)
		changes[name] = value
		if var_to_str(value) == var_to_str(current):
			changes.erase(name)
		elif settings.needs_restart(name):
			request.warn("The game has %s at once, the editor after a restart." % name)
	SettingChecks.check(changes, request)
	for name: String in changes:
		if name.begins_with(SettingsFile.AUTOLOAD) and changes[name] == null:
			_warn_of_autoload_users(name.trim_prefix(SettingsFile.AUTOLOAD), request)
	if request.failed or not SettingsFile.write(request.journal, changes, request):
		return null
	var shown := _Page.values_of(previous.keys(), settings.read)
	var changed := Wording.listed(PackedStringArray(changes.keys()), 3)
	request.say("Set %s." % changed if changes else "The values are set already.")
	return _SetSetting._Result.new(shown, _Page.echo(previous), shown.size() < previous.size())


func _warn_of_autoload_users(name: String, request: _Request) -> void:
	var uses := _Use.one_for_each_line(_files.uses_of_autoload(name))
	if uses:
		var text := "The autoload %s is still used at %s. Fix those, or call godot_undo."
		request.warn(text % [name, _Use.listed(uses)])
