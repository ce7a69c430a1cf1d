@tool
extends RefCounted
## What became of each file of an import, and the reply that says so.

const Codes := preload("../../generated/codes.gd")
const Limits := preload("../../generated/limits.gd")
const _Page := preload("../../core/page.gd")
const _Request := preload("../request.gd")

const FAILED := "failed"
const CONFLICT := "conflict"
const RELOADED := "reloaded"
const READY := "ready"
const SKIPPED := "skipped"
const REMOVED := "removed"
## From the most to the least urgent.
const STATES: Array[String] = [FAILED, CONFLICT, RELOADED, READY, SKIPPED, REMOVED]
const REPLY_BYTES := 8000
const MAX_MESSAGE := 600

var _rows: Dictionary[String, Dictionary] = {}


## Of two outcomes for a file, the more urgent stands.
func add(path: String, state: String, message := "") -> void:
	if not _rows.has(path) or STATES.find(state) < STATES.find(_rows[path].state):
		_rows[path] = {"path": path, "state": state}
		if message:
			_rows[path].message = message.left(MAX_MESSAGE)


## The call fails if one of [param named] did; any other trouble is a warning.
func answer(named: PackedStringArray, request: _Request) -> void:
	var page := _Page.new(Limits.RETURNED_NODES, REPLY_BYTES)
	var counts := PackedStringArray()
	var failure := ""
	for state in STATES:
		var rows := _rows.values().filter(func(row: Dictionary) -> bool: return row.state == state)
		if rows:
			counts.append("%d %s" % [rows.size(), state])
		for row: Dictionary in rows:
			page.add(row)
			if state == FAILED and failure.is_empty() and named.has(str(row.path)):
				failure = "%s failed. %s" % [row.path, row.message]
			elif row.has("message") and state != SKIPPED:
				request.warn("%s (%s): %s" % [row.path, state, row.message])
	var is_cut := page.items.size() < _rows.size()
	var data := {"files": page.items, "file_count": _rows.size(), "truncated": is_cut}
	if failure:
		request.fail(Codes.IMPORT_FAILED, failure, data)
	elif _rows.is_empty():
		request.succeed("Nothing had changed.", data)
	else:
		request.succeed("Took in %d file(s). %s." % [_rows.size(), ", ".join(counts)], data)
