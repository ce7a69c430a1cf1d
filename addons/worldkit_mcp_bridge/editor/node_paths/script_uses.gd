@tool
extends RefCounted
## The path uses in one script. Their paths may change many times, and the script is written once.

const _Journal := preload("../../core/journal.gd")
const _NodePathLiterals := preload("node_path_literals.gd")
const _PathUse := preload("path_use.gd")
const _Reply := preload("../../core/reply.gd")
const _ScriptTokens := preload("../../core/text/script_tokens.gd")
const TextFiles := preload("../files/text_files.gd")

## One for each literal. Those whose starting node is unknown have an obstacle.
var uses: Array[_PathUse] = []

var _script: Script
var _source: String
var _literals: Array[_NodePathLiterals._Literal]


static func uses_for(literals: Array[_NodePathLiterals._Literal], file: String) -> Array[_PathUse]:
	var found: Array[_PathUse] = []
	for literal in literals:
		var use := _PathUse.new(literal.path, file, literal.line)
		use.climbs = literal.climbs
		if not literal.is_anchored:
			use.obstacle = "It may mean this node, but only the running code can tell."
		found.append(use)
	return found


func _init(script: Script) -> void:
	_script = script
	var is_file := not script.is_built_in() and FileAccess.file_exists(script.resource_path)
	_source = TextFiles.read(script.resource_path) if is_file else script.source_code
	_literals = _NodePathLiterals.scan(_ScriptTokens.new(_source))
	uses = uses_for(_literals, script.resource_path)


func write_changes(journal: _Journal, reply: _Reply) -> void:
	var pieces := PackedStringArray()
	var done := 0
	for index in uses.size():
		var literal := _literals[index]
		if uses[index].path != literal.path:
			pieces.append(_source.substr(done, literal.start - done))
			pieces.append(_NodePathLiterals.spell(_source, literal, uses[index].path))
			done = literal.end
	if pieces.is_empty():
		return
	var text := "".join(pieces) + _source.substr(done)
	if _script.is_built_in():
		journal.apply(_set_source.bind(_script, text), _set_source.bind(_script, _source))
	elif TextFiles.write(journal, _script.resource_path, text, reply):
		var warning := "%s was rewritten on disk, and fits the scene once that is saved."
		reply.warn(warning % _script.resource_path)


static func _set_source(script: Script, source: String) -> void:
	script.source_code = source
	script.reload(true)
