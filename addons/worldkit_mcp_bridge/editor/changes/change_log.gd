@tool
extends RefCounted
## The newest changes of one open scene, numbered from its first.

const Codes := preload("../../generated/codes.gd")
const _GetChanges := preload("../../generated/tools/get_changes.gd")
const Limits := preload("../../generated/limits.gd")
const _Page := preload("../../core/page.gd")
const _Reply := preload("../../core/reply.gd")

var _prefix := Crypto.new().generate_random_bytes(4).hex_encode() + "-"
## Change number n is kept under n modulo the limit. An author is a client's id, or empty.
var _changes: Dictionary[int, _GetChanges._Change] = {}
var _authors: Dictionary[int, String] = {}
var _count := 0
var _count_at_last_token := 0


func add(changes: Array[_GetChanges._Change], author: String) -> void:
	# A dragged slider repeats one change many times a second, and a reader needs it once.
	var last := (_count - 1) % Limits.LOGGED_CHANGES
	if _count > _count_at_last_token and changes.size() == 1 and author == _authors[last]:
		if changes[0].to_json() == _changes[last].to_json():
			return
	for change in changes:
		_changes[_count % Limits.LOGGED_CHANGES] = change
		_authors[_count % Limits.LOGGED_CHANGES] = author
		_count += 1


func token() -> String:
	_count_at_last_token = _count
	return _prefix + str(_count)


## The changes after the token [param given], for the client with the id [param reader].
func since(given: String, reader: String, reply: _Reply) -> _GetChanges._Result:
	var number := given.trim_prefix(_prefix)
	var next := number.to_int() if given.begins_with(_prefix) and number.is_valid_int() else -1
	if next < 0 or next > _count:
		var text := "The token is from another scene, or from before this one was loaded. %s"
		reply.fail(Codes.STALE_CURSOR, text % "Read the scene for a new one.")
		return null
	if next < _count - Limits.LOGGED_CHANGES:
		var text := "The token is too old: only the last %d changes are kept. Read the scene again."
		reply.fail(Codes.STALE_CURSOR, text % Limits.LOGGED_CHANGES)
		return null
	var changes: Array[_GetChanges._Change] = []
	var page := _Page.new().into(changes)
	while next < _count:
		# A copy, since whether a change is the reader's own differs from reader to reader.
		var change := _GetChanges._Change.from_json(_changes[next % _changes.size()].to_json())
		if _authors[next % _authors.size()] == reader:
			change.own = true
		if not page.add(change):
			break
		next += 1
	var is_truncated := next < _count
	var next_token := _prefix + str(next) if is_truncated else token()
	return _GetChanges._Result.new(changes, next_token, is_truncated)
