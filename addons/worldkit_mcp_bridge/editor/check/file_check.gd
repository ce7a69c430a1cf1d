@tool
extends "rules.gd"
## Applies to one file all the rules for its kind, apart from the GDScript compiler's.

const Compilers := preload("../scripts/compilers.gd")
const _DependencyRules := preload("dependency_rules.gd")
const GitMarks := preload("../../core/text/git_marks.gd")
const Imports := preload("../files/imports.gd")
const Limits := preload("../../generated/limits.gd")
const _Outline := preload("../scripts/outline.gd")
const _Pace := preload("../../core/pace.gd")
const _PlaytestRules := preload("playtest_rules.gd")
const PlaytestText := preload("../play/playtest_text.gd")
const ResourceFormat := preload("../../core/resource_format.gd")
const _SceneCheck := preload("scene_check.gd")
const _ScriptNames := preload("script_names.gd")
const _ScriptRules := preload("script_rules.gd")
const ShaderCompiler := preload("../scripts/shader_compiler.gd")
const TextFiles := preload("../files/text_files.gd")
const _Typer := preload("../code/typer.gd")

## Texts in which the markers of a conflict can only be a fault. Scenes have their own reader.
const MERGED: Array[String] = [
	"cfg", "cs", "csv", "gd", "gdextension", "gdshader", "gdshaderinc", "gltf", "godot", "json",
	"po", "svg",
]

## It is code, a scene, a resource or a playtest.
var is_counted := false
## Its text is such that the compiler could only add noise.
var is_unreadable := false


func check(pace: _Pace) -> void:
	var source := sources.file_at(file)
	var extension := file.get_extension().to_lower()
	var dependencies := _DependencyRules.new(self)
	is_counted = Compilers.can_check(file) or ResourceFormat.is_resource_or_scene(file)
	is_counted = is_counted or file == _DependencyRules.SETTINGS or source.model != null
	is_unreadable = not _check_text(extension)
	if is_unreadable:
		return
	if file == _DependencyRules.SETTINGS:
		dependencies.check_settings(sources.text_of(file))
	elif extension in ["gdshader", "gdshaderinc"]:
		_check_shader()
	elif extension == "json" and PlaytestText.looks_like_one(_small_text()):
		is_counted = true
		_PlaytestRules.new(self).check(_small_text())
	elif extension != "gd" and not sources.unsaved_roots.has(file):
		dependencies.check_strings()
	if ResourceFormat.is_binary(file) and not sources.unsaved_roots.has(file):
		dependencies.check_binary()
	if source.model != null and not Imports.is_asset(file):
		await _SceneCheck.new(self).check(source.model, pace)
		for id in source.model.built_ins:
			if source.model.built_ins[id].type == "Shader":
				var code: String = sources.texts.get(id, source.model.built_ins[id].text)
				found.append_array(ShaderCompiler.diagnose(id, code))
	for outline: _Outline in source.outlines.values():
		await _check_script(outline, pace)


# False if it cannot be read as what it is meant to be.
func _check_text(extension: String) -> bool:
	var is_on_disk := not sources.texts.has(file) and not sources.unsaved_roots.has(file)
	var kind := _Kind.SCRIPT if extension == "gd" else _Kind.FILE
	kind = _Kind.SHADER if extension.begins_with("gdshader") else kind
	# Of these, the text is at hand.
	var is_read := ResourceFormat.is_text(file) or extension == "gd"
	if is_on_disk and not is_read and GitMarks.is_lfs_pointer(file):
		if extension in ResourceLoader.get_recognized_extensions_for_type(""):
			report(true, _Kind.FILE, 1, GitMarks.LFS_ADVICE)
		return false
	var is_doubtful := extension != "gd" or _small_text().contains(char(0xFFFD))
	if is_on_disk and is_doubtful and Compilers.can_check(file) and not TextFiles.is_utf8(file):
		report(true, kind, 1, "The file is not UTF-8, so Godot cannot load it.")
		return false
	var line := GitMarks.conflict_line(_small_text()) if extension in MERGED else 0
	if line > 0:
		report(true, kind, line, GitMarks.CONFLICT_ADVICE)
	for sidecar: String in [file + ".import", file + ".uid"].filter(FileAccess.file_exists):
		var sidecar_line := GitMarks.conflict_line(FileAccess.get_file_as_string(sidecar))
		if sidecar_line > 0:
			found.append(error(_Kind.FILE, sidecar, sidecar_line, GitMarks.CONFLICT_ADVICE))
	return line == 0


func _small_text() -> String:
	if sources.texts.has(file):
		return sources.texts[file]
	if file.get_extension() == "gd":
		return sources.of(file).tokens.source
	var is_small := FileAccess.get_size(file) <= Limits.REQUEST_BYTES
	var bytes := FileAccess.get_file_as_bytes(file) if is_small else PackedByteArray()
	# Decoding anything else would log an error.
	var is_json := file.get_extension() == "json" and TextFiles.is_utf8(file)
	return bytes.get_string_from_utf8() if is_json else bytes.get_string_from_ascii()


func _check_shader() -> void:
	var files := [file]
	for one: String in files:
		sources.file_at(one)
		for other in sources.index.last_dependencies(one):
			if not files.has(other):
				files.append(other)
	if file.get_extension() == "gdshaderinc":
		# It is compiled inside the shaders that use it.
		sources.reads[_Sources.SHADERS] = true
	found.append_array(Compilers.diagnose(file, sources.text_of(file), sources.index))


func _check_script(outline: _Outline, pace: _Pace) -> void:
	var typer := _Typer.new(outline, members, places)
	var rules := _ScriptRules.new(self, outline.path)
	rules.start(typer)
	for dot in outline.tokens.find("."):
		rules.check_member(dot)
		if pace.is_due() and not await pace.pause():
			return
	rules.check_rest()
	_ScriptNames.new(self, outline.path).check(typer)
	if typer.playtest != null:
		_PlaytestRules.new(self).check_script(typer)
	_DependencyRules.new(self, outline.path).check_script(outline.tokens)
