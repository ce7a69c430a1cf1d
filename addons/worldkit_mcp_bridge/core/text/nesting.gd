@tool
extends RefCounted
## How deeply Godot's compilers would recurse into a text. They have no limit, and crash when the
## stack ends. A bracket is one level, and so is each link of a chain: `a + b`, `a.b` or `elif`.

const Codes := preload("../../generated/codes.gd")
const Limits := preload("../../generated/limits.gd")
const _Kind := _ScriptTokens._Kind
const _MemberChains := preload("member_chains.gd")
const _Nesting := preload("nesting.gd")
const _Reply := preload("../reply.gd")
const _ScriptTokens := preload("script_tokens.gd")

const BETWEEN_VALUES: Array[String] = ["and", "as", "else", "in", "is", "or"]
const BEFORE_VALUE: Array[String] = ["await", "for", "func", "if", "not", "while"]
## The levels that a statement adds to those inside or after it. The time to compile doubles with
## each class in a class, and rises steeply with each "else if" of a shader.
const SCRIPT_BLOCKS: Dictionary[String, int] = {"elif": 1, "else": 1, "class": 64}
const SHADER_BLOCKS: Dictionary[String, int] = {"else": 2}

static var _shader_comment := RegEx.create_from_string(r"//[^\n]*|/\*[\s\S]*?(?:\*/|\z)")

## For each open bracket, the four numbers below as they were before it.
var _brackets: Array[Vector4i] = []
# Of the item between two commas or statements: its operators, and the depth of its present value
# and of its deepest one. Then the deepest of the earlier items in the same brackets.
var _operators := 0
var _value := 0
var _deepest_value := 0
var _deepest_item := 0
## The indentation of each open block, and its levels.
var _blocks: Array[Vector2i] = []
## The levels of all open brackets and blocks.
var _outer := 0
## Of GDScript: the depth of each statement, by its first token.
var _statement_depths: Dictionary[int, int] = {}


## Fails [param reply] if [param source] is over the limit, and deeper than the text that it
## replaces, which [param read_old] gives.
static func allows(source: String, is_shader: bool, reply: _Reply, read_old := Callable()) -> bool:
	var depth := depth_of(source, is_shader)
	if depth > Limits.CODE_DEPTH:
		if read_old.is_null() or depth > depth_of(str(read_old.call()), is_shader):
			var text := (
				"The code nests %d levels deep, counting brackets and chains of operators, branches"
				+ " or members that name later ones. The limit is %d, since Godot could crash."
				+ " Split it up."
			)
			reply.fail(Codes.TOO_LARGE, text % [depth, Limits.CODE_DEPTH])
	return not reply.failed


static func depth_of(source: String, is_shader: bool) -> int:
	if is_shader:
		# Without these, a shader has the same tokens as GDScript.
		source = _shader_comment.sub(source, " ", true).replace("#", ";").replace("\n", " ")
	return _Nesting.new()._measure(_ScriptTokens.new(source), is_shader)


func _measure(tokens: _ScriptTokens, is_shader: bool) -> int:
	var deepest := 0
	var statement := 0
	var before := "\n"
	var is_complete := false
	for index in tokens.size():
		var text := tokens.text(index)
		var is_symbol := tokens.kind(index) == _Kind.SYMBOL
		if is_shader:
			if before in [";", "{", "}"]:
				_start_statement(text, _brackets.size(), SHADER_BLOCKS)
		elif before == "\n" and text != "\n":
			statement = index
			_start_statement(text, tokens.gap_before(index).length(), SCRIPT_BLOCKS)
		elif is_complete and _brackets and not is_symbol and text not in BETWEEN_VALUES:
			# The statements of a lambda in brackets have no token between them.
			var gap := tokens.gap_before(index)
			if gap.contains("\n"):
				_start_statement(text, gap.length() - gap.rfind("\n") - 1, SCRIPT_BLOCKS)
		var is_operator := _take(text, is_symbol)
		is_complete = not is_operator or text == ":"
		var depth := _outer + _operators + _deepest_value
		if depth > _statement_depths.get(statement, 0):
			_statement_depths[statement] = depth
			deepest = maxi(deepest, depth)
		before = text
	if is_shader:
		return deepest
	return maxi(deepest, _MemberChains.new(tokens).deepest(_statement_depths))


# True for an operator.
func _take(text: String, is_symbol: bool) -> bool:
	if not is_symbol and text not in BETWEEN_VALUES and text not in BEFORE_VALUE:
		return false
	if text == "(" or text == "[" or text == "{":
		_brackets.append(Vector4i(_operators, _value, _deepest_value, _deepest_item))
		_outer += _operators + 1
		_end_item()
		_deepest_item = 0
	elif text == ")" or text == "]" or text == "}":
		_close_bracket()
	elif text == "," or text == ";":
		_end_item()
	elif text == ".":
		_value += 1
		_deepest_value = maxi(_deepest_value, _value)
		return true
	else:
		_operators += 1
		_value = 0
		return true
	return false


func _close_bracket() -> void:
	if _brackets:
		_end_item()
		var outside: Vector4i = _brackets.pop_back()
		_operators = outside.x
		_value = maxi(outside.y, _deepest_item) + 1
		_deepest_value = maxi(outside.z, _value)
		_deepest_item = outside.w
		_outer -= _operators + 1


func _end_item() -> void:
	_deepest_item = maxi(_deepest_item, _operators + _deepest_value)
	_operators = 0
	_value = 0
	_deepest_value = 0


func _start_statement(word: String, indentation: int, levels: Dictionary[String, int]) -> void:
	_end_item()
	var first_closed := indentation + 1 if word == "elif" or word == "else" else indentation
	while _blocks and _blocks[-1].x >= first_closed:
		_outer -= _blocks[-1].y
		_blocks.pop_back()
	if levels.has(word):
		_blocks.append(Vector2i(indentation, levels[word]))
		_outer += levels[word]
