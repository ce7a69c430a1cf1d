@tool
extends RefCounted
## The path uses in one script. Their paths may change many times, and the script is written once.

const _Journal := preload("../../core/journal.gd")
const _NodePathLiterals := preload("node_path_literals.gd")
const _Outlook := preload("../../core/outlook.gd")
const _Reply := preload("../../core/reply.gd")
const _ScriptTokens := preload("../../core/text/script_tokens.gd")
const TextFiles := preload("../files/text_files.gd")

## Those whose starting node is unknown have an obstacle.
var uses: Array[_NodePathLiterals._Literal]

var _script: Script
var _source: String


func _init(script: Script) -> void:
	_script = script
	var is_file := not script.is_built_in() and FileAccess.file_exists(script.resource_path)
	_source = TextFiles.read(script.resource_path) if is_file else script.source_code
	uses = _NodePathLiterals.scan(_ScriptTokens.new(_source), script.resource_path)


func write_changes(journal: _Journal, reply: _Reply) -> void:
	var pieces := PackedStringArray()
	var done := 0
	for literal in uses:
		if literal.path != literal.written_path:
			pieces.append(_source.substr(done, literal.start - done))
			pieces.append(_NodePathLiterals.spell(_source, literal, literal.path))
			done = literal.end
	if pieces.is_empty():
		return
	var text := "".join(pieces) + _source.substr(done)
	if _script.is_built_in():
		journal.apply(_set_source.bind(_script, text), _set_source.bind(_script, _source))
		journal.guard(_foresee.bind(_script, _source, text))
	elif TextFiles.write(journal, _script.resource_path, text, reply):
		var warning := "%s was rewritten on disk, and fits the scene once that is saved."
		reply.warn(warning % _script.resource_path)


static func _set_source(script: Script, source: String) -> void:
	script.source_code = source
	script.reload(true)


# The person's typing goes into a built-in script with no entry in the history.
static func _foresee(outlook: _Outlook, script: Script, before: String, after: String) -> void:
	var text: String = TextFiles.unsaved_texts().get(script.resource_path, script.source_code)
	outlook.replace_value(script.resource_path, text in [before, after])
