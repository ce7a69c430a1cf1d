@tool
extends RefCounted
## The renderer reads the project's global shader uniforms only as the editor starts. Without a new
## one, no shader that uses it would compile.

const PREFIX := "shader_globals/"


static func follow(setting: String) -> void:
	var name := setting.trim_prefix(PREFIX)
	if RenderingServer.global_shader_parameter_get_list().has(name):
		RenderingServer.global_shader_parameter_remove(name)
	var given: Variant = ProjectSettings.get_setting(setting)
	var entry: Dictionary = given if given is Dictionary else {}
	var type := str(entry.get("type")).trim_suffix("ernalOES")
	var constant := "GLOBAL_VAR_TYPE_" + type.to_upper()
	if ClassDB.class_has_integer_constant("RenderingServer", constant):
		var value: Variant = entry.get("value")
		if type.begins_with("sampler"):
			var file := str(value)
			value = RID()
			if ResourceLoader.exists(file):
				value = load(file)
		var number := ClassDB.class_get_integer_constant("RenderingServer", constant)
		var kind := number as RenderingServer.GlobalShaderParameterType
		RenderingServer.global_shader_parameter_add(name, kind, value)
