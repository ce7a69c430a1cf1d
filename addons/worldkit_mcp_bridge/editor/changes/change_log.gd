@tool
extends RefCounted
## The newest changes of one open scene, numbered from its first.

const Codes := preload("../../generated/codes.gd")
const Limits := preload("../../generated/limits.gd")
const _Page := preload("../../core/page.gd")
const _Reply := preload("../../core/reply.gd")

var _prefix := Crypto.new().generate_random_bytes(4).hex_encode() + "-"
## Rings, in which change number n is at n modulo their size. An action's changes share its cause.
var _changes: Array[Dictionary] = []
var _causes: Array[Dictionary] = []
var _count := 0
var _count_at_last_token := 0


func _init() -> void:
	_changes.resize(Limits.LOGGED_CHANGES)
	_causes.resize(Limits.LOGGED_CHANGES)


func add(changes: Array[Dictionary], cause: Dictionary) -> void:
	# A dragged slider repeats one change many times a second, and a reader needs it once.
	var last := (_count - 1) % Limits.LOGGED_CHANGES
	if _count > _count_at_last_token and changes == [_changes[last]] and cause == _causes[last]:
		return
	for change in changes:
		_changes[_count % Limits.LOGGED_CHANGES] = change
		_causes[_count % Limits.LOGGED_CHANGES] = cause
		_count += 1


func token() -> String:
	_count_at_last_token = _count
	return _prefix + str(_count)


## The result of godot_get_changes. [param describe] joins a change and its cause for a client.
func since(given: String, describe: Callable, reply: _Reply) -> Dictionary:
	var number := given.trim_prefix(_prefix)
	var next := number.to_int() if given.begins_with(_prefix) and number.is_valid_int() else -1
	if next < 0 or next > _count:
		var text := "The token is from another scene, or from before this one was loaded. %s"
		reply.fail(Codes.STALE_CURSOR, text % "Read the scene for a new one.")
		return {}
	if next < _count - Limits.LOGGED_CHANGES:
		var text := "The token is too old: only the last %d changes are kept. Read the scene again."
		reply.fail(Codes.STALE_CURSOR, text % Limits.LOGGED_CHANGES)
		return {}
	var page := _Page.new()
	while next < _count:
		var at := next % Limits.LOGGED_CHANGES
		if not page.add(describe.call(_changes[at], _causes[at])):
			break
		next += 1
	var is_truncated := next < _count
	var next_token := _prefix + str(next) if is_truncated else token()
	return {"changes": page.items, "change_token": next_token, "truncated": is_truncated}
