@tool
extends RefCounted
## Which export templates a preset needs, and where to get them. Godot tells that only in the
## editor's language, and only once an export has failed.

const _Preset := preload("preset.gd")


## The file that this kind of build lacks; empty if it is there, or if only Godot can tell.
static func missing(preset: _Preset, is_debug: bool) -> String:
	var build := "debug" if is_debug else "release"
	if preset.platform == null or is_same(preset.option("gradle_build/use_gradle_build"), true):
		return ""
	var path := str(preset.option("custom_template/" + build)).strip_edges()
	if path.is_empty():
		path = folder().path_join(_file_name(preset, build))
	return "" if FileAccess.file_exists(path) else path


static func all_missing(preset: _Preset) -> Array:
	var files := {missing(preset, false): true, missing(preset, true): true}
	files.erase("")
	return files.keys()


static func folder() -> String:
	var name := _version() + "." + str(Engine.get_version_info().status)
	name += ".mono" if _has_dotnet() else ""
	name += ".double" if OS.has_feature("double") else ""
	return EditorInterface.get_editor_paths().get_data_dir().path_join("export_templates/" + name)


## How to get the [param files] that are missing.
static func advice(files: Array) -> String:
	var is_official := func(file: String) -> bool: return file.begins_with(folder())
	var sentences := PackedStringArray()
	if not files.all(is_official):
		sentences.append("Correct the preset's custom_template/release or /debug, or empty it.")
	if files.any(is_official):
		var info := Engine.get_version_info()
		var text := (
			"The user installs templates with Editor > Manage Export Templates. Or download the"
			+ " %s export templates from https://godotengine.org/download/archive/%s-%s/ and unzip"
			+ " the files of their templates/ into %s."
		)
		var kind := ".NET" if _has_dotnet() else "standard"
		sentences.append(text % [kind, _version(), info.status, folder()])
		if str(info.build).begins_with("debian"):
			sentences.append(
				"For Linux, Debian also has the packages godot-template-release and -debug: set"
				+ " custom_template/release to /usr/bin/godot-template-release."
			)
	return " ".join(sentences)


static func _file_name(preset: _Preset, build: String) -> String:
	match preset.platform.system:
		"Linux":
			return "linux_%s.%s" % [build, preset.architecture()]
		"Windows":
			return "windows_%s_%s.exe" % [build, preset.architecture()]
		"Android":
			return "android_%s.apk" % build
		"Web":
			var linking := "_dlink" if preset.option("variant/extensions_support") else ""
			var threads := "" if preset.option("variant/thread_support") else "_nothreads"
			return "web%s%s_%s.zip" % [linking, threads, build]
	return preset.platform.system.to_lower() + ".zip"


static func _version() -> String:
	var info := Engine.get_version_info()
	return "%d.%d" % [info.major, info.minor] + (".%d" % info.patch if info.patch else "")


static func _has_dotnet() -> bool:
	return ClassDB.class_exists("CSharpScript")
