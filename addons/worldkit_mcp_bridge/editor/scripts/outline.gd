@tool
extends RefCounted
## What a GDScript or one of its inner classes declares, read from its text. Unlike the loaded
## script, that is never stale, runs nothing, and is there for a script with errors too.

const _ClassMember := preload("class_member.gd")
const _Outline := preload("outline.gd")
const _ScriptTokens := preload("../../core/text/script_tokens.gd")

const _TokenKind := _ScriptTokens._Kind
const KINDS: Dictionary[String, String] = {
	"var": "property",
	"func": "method",
	"signal": "signal",
	"const": "constant",
	"enum": "enum",
	"class": "class",
}

var path: String
var tokens: _ScriptTokens
var global_name := ""
## Of an inner class: its name, and the outline around it.
var inner_name := ""
var outer: WeakRef
## A class name or a script's path, and after that the names of any inner classes.
var base := "RefCounted"
var base_names := PackedStringArray()
var description := ""
var is_tool := false
var is_abstract := false
## In the order of the text.
var members: Array[_ClassMember] = []
## With the values of the enums that have no name.
var by_name: Dictionary[String, _ClassMember] = {}
## The token after its last.
var end := 0

## The token at which each member's statement starts.
var _starts := PackedInt32Array()
## The lines of the documentation comment, and the annotations, that wait for their declaration.
var _doc_lines := PackedStringArray()
var _annotations := ""


## [param source] is a text or its tokens. [param header] is the word `class` of an inner class.
func _init(script_path: String, source: Variant, header := -1) -> void:
	path = script_path
	tokens = source if source is _ScriptTokens else _ScriptTokens.new(str(source))
	var start := 0
	var indentation := 0
	if header >= 0:
		inner_name = tokens.text(header + 1)
		start = _read_base(header + 2) + 1
		indentation = -1
	var outer_indentation := -1 if header < 0 else tokens.indentation(header).length()
	while start < tokens.size():
		var last := tokens.statement_end(start)
		var is_on_header := header >= 0 and tokens.statement_start(start) <= header
		var own := indentation if is_on_header else tokens.indentation(start).length()
		if start < last and not is_on_header:
			if own <= outer_indentation:
				break
			indentation = own if indentation < 0 else indentation
		if own == indentation:
			_read_line(start, last)
			if start < last and not is_on_header:
				last = tokens.block_end(last, own)
		start = last + 1
	end = mini(start, tokens.size())
	_end_member(end)
	_end_doc_comment()


func has_member(name: String, kind: String) -> bool:
	return by_name.has(name) and by_name[name].kind == kind


## A bracket that is never closed hides the declarations after it.
func is_whole() -> bool:
	return tokens.depth(tokens.size() - 1) == 0


## What messages call it.
func title() -> String:
	return inner_name if inner_name else (global_name if global_name else path)


## The member whose declaration or body has this token; null before the first.
func member_around(index: int) -> _ClassMember:
	var position := _starts.bsearch(index, false) - 1
	return null if position < 0 else members[position]


## Itself, or the innermost class that has this token.
func class_around(index: int) -> _Outline:
	var member := member_around(index)
	var inner: _Outline = null if member == null else member.inner
	return self if inner == null else inner.class_around(index)


## Itself and its inner classes at any depth.
func all_classes() -> Array[_Outline]:
	var found: Array[_Outline] = [self]
	for outline in found:
		for member in outline.members:
			if member.inner != null:
				found.append(member.inner)
	return found


func _read_line(start: int, last: int) -> void:
	var comment := tokens.gap_before(last).strip_edges(true, false).trim_suffix("\r")
	if comment.begins_with("##"):
		_doc_lines.append(comment.trim_prefix("##").trim_prefix(" "))
	if start == last and comment.is_empty():
		_end_doc_comment()
	var at := start
	while at < last:
		var next := tokens.next(";", at, last) if tokens.firsts.has(";") else last
		var count := members.size()
		_read_statement(at, next)
		# What follows a semicolon there is part of the body.
		if members.size() > count and members[-1].kind in ["method", "class"]:
			return
		at = next + 1


# From the token [param start] up to the token [param last].
func _read_statement(start: int, last: int) -> void:
	var at := start
	while tokens.kind(at) == _TokenKind.ANNOTATION:
		if tokens.text(at) in ["@export_group", "@export_subgroup", "@export_category"]:
			at = tokens.closing(at + 1) + 1
			_read_statement(at, last)
			return
		is_tool = is_tool or tokens.text(at) == "@tool"
		at = tokens.closing(at + 1) + 1 if tokens.text(at + 1) == "(" else at + 1
	if at > start:
		_annotations += tokens.on_one_line(start, mini(at, last), _ClassMember.MAX_SIGNATURE)
		_annotations += " "
	if at >= last:
		return
	var keyword := at + 1 if tokens.text(at) == "static" else at
	if KINDS.has(tokens.text(keyword)):
		_end_member(start)
		_starts.append(start)
		_add_member(at, keyword, last)
	else:
		_read_header(at)
	_annotations = ""
	_end_doc_comment()


func _read_header(start: int) -> void:
	var at := start
	is_abstract = is_abstract or "@abstract" in _annotations.split(" ")
	if tokens.text(at) == "class_name" and tokens.kind(at + 1) == _TokenKind.NAME:
		global_name = tokens.text(at + 1)
		at += 2
	_read_base(at)


# Returns the token after it.
func _read_base(start: int) -> int:
	if tokens.text(start) != "extends" or tokens.kind(start + 1) == _TokenKind.LINE_END:
		return start
	base = tokens.value(start + 1)
	if tokens.kind(start + 1) == _TokenKind.STRING and base.is_relative_path():
		base = path.get_base_dir().path_join(base).simplify_path()
	var at := start + 2
	while tokens.text(at) == ".":
		base_names.append(tokens.text(at + 1))
		at += 2
	return at


func _add_member(start: int, keyword: int, line_end: int) -> void:
	var kind := KINDS[tokens.text(keyword)]
	var is_named := tokens.kind(keyword + 1) == _TokenKind.NAME
	var member := _ClassMember.new(kind, tokens.text(keyword + 1) if is_named else "")
	var last := line_end
	if kind in ["property", "constant"]:
		member = _ClassMember.variable(tokens, keyword + 1, kind)
	elif kind in ["method", "signal"]:
		member.read_parameters(tokens, keyword + 2)
		# A function's body may follow on the same line.
		last = tokens.next(":", keyword, line_end)
	elif kind == "class":
		var inner := _Outline.new(path, tokens, keyword)
		inner.outer = weakref(self)
		member.inner = inner
	member.annotations = _annotations
	member.place(tokens, start, last)
	member.description = "\n".join(_doc_lines)
	_doc_lines.clear()
	members.append(member)
	_name_member(member, keyword + 1)
	if kind == "enum" and not is_named:
		for item in tokens.items(keyword + 1):
			_name_member(_ClassMember.new("constant", tokens.text(item)), item)
			by_name[tokens.text(item)].type = "int"


func _name_member(member: _ClassMember, at: int) -> void:
	member.at = at
	member.owner = weakref(self)
	if member.name:
		by_name.get_or_add(member.name, member)


func _end_member(next: int) -> void:
	if members:
		members[-1].end = next


# A comment that belongs to no member, and comes before the first one, documents the class.
func _end_doc_comment() -> void:
	if members.is_empty() and description.is_empty():
		description = "\n".join(_doc_lines)
	_doc_lines.clear()
