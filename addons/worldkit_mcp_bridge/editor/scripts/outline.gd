@tool
extends RefCounted
## What a GDScript declares at its top level, read from its text. Unlike the loaded script, that is
## never stale, runs nothing, and is there for a script with errors too.

const _ScriptTokens := preload("../../core/text/script_tokens.gd")
const Wording := preload("../../core/wording.gd")

const _TokenKind := _ScriptTokens._Kind
const KINDS: Dictionary[String, String] = {
	"var": "property",
	"func": "method",
	"signal": "signal",
	"const": "constant",
	"enum": "enum",
	"class": "class",
}
const MAX_SIGNATURE := 400

var path: String
var tokens: _ScriptTokens
var global_name := ""
## A class name or a script's path. An inner class is spelled with a dot, and is never resolved.
var base := "RefCounted"
var description := ""
var is_tool := false
var is_abstract := false
var members: Array[_ClassMember] = []

## The lines of the documentation comment, and the annotations, that wait for their declaration.
var _doc_lines := PackedStringArray()
var _annotations := ""


## One member of a script or of an engine class, as the class reference shows it.
class _ClassMember:
	## Such as "property", "method" or "signal".
	var kind: String
	var name: String
	var signature: String
	## In BBCode.
	var description: String
	## The setter and the getter of an engine property.
	var accessors := PackedStringArray()
	var is_enum_value := false

	func _init(p_kind: String, p_name: String, p_signature: String, p_description: String) -> void:
		kind = p_kind
		name = p_name
		signature = p_signature
		description = p_description


func _init(script_path: String, source: String) -> void:
	path = script_path
	tokens = _ScriptTokens.new(source)
	var start := 0
	while start < tokens.size():
		var end := tokens.statement_end(start)
		if tokens.indentation(start).is_empty():
			var comment := tokens.gap_before(end).strip_edges(true, false).trim_suffix("\r")
			if comment.begins_with("##"):
				_doc_lines.append(comment.trim_prefix("##").trim_prefix(" "))
			if start < end:
				_read_statement(start, end)
			elif comment.is_empty():
				_end_doc_comment()
		start = end + 1
	_end_doc_comment()


func has_member(name: String, kind: String) -> bool:
	return members.any(func(it: _ClassMember) -> bool: return it.name == name and it.kind == kind)


# From the token [param start] up to the line end [param end].
func _read_statement(start: int, end: int) -> void:
	var at := start
	while tokens.kind(at) == _TokenKind.ANNOTATION:
		if tokens.text(at) in ["@export_group", "@export_category"]:
			return
		is_tool = is_tool or tokens.text(at) == "@tool"
		at = tokens.closing(at + 1) + 1 if tokens.text(at + 1) == "(" else at + 1
	if at > start:
		_annotations += _on_one_line(start, mini(at, end)) + " "
	if at >= end:
		return
	var keyword := at + 1 if tokens.text(at) == "static" else at
	if KINDS.has(tokens.text(keyword)):
		_add_member(at, keyword, end)
	else:
		_read_header(at)
	_annotations = ""
	_end_doc_comment()


func _read_header(start: int) -> void:
	var at := start
	is_abstract = is_abstract or "@abstract" in _annotations.split(" ")
	if tokens.text(at) == "class_name" and tokens.kind(at + 1) == _TokenKind.NAME:
		global_name = tokens.text(at + 1)
		at += 3 if tokens.text(at + 2) == ";" else 2
	if tokens.text(at) == "extends" and tokens.kind(at + 1) != _TokenKind.LINE_END:
		base = tokens.value(at + 1)
		if tokens.kind(at + 1) == _TokenKind.STRING and base.is_relative_path():
			base = path.get_base_dir().path_join(base).simplify_path()
		while tokens.text(at + 2) == ".":
			base += "." + tokens.text(at + 3)
			at += 2


func _add_member(start: int, keyword: int, end: int) -> void:
	var kind := KINDS[tokens.text(keyword)]
	var last := end
	# A function's body may follow on the same line.
	for index in range(keyword, end if kind == "method" else 0):
		if tokens.text(index) == ":" and tokens.depth(index) == 0:
			last = index
			break
	var whole := (_annotations + _on_one_line(start, last)).trim_suffix(":")
	var signature := Wording.clipped(whole, MAX_SIGNATURE)
	var name := tokens.text(keyword + 1) if tokens.kind(keyword + 1) == _TokenKind.NAME else ""
	members.append(_ClassMember.new(kind, name, signature, "\n".join(_doc_lines)))
	_doc_lines.clear()


# Without comments, and with one space for each gap. It stops once a signature would be cut.
func _on_one_line(start: int, end: int) -> String:
	var text := tokens.text(start)
	for index in range(start + 1, mini(end, start + MAX_SIGNATURE + 1)):
		text += (" " if tokens.offset(index) > tokens.end(index - 1) else "") + tokens.text(index)
	return text


# A comment that belongs to no member, and comes before the first one, documents the class.
func _end_doc_comment() -> void:
	if members.is_empty() and description.is_empty():
		description = "\n".join(_doc_lines)
	_doc_lines.clear()
