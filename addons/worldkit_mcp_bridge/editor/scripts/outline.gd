@tool
extends RefCounted
## What a GDScript declares at its top level, read from its text. Unlike the loaded script, that is
## never stale, runs nothing, and is there for a script with errors too.

const _ClassMember := preload("class_member.gd")
const Syntax := preload("../../core/text/syntax.gd")

const KINDS: Dictionary[String, String] = {
	"var": "property",
	"func": "method",
	"signal": "signal",
	"const": "constant",
	"enum": "enum",
	"class": "class",
}
const MAX_SIGNATURE := 400
const GROUP := (
	r"""(?<group>[(\[{](?:[^#"'()\[\]{}]++|#.*|""" + Syntax.STRING + r"""|(?&group))*+[)\]}]?)"""
)
const DEFINE := "(?(DEFINE)" + GROUP + ")"
const STATEMENT := r"""(?:\\\r?\n|[^\n#"'(\[{\\]++|""" + Syntax.STRING + r"|(?&group))*+"

static var _lines := RegEx.create_from_string(
	DEFINE + r"(?m)^[ \t]" + STATEMENT + r"(*SKIP)(*FAIL)|^(?<code>" + STATEMENT + ")(?<note>#.*)?"
)
static var _annotations := RegEx.create_from_string(DEFINE + r"^(?:@\w+(?&group)?\s*)*")
static var _declaration := RegEx.create_from_string(
	r"^(?:static\s+)?(?<word>var|func|signal|const|enum|class)\b\s*(?<name>%s)?" % Syntax.NAME
)
static var _function_head := RegEx.create_from_string(DEFINE + r"^[^(]*(?&group)[^:]*")
static var _class_name := RegEx.create_from_string(r"^class_name\s+(%s)" % Syntax.NAME)
static var _extends := RegEx.create_from_string(
	r"""^(?:class_name\s+\S+\s+)?extends\s+(?:["'](?<path>[^"']*)["'])?(?<name>[^\s;]*)"""
)
static var _gaps := Syntax.in_code(r"\s+")
static var _comments := RegEx.create_from_string("(?:%s)(*SKIP)(*FAIL)|#.*" % Syntax.STRING)

var path: String
var source: String
var global_name := ""
## A class name or a script's path. An inner class is spelled with a dot, and is never resolved.
var base := "RefCounted"
var description := ""
var is_tool := false
var is_abstract := false
var members: Array[_ClassMember] = []

var _notes := PackedStringArray()
var _pending_annotations := ""


func _init(script_path: String, text: String) -> void:
	path = script_path
	source = text
	for line in _lines.search_all(text):
		var code := line.get_string("code").strip_edges()
		var note := line.get_string("note")
		if note.begins_with("##"):
			_notes.append(note.trim_prefix("##").trim_prefix(" "))
		if not code.is_empty():
			_read_statement(code)
		elif note.is_empty():
			_end_notes()
	_end_notes()


func has_member(name: String, kind: String) -> bool:
	for member in members:
		if member.name == name and member.kind == kind:
			return true
	return false


func _read_statement(statement: String) -> void:
	var annotations := _annotations.search(statement).get_string()
	var code := statement.substr(annotations.length())
	is_tool = is_tool or annotations.contains("@tool")
	if annotations.contains("@export_group") or annotations.contains("@export_category"):
		return
	_pending_annotations += annotations + " "
	if code.is_empty():
		return
	var declared := _declaration.search(code)
	if declared != null:
		_add_member(declared, code)
	else:
		_read_header(code)
	_pending_annotations = ""
	_end_notes()


func _read_header(code: String) -> void:
	var named := _class_name.search(code)
	var extended := _extends.search(code)
	is_abstract = is_abstract or _pending_annotations.contains("@abstract")
	if named != null:
		global_name = named.get_string(1)
	if extended != null:
		var file := extended.get_string("path")
		if not file.is_empty() and file.is_relative_path():
			file = path.get_base_dir().path_join(file).simplify_path()
		base = file + extended.get_string("name")


func _add_member(declared: RegExMatch, code: String) -> void:
	var word := declared.get_string("word")
	var head := _function_head.search(code) if word == "func" else null
	var signature := _pending_annotations + (code if head == null else head.get_string())
	signature = _gaps.sub(_comments.sub(signature, "", true), " ", true).strip_edges()
	signature = signature.trim_suffix(":").left(MAX_SIGNATURE)
	var name := declared.get_string("name")
	members.append(_ClassMember.new(KINDS[word], name, signature, "\n".join(_notes)))
	_notes.clear()


# What documents no member, before the first one, documents the class.
func _end_notes() -> void:
	if members.is_empty() and description.is_empty():
		description = "\n".join(_notes)
	_notes.clear()
