@tool
extends RefCounted
## Mends the paths by which the scripts of holding scenes reach into the edited one.

const _Findings := preload("findings.gd")
const _HolderLayout := preload("../losses/holder_layout.gd")
const _Journal := preload("../../core/journal.gd")
const _NodeMoves := preload("../losses/node_moves.gd")
const _Obstacles := preload("obstacles.gd")
const _PathUse := preload("../node_paths/path_use.gd")
const _Reply := preload("../../core/reply.gd")
const _Row := preload("../../generated/types/path_use.gd")
const _ScriptUses := preload("../node_paths/script_uses.gd")

## Counts a holding scene as no other user of a script, where the same paths suit it.
var obstacles: _Obstacles

var _layouts: Dictionary[String, _HolderLayout]
var _root: Node
## Those of the edited scene, which are mended with it.
var _own_scripts: Dictionary[Script, _ScriptUses]
## A script → a scene → the nodes to which that gives it, or a subclass of it.
var _users: Dictionary[Script, Dictionary] = {}
var _uses: Dictionary[Script, _ScriptUses] = {}
## The set of files and lines that have been listed.
var _listed := {}


func _init(layouts: Dictionary[String, _HolderLayout]) -> void:
	_layouts = layouts
	for scene in layouts:
		for node in layouts[scene].scripts:
			var file := layouts[scene].scripts[node]
			var is_loadable := file.get_extension() == "gd" and FileAccess.file_exists(file)
			var script := load(file) as Script if is_loadable else null
			while script != null:
				var by_scene: Dictionary = _users.get_or_add(script, {})
				by_scene[scene] = by_scene.get(scene, []) + [node]
				script = script.get_base_script()


## Call before the first move, and again once nodes of the edited scene have been replaced.
func note_scene(root: Node, own: Dictionary[Script, _ScriptUses], plain: _Obstacles) -> void:
	_root = root
	_own_scripts = own
	obstacles = plain.sparing(_is_in_step)


## The last round of each scene's [param steps] is the move to follow.
func follow(
	steps: Dictionary[String, _NodeMoves], updated: _Findings, not_updated: _Findings
) -> void:
	for script in _users:
		if _own_scripts.has(script):
			continue
		if not _uses.has(script):
			_uses[script] = _ScriptUses.new(script)
		for use in _uses[script].uses:
			var paths := _wanted_paths(script, use, steps) if use.is_anchored else [use.path]
			if paths == [use.path]:
				continue
			var row := _Row.new(use.path)
			row.file = use.file
			row.line = use.line
			row.new_path = paths[1] if paths[0] == use.path else paths[0]
			_listed[[use.file, use.line]] = true
			var obstacle := obstacles.of_file(use.file)
			if obstacle or paths.size() > 1:
				row.reason = obstacle if obstacle else "Its nodes need different paths."
				not_updated.add_row(row)
			else:
				use.path = row.new_path
				updated.add_row(row)


func has_listed(use: _PathUse) -> bool:
	return _listed.has([use.file, use.line])


func write(journal: _Journal, reply: _Reply) -> void:
	for script in _uses:
		_uses[script].write_changes(journal, reply)


func _wanted_paths(script: Script, use: _PathUse, steps: Dictionary[String, _NodeMoves]) -> Array:
	var paths := {}
	for scene: String in _users[script]:
		for node: String in _users[script][scene]:
			paths[steps[scene].last_route(node, use.path, use.climbs)] = true
	return paths.keys()


# A script of the edited scene suits a holder that has it only where the edited scene does, as when
# an inheriting scene gives its root a subclass.
func _is_in_step(scene: String, script: Script) -> bool:
	var by_scene: Dictionary = _users.get(script, {})
	var nodes: Array = by_scene.get(scene, [])
	if nodes.is_empty():
		return false
	return not _own_scripts.has(script) or nodes.all(_has_script_here.bind(scene, script))


func _has_script_here(node: String, scene: String, script: Script) -> bool:
	for place in _layouts[scene].places:
		if place == "." or (node + "/").begins_with(place + "/"):
			var path := node if place == "." else "." + node.trim_prefix(place)
			var own := _root.get_node_or_null(path)
			var attached: Script = null if own == null else own.get_script()
			if _Obstacles.extends_script(attached, script):
				return true
	return false
