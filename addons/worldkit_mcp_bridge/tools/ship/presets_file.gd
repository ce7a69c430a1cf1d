@tool
extends RefCounted
## The text of export_presets.cfg, read as Godot reads it.

const Codes := preload("../../generated/codes.gd")
const ExportPresets := preload("../../editor/internals/export_presets.gd")
const GitMarks := preload("../../core/text/git_marks.gd")
const _Preset := preload("preset.gd")
const _Reply := preload("../../core/reply.gd")
const SceneText := preload("../../core/text/scene_text.gd")
const SettingsText := preload("../../core/text/settings_text.gd")
const Wording := preload("../../core/wording.gd")

var text: String
var presets: Array[_Preset] = []


func _init(content: String, reply: _Reply) -> void:
	text = content
	var config := ConfigFile.new()
	var fault := _parse(config)
	if fault:
		var advice := "%s cannot be read: %s. Correct it; nothing was changed."
		reply.fail(Codes.LOAD_FAILED, advice % [ExportPresets.PATH, fault])
		return
	while config.has_section(next_section()):
		var preset := _Preset.new(config, next_section())
		if find(preset.name) != null:
			reply.warn('Two presets are named "%s". Godot exports the first.' % preset.name)
		presets.append(preset)
	for section in config.get_sections():
		var number := section.trim_prefix("preset.")
		if number.is_valid_int() and number.to_int() > presets.size():
			var gap := "Godot ignores [%s], since there is no [%s]. Number the presets from 0 on."
			reply.warn(gap % [section, next_section()])


func next_section() -> String:
	return "preset.%d" % presets.size()


## Null if there is none.
func find(name: String) -> _Preset:
	for preset in presets:
		if preset.name == name:
			return preset
	return null


func require(name: String, reply: _Reply) -> _Preset:
	if find(name) == null:
		var names := PackedStringArray(presets.map(func(it: _Preset) -> String: return it.name))
		var known := "The project has %s." % (Wording.listed(names) if names else "none yet")
		var problem := "No export preset is named %s." % Wording.quoted(name)
		problem = problem if name else "Name a preset."
		reply.fail(Codes.PRESET_NOT_FOUND, "%s %s To make one, pass platform." % [problem, known])
	return find(name)


# What is wrong with the text; empty if nothing is.
func _parse(config: ConfigFile) -> String:
	if GitMarks.conflict_line(text) > 0:
		return "line %d starts a merge conflict" % GitMarks.conflict_line(text)
	if config.parse(text) != OK:
		var line := SceneText.new(SettingsText.HEADING + text).broken_line - 1
		return "line %d has a syntax error" % line if line > 0 else "it has a syntax error"
	# Godot takes such a line for the start of the next key, which is then lost without a word.
	for section in config.get_sections():
		for key in config.get_section_keys(section):
			if key.begins_with("#") or key.begins_with("//"):
				return 'a comment in it starts with "#" or "//", and Godot knows only ";"'
	return ""
