@tool
extends RefCounted
## What the finders of a symbol's uses share: the symbol, the texts, and the list that they fill.

const Facts := preload("../../../editor/code/facts.gd")
const _HeldTexts := preload("held_texts.gd")
const _Members := preload("../../../editor/code/members.gd")
const _Role := preload("../../../generated/types/enums.gd")._Role
const _Sources := preload("../../../editor/code/sources.gd")
const _Symbol := preload("symbol.gd")
const _Use := preload("symbol_use.gd")
const _ValueType := preload("../../../editor/code/value_type.gd")

const _Kind := _Symbol._Kind
## In place of a doubt: it surely is something else.
const NAMESAKE := "namesake"
const IN_STRING := "It is in a string."
const UNKNOWN := "Nothing tells whose member it is."
const MIXED := "It may be this member, or a namesake."

var symbol: _Symbol
var name: String
var sources: _Sources
var members: _Members
var texts: _HeldTexts
## By file and offset, so that the first finder to judge a place has the say. A namesake is null.
var found: Dictionary

var _line_starts: Dictionary[String, PackedInt32Array] = {}


func _init(wanted: _Symbol, held: _HeldTexts, uses: Dictionary) -> void:
	symbol = wanted
	name = wanted.name
	members = wanted.members
	sources = members.sources
	texts = held
	found = uses


## The doubt about the member of this name on objects of these types.
func judge(holders: Array[_ValueType]) -> String:
	var verdicts := holders.map(_judge_one)
	if verdicts.is_empty():
		return UNKNOWN
	return verdicts[0] if verdicts.count(verdicts[0]) == verdicts.size() else MIXED


## Null for a namesake, or if the place is taken.
func add(path: String, offset: int, role: _Role, doubt: String) -> _Use:
	var places: Dictionary = found.get_or_add(path, {})
	if offset < 0 or places.has(offset):
		return null
	places[offset] = null
	if doubt == NAMESAKE:
		return null
	var use := _Use.new()
	use.path = path
	use.offset = offset
	use.line = _starts_of(path).bsearch(offset, false)
	use.role = role
	use.doubt = doubt
	places[offset] = use
	return use


## Where the name is, at the first place from this line on that has [param before] and
## [param after] around it. Both are patterns. Negative if there is none.
func locate(path: String, line: int, before: String, after: String) -> int:
	var one := pattern(before, after).search(texts.of(path), line_start(path, line))
	return -1 if one == null else one.get_start()


func pattern(before: String, after: String) -> RegEx:
	var escaped := name.replace("\\E", "\\E\\\\E\\Q")
	return RegEx.create_from_string(r"(?m)%s\K\Q%s\E(?=%s)" % [before, escaped, after])


func line_start(path: String, line: int) -> int:
	var starts := _starts_of(path)
	return starts[clampi(line, 1, starts.size()) - 1]


func _judge_one(holder: _ValueType) -> String:
	if not holder.is_object():
		return NAMESAKE
	var member := members.find(holder, name)
	if member != null:
		return NAMESAKE if not symbol.is_it(member) else ("" if holder.is_sure else MIXED)
	var others := symbol.places.seen_from_outside(holder)
	var has_it := func(other: _ValueType) -> bool: return symbol.is_it(members.find(other, name))
	if holder.is_open or not holder.is_sure or others.any(has_it):
		return UNKNOWN
	return UNKNOWN if not holder.is_static and members.may_be(holder, symbol.owner) else NAMESAKE


func _starts_of(path: String) -> PackedInt32Array:
	if not _line_starts.has(path):
		var text := texts.of(path)
		var starts := PackedInt32Array([0])
		var at := text.find("\n")
		while at >= 0:
			starts.append(at + 1)
			at = text.find("\n", at + 1)
		_line_starts[path] = starts
	return _line_starts[path]
