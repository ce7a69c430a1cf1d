@tool
extends RefCounted
## The filters of a search. The walk tries the public ones first itself, to save a call a node.

const Classes := preload("../../core/classes.gd")
const ProjectPaths := preload("../../core/project_paths.gd")
const _Reply := preload("../../core/reply.gd")

var name_glob: String
## The engine class that the wanted type is or extends.
var native_type: String
var group: StringName
var is_empty: bool

var _type: String
var _script_path: String


func _init(args: Dictionary, reply: _Reply) -> void:
	name_glob = args.get("name", "")
	group = args.get("group", "")
	_type = args.get("type", "")
	_script_path = args.get("script", "")
	is_empty = not (name_glob or group or _type or _script_path)
	if _type and Classes.require(_type, "Node", reply):
		native_type = Classes.native_base(_type)
	if _script_path:
		_script_path = ProjectPaths.resolve_file(_script_path, reply)


func accepts(node: Node) -> bool:
	var script: Script = node.get_script()
	return (
		(not _script_path or (script != null and script.resource_path == _script_path))
		and (not _type or Classes.is_instance(node, _type))
		and (not name_glob or node.name.matchn(name_glob))
		and (not group or node.is_in_group(group))
	)
