@tool
extends RefCounted
## The strings by which a playtest names the game's nodes, their members and its input actions: in
## the steps of JSON or of a script, and in what a script gives to its `game`.

const PlaytestForm := preload("../text/playtest_form.gd")
const _ScriptTokens := preload("../text/script_tokens.gd")
const _TokenKind := _ScriptTokens._Kind

enum _Kind {
	NODE,
	TARGET,  ## A node, or else the text that a control shows.
	VALUES,  ## A node, and perhaps a colon and a property. Snapshots have it in their names.
	PROPERTY,
	SIGNAL,
	ACTION,
	INPUT,  ## An action, or else a key, a button or an axis.
	SCENE,
}

## A method of `game` → what each of its first arguments names.
const ARGUMENTS: Dictionary[String, Array] = {
	"node": [_Kind.NODE],
	"click": [_Kind.TARGET],
	"move_mouse": [_Kind.TARGET],
	"touch": [_Kind.TARGET],
	"drag": [_Kind.TARGET, _Kind.TARGET],
	"swipe": [_Kind.TARGET, _Kind.TARGET],
	"values": [_Kind.VALUES],
	"trace": [null, _Kind.VALUES],
	"press": [_Kind.INPUT],
	"release": [_Kind.INPUT],
	"hold": [_Kind.INPUT],
	"tap": [_Kind.INPUT],
	"change_scene": [_Kind.SCENE],
}
## The methods of `game` that take a dictionary with [constant KEYS].
const WITH_KEYS: Array[String] = ["step", "ui", "query_space"]
const KEYS: Dictionary[String, _Kind] = {
	"node_path": _Kind.NODE,
	"click": _Kind.NODE,
	"property": _Kind.PROPERTY,
	"signal": _Kind.SIGNAL,
	"action": _Kind.ACTION,
}
const ENDS: Array[String] = [",", ")", "]", "}", "\n", ";"]
## With one of these before or after it, a node is only asked about.
const TESTS: Array[String] = [
	"==", "!=", "!", "&&", "||", "and", "elif", "if", "is", "not", "or", "return", "while"
]
const ASKERS: Array[String] = ["expect", "expect_equal", "is_instance_valid"]

## In the order of the text.
var names: Array[_Name] = []
## The set of the tokens at which a parameter or a variable that holds `game` is declared.
var holders := {}
## The name of each member of `game` that is used, as a token.
var game_members := PackedInt32Array()

var _tokens: _ScriptTokens
var _is_json: bool
var _by_token: Dictionary[int, _Name] = {}
## The token of a variable's declaration → the set of those of its uses that were followed there.
var _followed: Dictionary[int, Dictionary] = {}


class _Name:
	var kind: _Kind
	var token: int
	## The node's path, also of a property or a signal. Empty if nothing tells.
	var path := ""
	## The property with its parts, the signal, the action or the scene.
	var text := ""
	## False if the string may serve something else too, or is only the start of the path.
	var is_certain := true
	## The test allows for there being no such node.
	var is_optional := false
	## It is given to `game` itself, where an autoload's name is a path too.
	var is_argument := false

	func is_node() -> bool:
		return kind in [_Kind.NODE, _Kind.TARGET, _Kind.VALUES] and not path.is_empty()

	func starts_at_scene() -> bool:
		return not path.begins_with("/") and path.get_slice("/", 0) != "@root"


func _init(tokens: _ScriptTokens, is_json := false) -> void:
	_tokens = tokens
	_is_json = is_json
	if is_json:
		_read_keys(0, tokens.size(), true)
	else:
		_read_script()
	_by_token.sort()
	names = _by_token.values()


func _read_script() -> void:
	var games := []
	games.assign(PlaytestForm.GAME_NAMES)
	for game: String in games:
		for index in _tokens.find(game):
			if _tokens.text(index - 1) == "." and _tokens.text(index - 2) != "self":
				continue
			if _tokens.text(index + 1) == ".":
				game_members.append(index + 2)
				continue
			var holder := _holder_from(index)
			if holder >= 0 and PlaytestForm.can_hold_game(_tokens, holder):
				holders[holder] = true
				if not games.has(_tokens.text(holder)):
					games.append(_tokens.text(holder))
	for index in game_members:
		_read_member(index)
	# A step may be put together before it is given.
	if Array(game_members).map(_tokens.text).has("step"):
		_read_keys(0, _tokens.size(), false)
	for declared in _followed:
		if _followed[declared].size() < _tokens.find(_tokens.text(declared)).size() - 1:
			for token in range(declared, _end_of_value(declared)):
				if _by_token.has(token):
					_by_token[token].is_certain = false


# The declaration that this mention of the game is, or that it hands the game on to; or negative.
func _holder_from(index: int) -> int:
	if _tokens.text(index - 1) in ["=", ":="] and _tokens.text(index + 1) in ENDS:
		return _declaration(_tokens.text(index - 2))
	if _tokens.text(index - 1) not in ["(", ","]:
		return -1
	var open := _tokens.enclosing(index)
	if "func" in [_tokens.text(open - 1), _tokens.text(open - 2)]:
		return index if _tokens.text(index) in PlaytestForm.GAME_NAMES else -1
	var position := _tokens.items(open).find(index)
	for function in _tokens.find(_tokens.text(open - 1)):
		if _tokens.text(function - 1) == "func" and _tokens.text(open - 2) != ".":
			var parameters := _tokens.items(function + 1)
			return parameters[position] if position in range(parameters.size()) else -1
	return -1


func _read_member(index: int) -> void:
	var method := _tokens.text(index)
	if method == "tree" and _tokens.text(index + 2) == "current_scene":
		_read_lookup(index + 4)
	elif method == "scene":
		_read_lookup(index + 2)
	elif _tokens.text(index + 1) == "(":
		var arguments := _tokens.items(index + 1)
		var kinds: Array = ARGUMENTS.get(method, [])
		if method in WITH_KEYS and arguments:
			var start := _value_at(arguments[0])
			_read_keys(start, _tokens.closing(start) if _tokens.text(start) == "{" else 0, true)
		for position in mini(arguments.size(), kinds.size()):
			if kinds[position] != null:
				var kind: _Kind = kinds[position]
				_read_argument(arguments[position], kind, method == "node" and _is_asked(index))


func _read_lookup(index: int) -> void:
	if _tokens.text(index) in ["get_node", "get_node_or_null", "has_node"]:
		var name := _add(_value_at(index + 2), _Kind.NODE)
		if name != null:
			name.is_optional = _tokens.text(index) != "get_node"


func _read_argument(argument: int, kind: _Kind, is_optional: bool) -> void:
	var start := _value_at(argument)
	for item in _tokens.items(start) if _tokens.text(start) == "[" else PackedInt32Array([start]):
		var name := _add(_value_at(item), kind)
		if name != null:
			name.is_argument = true
			name.is_optional = name.is_optional or is_optional
	var last := _tokens.next(",", argument, _tokens.closing(_tokens.enclosing(argument)))
	if _tokens.next("else", argument, last) < last:
		_read_argument(_tokens.next("else", argument, last) + 1, kind, is_optional)


# Between these tokens. A script may also write `{node_path = "Hero"}`.
func _read_keys(first: int, last: int, is_certain: bool) -> void:
	for key in KEYS:
		for index in _tokens.find('"%s"' % key) + _tokens.find("'%s'" % key) + _tokens.find(key):
			var is_key := _tokens.text(index - 1) in ["{", ","]
			is_key = is_key and _tokens.text(index + 1) in [":", "="]
			if not is_key or index < first or index >= last or _is_in_value(index):
				continue
			var start := _value_at(index + 2)
			var name := null if _by_token.has(start) else _add(start, KEYS[key]) as _Name
			if name == null:
				continue
			name.is_certain = name.is_certain and is_certain
			if name.kind != _Kind.ACTION:
				name.is_optional = _beside(index, "comparison") in ["exists", "absent"]
			if name.kind in [_Kind.PROPERTY, _Kind.SIGNAL]:
				name.path = _beside(index, "node_path")


# What a step sets or expects may be a dictionary with any keys.
func _is_in_value(index: int) -> bool:
	var open := _tokens.enclosing(index)
	return _tokens.depth(index) > 1 and (_tokens.value(open - 2) == "value" or _is_in_value(open))


# The string under another key of the dictionary that has the token [param index]; or nothing.
func _beside(index: int, key: String) -> String:
	for item in _tokens.items(_tokens.enclosing(index)):
		if _tokens.value(item) == key:
			var start := _value_at(item + 2)
			return _string(start) if _is_whole_string(start) else ""
	return ""


# Null unless a name starts at this token.
func _add(token: int, kind: _Kind) -> _Name:
	if _tokens.kind(token) != _TokenKind.STRING or _by_token.has(token):
		return _by_token.get(token)
	var name := _Name.new()
	var written := _string(token)
	name.kind = kind
	name.token = token
	name.is_certain = _is_whole_string(token) or _tokens.text(token + 1) == "if"
	if kind not in [_Kind.NODE, _Kind.TARGET, _Kind.VALUES]:
		name.text = written
	elif _tokens.text(token + 1) in ["+", "%", "."]:
		name.path = _fixed_start(written)
	elif kind == _Kind.VALUES:
		name.path = "." if written.begins_with(":") else written.get_slice(":", 0)
		name.text = written.substr(written.find(":") + 1) if written.contains(":") else ""
	elif not written.contains(":"):
		name.path = written
	if name.path.is_empty() and (name.text.is_empty() or not name.is_certain):
		return null
	_by_token[token] = name
	return name


# Where the argument at [param start] is spelt out: there, or in the one declaration of its name.
func _value_at(start: int) -> int:
	if _tokens.kind(start) != _TokenKind.NAME or _tokens.text(start + 1) not in ENDS:
		return start
	var declared := _declaration(_tokens.text(start))
	if declared < 0:
		return start
	var last := _end_of_value(declared)
	var value: int = ["=", ":=", "in"].map(_tokens.next.bind(declared, last)).min() + 1
	var is_literal := _tokens.kind(value) == _TokenKind.STRING or _tokens.text(value) in ["[", "{"]
	if value > last or not is_literal:
		return start
	_followed.get_or_add(declared, {})[start] = true
	return value


func _end_of_value(declared: int) -> int:
	var last := _tokens.statement_end(declared)
	var colon := _tokens.next(":", _tokens.next("in", declared, last), last)
	return colon if _tokens.text(declared - 1) == "for" else last


# Negative unless the script declares exactly one variable or constant of this name.
func _declaration(name: String) -> int:
	var declares := func(index: int) -> bool:
		return _tokens.text(index - 1) in ["var", "const", "for"]
	var found := Array(_tokens.find(name)).filter(declares)
	return found[0] if found.size() == 1 else -1


# Whether the call of `game.node` at this token is tested for null, at once or in its variable.
func _is_asked(index: int) -> bool:
	if _tokens.text(index - 3) not in ["=", ":="]:
		return _is_tested(index - 2, _tokens.closing(index + 1))
	var is_tested := func(use: int) -> bool: return _is_tested(use, use)
	return Array(_tokens.find(_tokens.text(index - 4))).any(is_tested)


func _is_tested(first: int, last: int) -> bool:
	if _tokens.text(last + 1) in [".", "["]:
		return false
	var is_beside := _tokens.text(first - 1) in TESTS or _tokens.text(last + 1) in TESTS
	return is_beside or (_tokens.text(first - 1) == "(" and _tokens.text(first - 2) in ASKERS)


func _is_whole_string(token: int) -> bool:
	return _tokens.kind(token) == _TokenKind.STRING and _tokens.text(token + 1) in ENDS


func _string(token: int) -> String:
	var json := JSON.new()
	var is_parsed := _is_json and json.parse(_tokens.text(token)) == OK
	return str(json.data) if is_parsed else _tokens.value(token)


# The nodes of a path such as "Coins/Coin%d" or "Coins/" + name that are always the same.
static func _fixed_start(written: String) -> String:
	var fixed := written.left(1) + written.substr(1).get_slice("%", 0).get_slice("{", 0)
	return fixed.get_slice(":", 0) if fixed.contains(":") else fixed.left(maxi(fixed.rfind("/"), 0))
