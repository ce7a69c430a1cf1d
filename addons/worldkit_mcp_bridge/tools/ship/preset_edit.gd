@tool
extends RefCounted
## Adds a preset to the text of a presets file, or changes one, and leaves all other lines alone.

const Codes := preload("../../generated/codes.gd")
const _Decoder := preload("../../shared/values/decoder.gd")
const _NamedValue := preload("../../generated/types/named_value.gd")
const _Preset := preload("preset.gd")
const _PresetsFile := preload("presets_file.gd")
const _Reply := preload("../../core/reply.gd")
const SettingsText := preload("../../core/text/settings_text.gd")
const _Slot := preload("../../shared/values/slot.gd")
const Wording := preload("../../core/wording.gd")

## What every preset has, whatever its platform. Godot fills in the options by itself.
const GENERAL := {
	"runnable": false,
	"dedicated_server": false,
	"custom_features": "",
	"export_filter": "all_resources",
	"include_filter": "",
	"exclude_filter": "",
	"export_path": "",
	"script_export_mode": 2,
}
const FILE_LIST := "export_files"
const FILTERS: Array[String] = ["all_resources", "scenes", "resources", "exclude", "customized"]
## The engine lists only the options that its window would show, so hidden secrets go by name.
const SECRETS: Array[String] = ["*password*", "*api_key*", "keystore/*"]


## The text with a new preset.
static func added(file: _PresetsFile, name: String, platform: String, path: String) -> String:
	var section := file.next_section()
	var is_rival := func(it: _Preset) -> bool: return it.platform_name == platform
	var values := {"name": name, "platform": platform}.merged(GENERAL)
	values.runnable = not file.presets.any(is_rival)
	# Or the preset's later exports would be packs too, with no program.
	values.export_path = "" if path.get_extension() == "pck" else path.trim_prefix("res://")
	var config := ConfigFile.new()
	for key: String in values:
		config.set_value(section, key, values[key])
	# Godot logs an error for a preset without this section.
	for build: String in ["debug", "release"]:
		config.set_value(section + ".options", "custom_template/" + build, "")
	var gap := "" if file.text.is_empty() else "\n" if file.text.ends_with("\n") else "\n\n"
	return file.text + gap + config.encode_to_text()


## [param text] with one more value set.
static func changed(text: String, preset: _Preset, entry: _NamedValue, reply: _Reply) -> String:
	var is_general := GENERAL.has(entry.name) or entry.name == FILE_LIST
	var info := _general_info(entry.name) if is_general else _info(preset, entry.name, reply)
	if reply.failed:
		return ""
	var value: Variant = _Decoder.new(null, reply).decode(entry.value, _Slot.new(info), entry.name)
	var is_choice: bool = info.type == TYPE_STRING and info.get("hint") == PROPERTY_HINT_ENUM
	if is_choice and not reply.failed and value not in str(info.hint_string).split(","):
		reply.fail(Codes.INVALID_VALUE, "%s takes one of %s." % [entry.name, info.hint_string])
	if reply.failed:
		return ""
	var key := (preset.section if is_general else preset.section + ".options") + "/" + entry.name
	var result := SettingsText.with_setting(text, key, value, func(_key: String) -> int: return 0)
	if result.is_empty():
		var advice := "%s cannot be set: the presets file has a line that is no setting, such as a"
		advice += " comment that starts with # and not with ;. Fix that line."
		reply.fail(Codes.LOAD_FAILED, advice % entry.name)
	return result


static func _general_info(key: String) -> Dictionary:
	if key == "export_filter":
		return {"type": TYPE_STRING, "hint": PROPERTY_HINT_ENUM, "hint_string": ",".join(FILTERS)}
	return {"type": TYPE_PACKED_STRING_ARRAY if key == FILE_LIST else typeof(GENERAL[key])}


static func _info(preset: _Preset, key: String, reply: _Reply) -> Dictionary:
	var info := {"type": typeof(preset.option(key)), "usage": 0}
	var known := PackedStringArray(GENERAL.keys() + [FILE_LIST])
	var options := [] if preset.platform == null else preset.platform.defaults().get_property_list()
	for listed: Dictionary in options:
		if str(listed.name).contains("/"):
			known.append(str(listed.name))
			info = listed if listed.name == key else info
	if info.type == TYPE_NIL:
		var hint := Wording.did_you_mean(key, known)
		var text := "%s has no export option %s." % [preset.platform_name, Wording.quoted(key)]
		var others := " Some that it has: %s." % Wording.listed(known, 40)
		reply.fail(Codes.PROPERTY_NOT_FOUND, text + (hint if hint else others))
	elif info.usage & PROPERTY_USAGE_SECRET or SECRETS.any(key.match):
		var text := "%s is a secret, which must not be in export_presets.cfg."
		reply.fail(Codes.INVALID_ARGUMENT, text % key + " The user sets it in Project > Export.")
	return info
