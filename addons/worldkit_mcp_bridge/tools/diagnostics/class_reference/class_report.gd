@tool
extends RefCounted
## The answers of godot_get_class.

const ClassLibrary := preload("class_library.gd")
const Codes := preload("../../../generated/codes.gd")
const Markup := preload("markup.gd")
const _Page := preload("../../../core/page.gd")
const _Request := preload("../../request.gd")
const Wording := preload("../../../core/wording.gd")

const OVERVIEW_DESCRIPTION := 1500
const MEMBER_DESCRIPTION := 7000
const OVERVIEW_BYTES := 12_000


## [param line] is the class and its bases, as the library gives them.
static func overview(line: Array[Dictionary], request: _Request) -> void:
	var rows: Array[Dictionary] = []
	for member in ClassLibrary.members(line[0]):
		if not member.has("is_enum_value"):
			rows.append(member)
	var scope := "class %s" % line[0].name
	var start := 0
	if request.args.has("cursor"):
		start = request.editor.cursors.resume(request.text("cursor"), scope, request).get("at", 0)
	var page := _Page.new(rows.size(), OVERVIEW_BYTES)
	var kinds: Dictionary[String, Array] = {}
	var end := start
	while end < rows.size() and page.add(rows[end].signature):
		var signatures: Array = kinds.get_or_add(rows[end].kind, [])
		signatures.append(rows[end].signature)
		end += 1
	var data := _heading(line, OVERVIEW_DESCRIPTION if start == 0 else 0)
	for kind in kinds:
		data.members += [{"kind": kind, "signatures": kinds[kind]}]
	if end < rows.size():
		data.truncated = true
		data.cursor = request.editor.cursors.issue(scope, {"at": end})
	var text := "The own members of %s. Give member for a description, or an inherited one."
	request.succeed(text % line[0].name, data)


static func detail(line: Array[Dictionary], name: String, request: _Request) -> void:
	var owner := -1
	var found: Array[Dictionary] = []
	for index in line.size():
		var own := ClassLibrary.named(line[index], name)
		found += own
		# A theme item hides nothing: Button has the style "pressed", and inherits that signal.
		if not own.is_empty():
			owner = index
			if not str(own[0].kind).begins_with("theme_"):
				found = own + found.slice(0, found.size() - own.size())
				break
	if found.is_empty():
		var parts := [line[0].name, Wording.quoted(name), ClassLibrary.member_hint(line, name)]
		request.fail(Codes.MEMBER_NOT_FOUND, "%s has no member %s.%s" % parts)
		return
	var data := _heading(line.slice(owner), 0)
	for entry in found:
		var text := _shortened(ClassLibrary.description(entry), MEMBER_DESCRIPTION)
		data.members += [{"kind": entry.kind, "signatures": [entry.signature], "description": text}]
	request.succeed("%s.%s" % [line[owner].name, found[0].name], data)


static func _heading(line: Array[Dictionary], description_length: int) -> Dictionary:
	var data := {"name": line[0].name, "inherits": [], "members": [], "truncated": false}
	for base: Dictionary in line.slice(1):
		data.inherits += [base.name]
	if line[0].has("outline"):
		data.path = line[0].outline.path
	if description_length > 0:
		data.description = _shortened(ClassLibrary.description(line[0]), description_length)
	return data


static func _shortened(markup: String, length: int) -> String:
	var text := Markup.plain(markup)
	return text if text.length() <= length else text.left(length) + "…"
