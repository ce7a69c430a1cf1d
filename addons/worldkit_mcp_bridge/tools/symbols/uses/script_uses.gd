@tool
extends "finder.gd"
## A symbol's uses in one script, which may be built into a scene.

const _ClassMember := preload("../../../editor/scripts/class_member.gd")
const Expressions := preload("../../../editor/code/expressions.gd")
const NamedArguments := preload("../../../editor/code/named_arguments.gd")
const _Outline := preload("../../../editor/scripts/outline.gd")
const _ScriptTokens := preload("../../../core/text/script_tokens.gd")
const _Typer := preload("../../../editor/code/typer.gd")

const _TokenKind := _ScriptTokens._Kind
const WRITES: Array[String] = [
	"=", "+=", "-=", "*=", "/=", "%=", "**=", "&=", "|=", "^=", "<<=", ">>="
]
const CONNECTS: Array[String] = ["connect", "disconnect", "is_connected"]
const BUILT := "It may be part of a name that is put together."
const STRING_ROLES: Dictionary[String, _Role] = {
	"emit_signal": _Role.EMITS,
	"set": _Role.WRITES,
	"set_deferred": _Role.WRITES,
	"tween_property": _Role.WRITES,
}

var _outline: _Outline
var _tokens: _ScriptTokens
var _typer: _Typer


func search(outline: _Outline) -> void:
	_outline = outline
	_tokens = outline.tokens
	_typer = _Typer.new(outline, members, symbol.places)
	var is_only_text := symbol.kind in [_Kind.GROUP, _Kind.ACTION]
	for index in PackedInt32Array() if is_only_text else _tokens.find(name):
		if symbol.kind == _Kind.MEMBER:
			_search_member(index)
		elif symbol.kind == _Kind.ENUM_VALUE:
			_search_enum_value(index)
		else:
			_search_global(index)
	if symbol.kind == _Kind.GROUP:
		_add_arguments(NamedArguments.groups(_tokens, NamedArguments.GROUP_READERS), _Role.READS)
		_add_arguments(NamedArguments.groups(_tokens, NamedArguments.GROUP_WRITERS), _Role.WRITES)
	elif symbol.kind == _Kind.ACTION:
		_add_arguments(NamedArguments.actions(_tokens), _Role.READS)
		for index in _tokens.find("InputMap"):
			_add_arguments(Expressions.arguments(_tokens, index + 2), _Role.WRITES)
	for text in _tokens.firsts:
		if _tokens.kind(_tokens.firsts[text]) in [_TokenKind.STRING, _TokenKind.NODE_PATH]:
			_search_string(text)


func _search_member(index: int) -> void:
	var scope := _outline.class_around(index)
	var around := scope.member_around(index)
	var declared: _ClassMember = scope.by_name.get(name)
	if scope.outer != null and _tokens.text(index - 1) == "class":
		var outer: _Outline = scope.outer.get_ref()
		declared = outer.by_name.get(name)
	if declared != null and declared.at == index:
		var role := _Role.DECLARES if declared == symbol.member else _Role.OVERRIDES
		_add_token(index, 0, role, "" if symbol.is_it(declared) else NAMESAKE)
	elif _tokens.matches(index - 2, ["super", "."]):
		_add_token(index, 0, _role_of(index), judge([_typer.own_type(index)]))
	elif _tokens.text(index - 1) == ".":
		_add_token(index, 0, _role_of(index), judge(_typer.receivers(index)))
	elif _is_other_name(index, around):
		_add_token(index, 0, _Role.READS, NAMESAKE)
	else:
		var own := _typer.own_type(index)
		var member := sources.member_in_sight(scope, name)
		member = members.find(own, name) if member == null else member
		var doubt := UNKNOWN if member == null and own.is_open else NAMESAKE
		_add_token(index, 0, _role_of(index), "" if symbol.is_it(member) else doubt)


func _search_enum_value(index: int) -> void:
	var scope := _outline.class_around(index)
	if _tokens.text(index - 1) != ".":
		var role := _Role.DECLARES if _tokens.text(index - 1) in ["{", ","] else _Role.READS
		var is_inside := scope.member_around(index) == symbol.member
		_add_token(index, 0, role, "" if is_inside else NAMESAKE)
		return
	var word := _tokens.text(index - 2)
	var named: Array[_ClassMember] = []
	if _tokens.text(index - 3) == ".":
		named.assign(_typer.receivers(index - 2).map(members.find.bind(word)))
	elif _typer.locals.at(index - 2) == null:
		named.append(sources.member_in_sight(scope, word))
	var is_enum := func(it: _ClassMember) -> bool: return it != null and it.kind == "enum"
	var holders := _typer.receivers(index)
	var doubt := NAMESAKE if holders and holders.all(_is_object) else UNKNOWN
	if named and named.all(is_enum):
		doubt = "" if named.all(symbol.is_it) else NAMESAKE
	_add_token(index, 0, _Role.READS, doubt)


func _search_global(index: int) -> void:
	var scope := _outline.class_around(index)
	var is_declaration := _tokens.text(index - 1) == "class_name"
	var is_hidden := sources.member_in_sight(scope, name) != null or _tokens.text(index - 1) == "."
	if is_declaration:
		var is_it := symbol.kind == _Kind.CLASS and sources.path_of_class(name) == _outline.path
		_add_token(index, 0, _Role.DECLARES, "" if is_it else NAMESAKE)
	else:
		var is_other := is_hidden or _is_other_name(index, scope.member_around(index))
		_add_token(index, 0, _Role.READS, NAMESAKE if is_other else "")


# A local, a dictionary's key, a signal's parameter, a lambda's name or a value of a named enum.
func _is_other_name(index: int, around: _ClassMember) -> bool:
	if _typer.locals.at(index) != null or _tokens.text(index - 1) == "func":
		return true
	var starts_item := _tokens.text(index - 1) in ["{", "(", ","]
	if around != null and around.kind in ["signal", "enum"] and _tokens.depth(index) == 1:
		return starts_item
	var is_key := starts_item and _tokens.text(index + 1) == "="
	return is_key and _tokens.text(_tokens.enclosing(index)) == "{"


func _role_of(index: int) -> _Role:
	var next := _tokens.text(index + 1)
	var method := _tokens.text(index + 2) if next == "." else ""
	if symbol.member.kind == "signal":
		var is_heard := method in CONNECTS or _is_awaited(index)
		return _Role.EMITS if method == "emit" else (_Role.CONNECTS if is_heard else _Role.READS)
	if symbol.member.kind == "method":
		var is_called := next == "(" or method in [
			"call", "call_deferred", "callv", "rpc", "rpc_id"
		]
		if not is_called and _taker(index) in CONNECTS:
			return _Role.CONNECTS
		return _Role.CALLS if is_called else _Role.READS
	var is_part_set := next == "." and _tokens.text(index + 3) in WRITES
	return _Role.WRITES if next in WRITES or is_part_set else _Role.READS


func _is_awaited(index: int) -> bool:
	var start := _tokens.statement_start(index)
	var wait := _tokens.next("await", start, index)
	return wait < index and Expressions.last_of(_tokens, wait + 1) == index


# The function whose argument this token is part of.
func _taker(index: int) -> String:
	var open := _tokens.enclosing(index)
	return _tokens.text(open - 1) if _tokens.depth(index) > 0 and _tokens.text(open) == "(" else ""


# Those that are the name, written there or in a constant of this script.
func _add_arguments(starts: PackedInt32Array, role: _Role) -> void:
	for start in starts:
		if _typer.string_at(start) == name:
			var is_constant := _tokens.kind(start) == _TokenKind.NAME
			var index := _outline.by_name[_tokens.text(start)].value_at if is_constant else start
			_add_token(index, _tokens.text(index).rfind(name), role, "")


func _search_string(text: String) -> void:
	var first := _tokens.firsts[text]
	if not text.contains(name):
		if _tokens.kind(first) == _TokenKind.STRING:
			_search_built(text)
		return
	var value := _tokens.value(first)
	var is_path := symbol.kind == _Kind.AUTOLOAD and (value + "/").begins_with("/root/%s/" % name)
	var parts := value.replace(":", "/").split("/")
	var is_named := value == name or (parts.has(name) and not value.contains("://"))
	if symbol.kind != _Kind.MEMBER:
		is_named = value == name
	if not is_path and (not is_named or _tokens.kind(first) == _TokenKind.NODE_PATH):
		_search_built(text)
		return
	var part := pattern("/root/" if is_path else "[\"'/:]", "[\"'/:]|$").search(text)
	var inside := text.rfind(name) if part == null else part.get_start()
	for index in _tokens.find(text):
		_add_token(
			index, inside, _role_of_string(index), "" if is_path else _doubt_of_string(index)
		)


func _role_of_string(index: int) -> _Role:
	var taker := _taker(index)
	if taker in CONNECTS or taker == "Signal":
		return _Role.CONNECTS
	var form: Array = NamedArguments.BY_NAME.get(taker, [0, ""])
	var is_call: bool = form[1] == "method" or NamedArguments.GROUP_CALLS.has(taker)
	return _Role.CALLS if is_call else STRING_ROLES.get(taker, _Role.READS)


# A string that is given to an object which surely has another member of that name is not listed.
func _doubt_of_string(index: int) -> String:
	var open := _tokens.enclosing(index)
	var holders: Array[_ValueType] = []
	if symbol.kind == _Kind.MEMBER and _tokens.value(index).get_slice(":", 0) == name:
		if NamedArguments.ON_OBJECT.has(_taker(index)):
			holders = _typer.starting_at(open + 1)
		elif NamedArguments.BY_NAME.has(_taker(index)) and open == index - 1:
			holders = _typer.receivers(open - 1).filter(_is_object)
	return NAMESAKE if judge(holders) == NAMESAKE else IN_STRING


func _search_built(text: String) -> void:
	for index in _tokens.find(text):
		var shape := Facts.built_shape(_tokens, index)
		if shape and name.match(shape):
			var use := _add_token(index, 1, _role_of_string(index), BUILT)
			if use != null:
				use.is_whole = false


# [param inside] is where the name starts in the token.
func _add_token(index: int, inside: int, role: _Role, doubt: String) -> _Use:
	var path := _outline.path.get_slice("::", 0)
	var offset := _tokens.offset(index) + inside
	var use := add(path, offset if path == _outline.path else _in_scene(offset), role, doubt)
	if use == null:
		return null
	var around := _outline.class_around(index).member_around(index)
	use.script_path = _outline.path
	use.token = index
	use.method = around.name if around != null else ""
	if role == _Role.CONNECTS and _tokens.text(index + 2) == "connect":
		var callable := _tokens.text(index + 4)
		use.method = callable if sources.member(_outline, callable) != null else use.method
	return use


# The scene's text has the same lines, with quotes and backslashes escaped.
func _in_scene(offset: int) -> int:
	var path := _outline.path.get_slice("::", 0)
	var before := _tokens.source.left(offset)
	var first_line: int = sources.text_model(path).built_ins[_outline.path].line
	var start := line_start(path, first_line + before.count("\n"))
	if not before.contains("\n"):
		start = texts.of(path).find('"', start) + 1
	var on_line := before.substr(before.rfind("\n") + 1)
	return start + on_line.length() + on_line.count('"') + on_line.count("\\")


static func _is_object(type: _ValueType) -> bool:
	return type.is_object()
