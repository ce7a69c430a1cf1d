@tool
extends RefCounted
## The node paths in one script. They may change many times, and the script is written once.

const _Journal := preload("../../core/journal.gd")
const _PathLiterals := preload("../references/path_literals.gd")
const _Reply := preload("../../core/reply.gd")
const _Site := preload("path_use.gd")
const TextFiles := preload("../files/text_files.gd")

## One for each literal. Those whose starting node is unknown have an obstacle.
var sites: Array[_Site] = []

var _script: Script
var _source: String
var _literals: Array[_PathLiterals._Literal]


## The sites of [param literals], in their order.
static func sites_for(literals: Array[_PathLiterals._Literal], file: String) -> Array[_Site]:
	var found: Array[_Site] = []
	for literal in literals:
		var site := _Site.new()
		site.path = literal.path
		site.file = file
		site.line = literal.line
		site.climbs = literal.climbs
		if not literal.is_anchored:
			site.obstacle = "It may mean this node, but only the running code can tell."
		found.append(site)
	return found


func _init(script: Script) -> void:
	_script = script
	var is_file := not script.is_built_in() and FileAccess.file_exists(script.resource_path)
	_source = TextFiles.read(script.resource_path) if is_file else script.source_code
	_literals = _PathLiterals.scan(_source)
	sites = sites_for(_literals, script.resource_path)


func write_changes(journal: _Journal, reply: _Reply) -> void:
	var pieces := PackedStringArray()
	var done := 0
	for index in sites.size():
		var literal := _literals[index]
		if sites[index].path != literal.path:
			pieces.append(_source.substr(done, literal.start - done))
			pieces.append(_PathLiterals.spell(_source, literal, sites[index].path))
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
