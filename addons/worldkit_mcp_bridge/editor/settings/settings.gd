@tool
extends RefCounted
## Project settings as clients name, read and write them.

const Autoloads := preload("autoloads.gd")
const Codes := preload("../../generated/codes.gd")
const _Decoder := preload("../../shared/values/decoder.gd")
const _Encoder := preload("../../shared/values/encoder.gd")
const Equality := preload("../../shared/values/equality.gd")
const InputActions := preload("input_actions.gd")
const ProjectPaths := preload("../../core/project_paths.gd")
const PropertyList := preload("../../shared/values/property_list.gd")
const _Reply := preload("../../core/reply.gd")
const ResourceFormat := preload("../../core/resource_format.gd")
const SettingsFile := preload("settings_file.gd")
const _Slot := preload("../../shared/values/slot.gd")
const Uids := preload("../../core/uids.gd")
const Wording := preload("../../core/wording.gd")

## Through these a client could turn the addon off or change what it is allowed.
const PROTECTED: Array[String] = [
	"editor_plugins/",
	"editor_overrides/",
	"autoload_prepend/",
	"worldkit",
	"application/config/project_settings_override",
	"application/config/use_hidden_project_data_directory",
]
const OPEN_SECTIONS: Array[String] = [SettingsFile.AUTOLOAD, SettingsFile.INPUT, "global_group/"]
const MAIN_SCENE := "application/run/main_scene"
## A dictionary, although Godot declares an empty list as its default.
const REMAPS := "internationalization/locale/translation_remaps"
const REMAPS_INFO := {
	"type": TYPE_DICTIONARY,
	"hint": PROPERTY_HINT_DICTIONARY_TYPE,
	"hint_string": "String;PackedStringArray",
}

# The section is written to the file as it is, and an action's name has no "/".
static var _name_form := RegEx.create_from_string(
	r'\A(?!(?:input|autoload)/.*/)[A-Za-z]\w*(?:/[^/:="\\\x00-\x1f]+)+\z'
)

var _infos := PropertyList.of_object(ProjectSettings)
var _reply: _Reply


static func check_not_protected(name: String, reply: _Reply) -> bool:
	var is_protected := PROTECTED.any(name.to_lower().begins_with)
	if is_protected:
		var text := "%s controls the editor and its plugins, so only the user can change it."
		reply.fail(Codes.ACCESS_DENIED, text % name)
	return not is_protected


func _init(reply: _Reply) -> void:
	_reply = reply


## The settings that [param asked] names, alone or by section; by default those that were changed.
func select(asked: Array) -> Array:
	var all := _infos.keys().filter(ProjectSettings.has_setting)
	if asked.is_empty() or asked.has("*"):
		return all.filter(_is_changed) if asked.is_empty() else all
	var names := {}
	for wanted: String in asked:
		var section := wanted.trim_suffix("*").trim_suffix("/")
		var found := all.filter(ProjectPaths.is_within.bind(section))
		if found.is_empty() and section + "/" not in OPEN_SECTIONS:
			_fail_unknown(wanted, ' Ask for a section, such as "display".')
		for name: String in found:
			names[name] = true
	return names.keys()


func read(name: String) -> Variant:
	return encode(name, ProjectSettings.get_setting(name))


func encode(name: String, value: Variant) -> Variant:
	if name.begins_with(SettingsFile.INPUT) and value is Dictionary:
		var action: Dictionary = value
		return InputActions.encode(action)
	if name.begins_with(SettingsFile.AUTOLOAD) and value is String:
		return Autoloads.encode(str(value))
	var slot := _slot(name)
	if _is_file(slot) and value is String:
		return Uids.path_of(str(value))
	return _Encoder.new(null).encode(value, slot)


## The value to store; null removes the setting.
func decode(name: String, given: Variant, may_create: bool) -> Variant:
	var current: Variant = ProjectSettings.get_setting(name)
	# What was read is written back as it is, even if it could not be written anew.
	if current != null and Equality.same_json(encode(name, current), given):
		return current
	if _check_name(name, may_create) and given == null:
		var text := 'The value is missing. To reset %s, send the text "null".'
		_reply.fail(Codes.INVALID_VALUE, text % name)
	if _reply.failed:
		return null
	if given is String and given == "null":
		return SettingsFile.default_of(name)
	if name.begins_with(SettingsFile.INPUT):
		var action: Dictionary = current if current is Dictionary else {}
		return InputActions.new(name, _reply).decode(given, action)
	if name.begins_with(SettingsFile.AUTOLOAD):
		var stored := "" if current == null else str(current)
		return Autoloads.decode(given, name.trim_prefix(SettingsFile.AUTOLOAD), stored, _reply)
	var slot := _slot(name)
	var value: Variant = _Decoder.new(null, _reply).decode(given, slot, name, current)
	if _reply.failed:
		return null
	if name.get_slice(".", 0) == REMAPS:
		# The decoder's dictionary is typed, which Godot's own is not.
		var remaps: Dictionary = value
		return {}.merged(remaps)
	if value is Object:
		_reply.fail(Codes.INVALID_VALUE, "%s cannot hold a resource. Give its path." % name)
	elif slot.hint == PROPERTY_HINT_RANGE and (value is int or value is float):
		var number: float = value
		_check_range(name, number, slot.hint_string.split(","))
	elif _is_file(slot) and value != "":
		var path := ProjectPaths.resolve_file(str(value), _reply)
		if name.begins_with(MAIN_SCENE) and not ResourceFormat.may_load_as_scene(path):
			_reply.fail(Codes.INVALID_VALUE, "%s is no scene. Name a .tscn file." % path)
		return current if path == Uids.path_of(str(current)) else path
	return value


func needs_restart(name: String) -> bool:
	return _info(name).get("usage", 0) & PROPERTY_USAGE_RESTART_IF_CHANGED != 0


func _is_changed(name: String) -> bool:
	# A file may give a setting any type, and != fails on two unlike ones.
	return not Equality.exact(ProjectSettings.get_setting(name), SettingsFile.default_of(name))


# An override for a feature, such as "name.mobile", has the type of its setting.
func _info(name: String) -> Dictionary:
	return _infos.get(name.get_slice(".", 0), _infos.get(name, {}))


func _slot(name: String) -> _Slot:
	var slot := _Slot.new(_info(name))
	var default: Variant = SettingsFile.default_of(name.get_slice(".", 0))
	# Without a hint, the type listed is that of whatever the file happens to hold.
	if default != null and slot.hint == PROPERTY_HINT_NONE:
		slot.type = typeof(default)
	if name.begins_with("global_group/"):
		slot.type = TYPE_STRING
	return _Slot.new(REMAPS_INFO) if name.get_slice(".", 0) == REMAPS else slot


func _is_file(slot: _Slot) -> bool:
	return slot.type == TYPE_STRING and slot.hint in [PROPERTY_HINT_FILE, PROPERTY_HINT_FILE_PATH]


func _check_name(name: String, may_create: bool) -> bool:
	if not check_not_protected(name, _reply):
		return false
	if _info(name).is_empty() and not may_create and not OPEN_SECTIONS.any(name.begins_with):
		_fail_unknown(name, " For a setting of your own, pass create.")
	elif _name_form.search(name) == null:
		var text := '%s is no name for a setting. Give one like "section/name", without : = or ".'
		text += ' An action or an autoload has no "/" in its own name.'
		_reply.fail(Codes.INVALID_ARGUMENT, text % Wording.quoted(name))
	return not _reply.failed


func _fail_unknown(name: String, next_step: String) -> void:
	var hint := Wording.did_you_mean(name, PackedStringArray(_infos.keys()))
	var text := "There is no setting %s.%s%s" % [Wording.quoted(name), hint, next_step]
	_reply.fail(Codes.PROPERTY_NOT_FOUND, text)


func _check_range(name: String, number: float, hint: PackedStringArray) -> void:
	if number < hint[0].to_float() and not hint.has("or_less"):
		_reply.fail(Codes.INVALID_VALUE, "%s must be at least %s." % [name, hint[0]])
	elif number > hint[1].to_float() and not hint.has("or_greater"):
		_reply.fail(Codes.INVALID_VALUE, "%s must be at most %s." % [name, hint[1]])
