@tool
extends RefCounted
## Where paged reads left off. The state stays here, so a client cannot forge it.

const Codes := preload("../generated/codes.gd")
const Limits := preload("../generated/limits.gd")
const _Reply := preload("reply.gd")

var _prefix := Crypto.new().generate_random_bytes(4).hex_encode() + "-"
var _serial := 0
var _entries: Dictionary[String, Dictionary] = {}


## [param scope] names what is being paged; the cursor is stale for anything else.
func issue(scope: String, state: Dictionary) -> String:
	_serial += 1
	_entries.erase(_prefix + str(_serial - Limits.OPEN_CURSORS))
	_entries[_prefix + str(_serial)] = {"scope": scope, "state": state}
	return _prefix + str(_serial)


## The state must not be changed: a cursor may be used twice.
func resume(cursor: String, scope: String, reply: _Reply) -> Dictionary:
	var entry: Dictionary = _entries.get(cursor, {})
	if entry.get("scope") == scope:
		return entry.state
	var text := "The cursor is too old, or from another tool, scene or editor session."
	reply.fail(Codes.STALE_CURSOR, text + " Start without it.")
	return {}


## Empty for a cursor that is not known.
func scope_of(cursor: String) -> String:
	return _entries[cursor].scope if _entries.has(cursor) else ""
