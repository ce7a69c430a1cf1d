@tool
extends RefCounted
## Checks of a call's settings that their types and ranges do not cover.

const Codes := preload("../../generated/codes.gd")
const Limits := preload("../../generated/limits.gd")
const _Reply := preload("../../core/reply.gd")
const Rules := preload("../../shared/sizes/size_rules.gd")
const SettingsFile := preload("settings_file.gd")
const SizeCheck := preload("../../shared/sizes/size_check.gd")
const Wording := preload("../../core/wording.gd")

## The commonest of Godot's feature tags. A project may add its own.
const FEATURES: PackedStringArray = [
	"android", "debug", "editor", "linux", "linuxbsd", "macos", "mobile", "movie", "release",
	"template", "windows"
]


## [param changes] is name → new value, where null removes.
static func check(changes: Dictionary, reply: _Reply) -> void:
	var before := {}
	for rule: Array in Rules.SETTINGS:
		for name in str(rule[1]).split(" "):
			before[name] = ProjectSettings.get_setting(name)
	var by_feature := {}
	for name: String in changes:
		if changes[name] == null:
			continue
		var setting := name.get_slice(".", 0)
		var values: Dictionary = by_feature.get_or_add(name.trim_prefix(setting), {})
		values[setting] = changes[name]
		if changes[name] is int and not before.has(setting):
			_check_growth(name, changes[name], reply)
		if not ProjectSettings.has_setting(name):
			_warn_if_misspelt(name, reply)
	for values: Dictionary in by_feature.values():
		SizeCheck.allows_values(Rules.SETTINGS, before, values, reply)


static func _check_growth(name: String, value: Variant, reply: _Reply) -> void:
	var default: Variant = SettingsFile.default_of(name.get_slice(".", 0))
	if default is int and default > 0 and Rules.SIZED_SECTIONS.any(name.begins_with):
		var most: int = default * Limits.SETTING_FACTOR
		if value > most and value > type_convert(ProjectSettings.get_setting(name), TYPE_INT):
			var text := "%s may be at most %d. Use less; Godot could hang or crash."
			reply.fail(Codes.TOO_LARGE, text % [name, most])


# Godot stores any action and any feature's override, and so ignores a misspelt one.
static func _warn_if_misspelt(name: String, reply: _Reply) -> void:
	var typed := name.get_extension()
	var meant := Wording.misspelt(typed, FEATURES)
	if name.begins_with(SettingsFile.INPUT + "ui_") and not typed:
		typed = name.trim_prefix(SettingsFile.INPUT)
		meant = Wording.misspelt(typed, PackedStringArray(InputMap.get_actions()))
	if meant:
		reply.warn("%s: Godot itself knows no %s. Did you mean %s?" % [name, typed, meant])
