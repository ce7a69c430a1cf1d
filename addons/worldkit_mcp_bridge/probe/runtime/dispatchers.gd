extends RefCounted
## The scripts in generated/. Each is compiled with its handlers when it is first asked for, so no
## game pays for tools that nobody uses.

var _by_name: Dictionary[String, RefCounted] = {}


func of(handlers: String) -> RefCounted:
	if not _by_name.has(handlers):
		var own: Script = get_script()
		var script: GDScript = load(
			own.resource_path.get_base_dir().path_join("../generated/%s.gd" % handlers)
		)
		_by_name[handlers] = script.new()
	return _by_name[handlers]
