@tool
extends RefCounted
## What became of each file of an import, and the reply that says so.

const Codes := preload("../../generated/codes.gd")
const _ImportFiles := preload("../../generated/tools/import_files.gd")
const Limits := preload("../../generated/limits.gd")
const _Page := preload("../../core/page.gd")
const _Reply := preload("../../core/reply.gd")
const _State := preload("../../generated/tools/import_files.gd")._State

const REPLY_BYTES := 8000
const MAX_MESSAGE := 600

var _rows: Dictionary[String, _ImportFiles._File] = {}


## Of two outcomes for a file the more urgent stands, which is the earlier one in the schema.
func add(path: String, state: _State, message := "") -> void:
	if not _rows.has(path) or state < _rows[path].state:
		_rows[path] = _ImportFiles._File.new(path, state)
		if message:
			_rows[path].message = message.left(MAX_MESSAGE)


## The call fails if a file in the set [param named] did; any other trouble is a warning.
func to_result(named: Dictionary, reply: _Reply) -> _ImportFiles._Result:
	var result := _ImportFiles._Result.new([], _rows.size(), false)
	var page := _Page.new(Limits.RETURNED_NODES, REPLY_BYTES).into(result.files)
	var counts := PackedStringArray()
	var failure := ""
	for state: _State in _State.values():
		var word := _ImportFiles.STATE_WORDS[state]
		var rows := _rows.values().filter(_has_state.bind(state))
		if rows:
			counts.append("%d %s" % [rows.size(), word])
		for row: _ImportFiles._File in rows:
			page.add(row)
			if state == _State.FAILED and failure.is_empty() and named.has(row.path):
				failure = "%s failed. %s" % [row.path, row.message]
			elif row.has_message and state != _State.SKIPPED:
				reply.warn("%s (%s): %s" % [row.path, word, row.message])
	result.truncated = result.files.size() < _rows.size()
	if failure:
		reply.fail(Codes.IMPORT_FAILED, failure, result.to_json())
	var summary := "Took in %d file(s). %s." % [_rows.size(), ", ".join(counts)]
	reply.say(summary if _rows else "Nothing had changed.")
	return result


func _has_state(row: _ImportFiles._File, state: _State) -> bool:
	return row.state == state
