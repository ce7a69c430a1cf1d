@tool
extends RefCounted
## One export preset, as its file has it.

const _Platform := preload("platform.gd")

var section: String
var name: String
var platform_name: String
## Null for a platform that is not Godot's own.
var platform: _Platform
var export_path: String

var _config: ConfigFile


func _init(config: ConfigFile, own_section: String) -> void:
	_config = config
	section = own_section
	name = str(config.get_value(section, "name", ""))
	platform_name = str(config.get_value(section, "platform", ""))
	platform = _Platform.named(platform_name)
	export_path = str(config.get_value(section, "export_path", ""))


func has_option(key: String) -> bool:
	return _config.has_section_key(section + ".options", key)


## Its own value, or else the engine's default. Null if there is no such option.
func option(key: String) -> Variant:
	if has_option(key):
		return _config.get_value(section + ".options", key)
	return null if platform == null else platform.defaults().get(key)


func architecture() -> String:
	return str(option("binary_format/architecture"))
