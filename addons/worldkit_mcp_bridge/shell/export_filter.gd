@tool
extends EditorExportPlugin
## Keeps the addon, and the setting and the table that name it, out of exported games.

const Disk := preload("../core/disk.gd")
const Protocol := preload("../generated/protocol.gd")
const _UidCache := preload("uid_cache.gd")

const SETTING := "editor_plugins/enabled"

var _enabled: Variant
var _uids := _UidCache.new()


# Export plugins run in the order of their names, and "GDScript" would ship the scripts first.
func _get_name() -> String:
	return "A WorldKit filter"


func _export_begin(
	_features: PackedStringArray, _is_debug: bool, _path: String, _flags: int
) -> void:
	_enabled = ProjectSettings.get_setting(SETTING)
	var others := PackedStringArray()
	for plugin: String in ProjectSettings.get_setting(SETTING, []):
		if not plugin.begins_with(Protocol.ADDON_PATH):
			others.append(plugin)
	ProjectSettings.set_setting(SETTING, others)
	_uids.hide_addon()
	if Protocol.EXPORT_ARGUMENT in OS.get_cmdline_user_args():
		Disk.write("res://" + Protocol.EXPORT_MARK, [])


func _export_file(path: String, _type: String, _features: PackedStringArray) -> void:
	if path.begins_with(Protocol.ADDON_PATH):
		skip()


func _export_end() -> void:
	ProjectSettings.set_setting(SETTING, _enabled)
	_uids.restore()
