@tool
extends RefCounted
## The answers of godot_get_class.

const _Class := preload("class_library.gd")._Class
const _ClassMember := preload("../../../editor/scripts/class_member.gd")
const Codes := preload("../../../generated/codes.gd")
const _Cursors := preload("../../../core/cursors.gd")
const _GetClass := preload("../../../generated/tools/get_class.gd")
const Markup := preload("markup.gd")
const _Page := preload("../../../core/page.gd")
const Renames := preload("renames.gd")
const _Reply := preload("../../../core/reply.gd")
const Wording := preload("../../../core/wording.gd")

const OVERVIEW_DESCRIPTION := 1500
const MEMBER_DESCRIPTION := 7000
const OVERVIEW_BYTES := 12_000


## One page of the class's own members. [param lineage] is the class, then its bases.
static func overview(
	lineage: Array[_Class], cursor: String, cursors: _Cursors, reply: _Reply
) -> _GetClass._Result:
	var members := lineage[0].members()
	var scope := "class %s" % lineage[0].name
	var start: int = cursors.resume(cursor, scope, reply).get("at", 0) if cursor else 0
	var result := _heading(lineage)
	if start == 0:
		result.description = _shortened(lineage[0].description(), OVERVIEW_DESCRIPTION)
	var page := _Page.new(members.size(), OVERVIEW_BYTES)
	var by_kind: Dictionary[String, _GetClass._Member] = {}
	for index in range(start, members.size()):
		var member := members[index]
		if member.is_enum_value:
			continue
		if not page.add(member.signature):
			result.truncated = true
			result.cursor = cursors.issue(scope, {"at": index})
			break
		if not by_kind.has(member.kind):
			by_kind[member.kind] = _GetClass._Member.new(member.kind, [])
		by_kind[member.kind].signatures.append(member.signature)
	result.members = by_kind.values()
	var text := "The own members of %s. Give member for a description, or an inherited one."
	reply.say(text % result.name)
	return result


## One member in full, from the nearest class that has it.
static func detail(lineage: Array[_Class], name: String, reply: _Reply) -> _GetClass._Result:
	var owner := -1
	var found: Array[_ClassMember] = []
	for index in lineage.size():
		var own := lineage[index].members_named(name)
		if own.is_empty():
			continue
		owner = index
		# A theme item hides nothing: Button has the style "pressed", and inherits that signal.
		if not own[0].kind.begins_with("theme_"):
			found = own + found
			break
		found += own
	if found.is_empty():
		var parts := [lineage[0].name, Wording.quoted(name), _member_hint(lineage, name)]
		reply.fail(Codes.MEMBER_NOT_FOUND, "%s has no member %s.%s" % parts)
		return null
	var result := _heading(lineage.slice(owner))
	for member in found:
		var row := _GetClass._Member.new(member.kind, [member.signature])
		row.description = _shortened(member.description, MEMBER_DESCRIPTION)
		result.members.append(row)
	reply.say("%s.%s" % [result.name, found[0].name])
	return result


static func _heading(lineage: Array[_Class]) -> _GetClass._Result:
	var result := _GetClass._Result.new(lineage[0].name, [], [], false)
	for base: _Class in lineage.slice(1):
		result.inherits.append(base.name)
	if lineage[0].outline != null:
		result.path = lineage[0].outline.path
	return result


static func _member_hint(lineage: Array[_Class], name: String) -> String:
	var names := {}
	for ancestor in lineage:
		for member in ancestor.members():
			names[member.name] = true
	var hint := Renames.hint(name) + Wording.did_you_mean(name, PackedStringArray(names.keys()))
	return hint if hint else " Leave out member to see them all."


static func _shortened(markup: String, length: int) -> String:
	var text := Markup.plain(markup)
	return text if text.length() <= length else text.left(length) + "…"
