@tool
extends RefCounted
## Tells what the expressions of one script may be, from declarations and from the scenes that use
## it. It remembers its answers, so make one for each piece of work.

const AnimationNames := preload("animation_names.gd")
const _ClassMember := preload("../scripts/class_member.gd")
const Conversions := preload("../../core/conversions.gd")
const Expressions := preload("expressions.gd")
const Facts := preload("facts.gd")
const _Locals := preload("locals.gd")
const _Members := preload("members.gd")
const Narrowing := preload("narrowing.gd")
const _Outline := preload("../scripts/outline.gd")
const _Places := preload("places.gd")
const _PlayedGame := preload("played_game.gd")
const PlaytestForm := preload("../../core/text/playtest_form.gd")
const _PlaytestNames := preload("../../core/uses/playtest_names.gd")
const _ScriptTokens := preload("../../core/text/script_tokens.gd")
const _Sources := preload("sources.gd")
const _Typer := preload("typer.gd")
const _ValueType := preload("value_type.gd")

const _Kind := _ScriptTokens._Kind
## How far one answer may rest on others, and how many assignments a variable may have.
const MAX_DEPTH := 24
const MAX_ASSIGNMENTS := 4

var outline: _Outline
var tokens: _ScriptTokens
var members: _Members
var places: _Places
var locals: _Locals
## Both are null unless the script is a playtest.
var playtest: _PlaytestNames
var played: _PlayedGame

var _sources: _Sources
var _depth: int
var _has_inner_classes: bool
## The set of names that come before an `is`.
var _tested := {}
## By the last token of an expression, by variable, and by a class and a name or a path in it.
var _known := {}
var _others: Dictionary[String, _Typer] = {}


func _init(script: _Outline, known: _Members, script_places: _Places, depth := 0) -> void:
	outline = script
	tokens = script.tokens
	members = known
	places = script_places
	locals = _Locals.new(script)
	_sources = known.sources
	_depth = depth
	_has_inner_classes = not tokens.find("class").is_empty()
	for index in tokens.find("is"):
		_tested[tokens.text(index - 1)] = true
	if PlaytestForm.is_test(tokens) and not script.path.contains("::"):
		_read_playtest()


## Of the simple expression whose last token this is.
func ending_at(last: int) -> Array[_ValueType]:
	if not _known.has(last):
		_known[last] = _list(null)
		_depth += 1
		if _depth < MAX_DEPTH:
			_known[last] = _work_out(last)
		_depth -= 1
	return _known[last]


## Of the whole expression that starts here; nothing if it has an operator.
func starting_at(start: int) -> Array[_ValueType]:
	if tokens.text(start) == "func":
		var type := _ValueType.new("Callable")
		type.member = _ClassMember.new("method", "The lambda")
		type.member.read_parameters(tokens, tokens.next("(", start, start + 3))
		return [type]
	var last := Expressions.last_of(tokens, start)
	if tokens.text(last + 1) != "as":
		return ending_at(last) if Expressions.is_over(tokens, last) else _list(null)
	if not Expressions.is_over(tokens, _ClassMember.end_of_type(tokens, last + 2) - 1):
		return []
	var cast := members.declared(_ClassMember.type_at(tokens, last + 2), _scope(start))
	return _narrowed(ending_at(last), cast) if cast != null else _list(null)


## What the member named at this token belongs to: what is before its dot, or else the script.
func receivers(index: int) -> Array[_ValueType]:
	return ending_at(index - 2) if tokens.text(index - 1) == "." else _list(own_type(index))


## As [method receivers], but the script's own object is each node that has it.
func placed_receivers(index: int) -> Array[_ValueType]:
	var is_own := tokens.text(index - 1) != "." or tokens.text(index - 2) == "self"
	var nodes := places.of_script(_scope(index)) if is_own else _list(null)
	return nodes if nodes else receivers(index)


func own_type(index: int) -> _ValueType:
	var scope := _scope(index)
	if not _known.has(scope):
		_known[scope] = members.instance_of(scope)
	return _known[scope]


## The string that the argument starting here is; null if it is anything else.
func string_at(start: int) -> Variant:
	if tokens.kind(start) == _Kind.NAME:
		if locals.at(start) != null or _sources.own_member(outline, tokens.text(start)) == null:
			return null
	return Facts.string_at(outline, start)


## What a variable or a constant of this script holds.
func of_variable(variable: _ClassMember) -> Array[_ValueType]:
	if not _known.has(variable) and playtest != null and playtest.holders.has(variable.at):
		_known[variable] = _list(members.game())
		# Only the constant says for sure that the script is a test.
		if PlaytestForm.constant_at(tokens) < 0:
			_known[variable] = _unsure(_list(members.game()))
	if not _known.has(variable):
		var declared := members.declared_for(variable, _scope(variable.at))
		_known[variable] = _list(declared)
		var is_plain := declared != null and not declared.is_object()
		if not is_plain and (declared != null or variable.type in ["", "Variant"]):
			_known[variable] = _inferred(variable, declared)
	return _known[variable]


## Of a member of any script or engine class, as a value.
func of_member(member: _ClassMember) -> Array[_ValueType]:
	if member.kind in ["method", "signal"]:
		var type := _ValueType.new("Callable" if member.kind == "method" else "Signal")
		type.member = member
		return [type]
	var named := null if member.owner == null else _sources.class_of(member) as _Outline
	if named != null:
		return _class(members.instance_of(named))
	var declared := members.declared_for(member)
	if member.owner == null or member.kind == "enum" or (declared and not declared.is_object()):
		return _list(declared)
	var owner: _Outline = member.owner.get_ref()
	return _typer_for(owner).of_variable(member)


# A script of the game may have a run(game) too, and then uses that in other ways.
func _read_playtest() -> void:
	var names := _PlaytestNames.new(tokens)
	var used := Array(names.game_members).map(tokens.text)
	if PlaytestForm.constant_at(tokens) >= 0 or used.any(members.is_of_game):
		playtest = names
		played = _PlayedGame.new(_sources, places, outline.path, PlaytestForm.scene_of(tokens))


func _work_out(last: int) -> Array[_ValueType]:
	var text := tokens.text(last)
	match tokens.kind(last):
		_Kind.NAME:
			return _of_property(last, text) if tokens.text(last - 1) == "." else _of_name(last)
		_Kind.NODE_PATH:
			var key := [_scope(last), text]
			if not _known.has(key):
				_known[key] = _of_node(places.of_script(_scope(last)), tokens.value(last))
			return _known[key]
		_Kind.STRING:
			return _plain(str({"&": "StringName", "^": "NodePath"}.get(text[0], "String")))
		_Kind.NUMBER:
			var is_whole := text.left(2) in ["0x", "0b"] or text.replace("_", "").is_valid_int()
			return _plain("int" if is_whole else "float")
	if text not in [")", "]", "}"]:
		return []
	var open := tokens.opening(last)
	if text == "}":
		return _plain("Dictionary")
	if not tokens.ends_value(open - 1) or tokens.line(open - 1) != tokens.line(open):
		return starting_at(open + 1) if text == ")" else _plain("Array")
	if text == "]":
		return _of_item(ending_at(open - 1), string_at(open + 1))
	return _of_call(open - 1) if tokens.kind(open - 1) == _Kind.NAME else _list(null)


func _of_name(index: int) -> Array[_ValueType]:
	var name := tokens.text(index)
	var local := locals.at(index)
	var key := [_scope(index), name]
	if local == null and not _known.has(key):
		_known[key] = _of_outer_name(index, name)
	var types: Array[_ValueType] = _known[key] if local == null else of_variable(local)
	var is_open := types.is_empty() or (not types[0].is_exact and types[0].is_object())
	if not is_open or not _tested.has(name) or _scope(index).member_around(index) == null:
		return types
	var tested := Narrowing.class_at(tokens, _scope(index).member_around(index).at, index)
	var narrow := members.declared(tested, _scope(index)) if tested else null as _ValueType
	return types if narrow == null else _narrowed(types, narrow)


# Of a name that is no local.
func _of_outer_name(index: int, name: String) -> Array[_ValueType]:
	if name in ["true", "false"]:
		return _plain("bool")
	if name == "self":
		return _list(own_type(index))
	var member := _sources.member_in_sight(_scope(index), name)
	if member != null:
		return of_member(member)
	if members.find(own_type(index), name) != null:
		return _of_property(index, name)
	if _sources.autoload(name):
		return _list(places.autoload(name))
	var named := members.declared(name, null)
	return _list(named) if named == null or Engine.has_singleton(name) else _class(named)


func _of_property(index: int, name: String) -> Array[_ValueType]:
	var found: Array[_ValueType] = []
	var holders := receivers(index)
	if holders.size() == 1 and holders[0].is_static and not holders[0].is_object():
		var is_constant := name == name.to_upper() and not name.begins_with("AXIS_")
		return _plain(holders[0].native) if is_constant else found
	for holder in holders:
		var member := members.find(holder, name)
		var types := _list(null) if member == null else of_member(member)
		if types.size() == 1 and member.owner == null and types[0].is_object():
			var stored := _stored(
				placed_receivers(index) if holders.size() == 1 else _list(holder), name
			)
			types = stored if stored else types
		if types.is_empty():
			return []
		found.append_array(types if holder.is_sure else _unsure(types))
	return found


func _of_call(index: int) -> Array[_ValueType]:
	var name := tokens.text(index)
	var arguments := tokens.items(index + 1)
	var first: Variant = string_at(arguments[0]) if arguments else null
	if tokens.text(index - 1) != "." and members.find(own_type(index), name) == null:
		return _of_global_call(index, arguments, first)
	var is_node := func(type: _ValueType) -> bool: return type.extends_native("Node")
	match name:
		"get_node", "get_node_or_null" when first != null:
			return _of_node(placed_receivers(index), str(first))
		"get_parent" when receivers(index) and receivers(index).all(is_node):
			return _of_node(placed_receivers(index), "..")
		"node" when first != null and played != null and playtest.game_members.has(index):
			var nodes := played.nodes(str(first))
			return nodes if nodes else _plain("Node")
		"get" when first != null:
			return _of_item(placed_receivers(index), first)
	var found: Array[_ValueType] = []
	for holder in receivers(index):
		var type := _of_result(holder, name, arguments)
		if type == null:
			return []
		found.append_array(_list(type) if holder.is_sure else _unsure([type]))
	return found


func _of_result(holder: _ValueType, name: String, arguments: PackedInt32Array) -> _ValueType:
	var type := holder.copy()
	if holder.is_static and name == "new":
		type.is_static = false
		type.is_exact = true
		return type
	if holder.native == "Callable" and name in ["bind", "unbind"] and arguments:
		var count := tokens.text(arguments[0])
		if type.dropped > 0 or (name == "unbind" and not count.is_valid_int()):
			type.member = null
		type.added += arguments.size() if name == "bind" else 0
		type.dropped += count.to_int() if name == "unbind" else 0
		return type
	if name == "instantiate" and holder.resource and places.root_of(holder.resource) != null:
		return places.root_of(holder.resource)
	var method := members.find(holder, name)
	if name == "duplicate" and (method == null or method.owner == null):
		return type
	if holder.items and name in ["back", "front", "pick_random", "pop_back", "pop_front"]:
		return holder.items[0]
	return null if method == null or method.kind != "method" else members.declared_for(method)


func _of_global_call(index: int, arguments: PackedInt32Array, first: Variant) -> Array[_ValueType]:
	var name := tokens.text(index)
	if name in ["preload", "load"] and first != null:
		var path := _sources.file_named(str(first), outline)
		var script := _sources.of(path)
		return _class(members.instance_of(script)) if script else _list(members.of_resource(path))
	if name == "Callable" and arguments.size() == 2 and string_at(arguments[1]) != null:
		var holders := starting_at(arguments[0])
		var method := str(string_at(arguments[1]))
		if holders.size() == 1 and members.find(holders[0], method) != null:
			return of_member(members.find(holders[0], method))
	return _plain(name) if Conversions.type_named(name) != TYPE_NIL else _list(null)


func _of_node(starts: Array[_ValueType], path: String) -> Array[_ValueType]:
	var nodes := places.follow(starts, path)
	return nodes if nodes else _plain("Node")


# What a subscript gives. [param key] is null unless it is a string.
func _of_item(holders: Array[_ValueType], key: Variant) -> Array[_ValueType]:
	var found: Array[_ValueType] = []
	for holder in holders:
		var items := holder.items
		if key != null and holder.view != null and str(key).ends_with("/playback"):
			items = _plain("AnimationNodeStateMachinePlayback")
			items[0].resource = AnimationNames.new(members).tree_node(holder, str(key))
		if items.is_empty():
			return []
		found.append_array(items)
	return found


# What the scenes store in a property of each holder: a resource, or the node that a path leads to.
func _stored(holders: Array[_ValueType], property: String) -> Array[_ValueType]:
	var found: Array[_ValueType] = []
	if not _assignments(property, true).is_empty():
		return found
	for holder in holders:
		var value := members.stored_value(holder, property)
		var types := _list(null)
		if property == "owner" and holder.view != null and holder.node != ".":
			types = _list(members.of_node(holder.view, holder.view.owner_of(holder.node)))
		elif value != null and value.type == TYPE_OBJECT:
			types = _list(members.of_resource(value.text))
		elif value != null and value.type == TYPE_NODE_PATH and value.text:
			types = places.follow([holder], value.text)
		if types.is_empty():
			return []
		found.append_array(types)
	return _unsure(found) if _sources.has_fact(Facts.ASSIGNS + property) else found


func _inferred(variable: _ClassMember, declared: _ValueType) -> Array[_ValueType]:
	var values := _values_given(variable)
	var found: Array[_ValueType] = []
	if variable.kind == "item":
		var is_list := func(it: _ValueType) -> bool: return it.native == "Array"
		var lists := starting_at(variable.value_at)
		found = _of_item(lists, null) if lists.all(is_list) else found
	elif "@export" in variable.annotations and values.size() == int(variable.value_at > 0):
		found = _stored(places.of_script(_scope(variable.at)), variable.name)
	elif variable.kind != "parameter" and values.size() <= MAX_ASSIGNMENTS:
		found = _union(values)
	if found and variable.kind == "property" and _is_set_elsewhere(variable):
		found = []
	if found and not variable.is_inferred and not found[0].is_object():
		# A variable without a type may get another by any operator.
		found = found if values.size() == 1 and variable.kind == "local" else _list(null)
	if found or not variable.is_inferred:
		return found if declared == null else _narrowed(found, declared)
	return _widened(starting_at(variable.value_at))


# The first token of each value that the variable is given in this script.
func _values_given(variable: _ClassMember) -> PackedInt32Array:
	var values := PackedInt32Array([variable.value_at] if variable.value_at > 0 else [])
	var is_member := variable.owner != null
	for index in _assignments(variable.name, is_member):
		var local := null if tokens.text(index - 1) == "." else locals.at(index) as _ClassMember
		if local == (null if is_member else variable) and index != variable.at:
			values.append(index + 2)
	return values


func _assignments(name: String, may_follow_dot: bool) -> PackedInt32Array:
	var found := PackedInt32Array()
	_sources.note_values(outline, name)
	for index in tokens.find(name):
		if Facts.is_assigned(tokens, index) and (may_follow_dot or tokens.text(index - 1) != "."):
			found.append(index)
	return found


func _is_set_elsewhere(variable: _ClassMember) -> bool:
	var own := outline.path.get_slice("::", 0)
	# A getter may give anything.
	var has_getter := tokens.next("get", variable.at, variable.end) < variable.end
	if has_getter or _sources.has_fact(Facts.STRING + variable.name):
		return true
	var setters := _sources.providers(Facts.ASSIGNS + variable.name)
	var heirs := places.subclasses(outline.path)
	setters += _sources.providers(Facts.SETS + variable.name).filter(heirs.has)
	return setters.any(func(file: String) -> bool: return file != own)


func _union(starts: PackedInt32Array) -> Array[_ValueType]:
	var found: Array[_ValueType] = []
	for start in starts:
		if tokens.text(start) != "null":
			if starting_at(start).is_empty():
				return []
			found.append_array(starting_at(start))
	return found


# Those of [param types] that say more than [param declared] does, or else that.
func _narrowed(types: Array[_ValueType], declared: _ValueType) -> Array[_ValueType]:
	var fits := func(type: _ValueType) -> bool: return members.is_a(type, declared)
	return types if types and types.all(fits) else _list(declared)


# What the compiler knows of a variable that starts with one of these values, and gets others.
func _widened(types: Array[_ValueType]) -> Array[_ValueType]:
	if types.size() != 1 or types[0].view != null or types[0].is_static:
		return []
	var type := _ValueType.new(types[0].native, types[0].outline)
	type.is_open = types[0].is_open
	type.items = types[0].items
	return [type]


func _typer_for(owner: _Outline) -> _Typer:
	if owner.path == outline.path:
		return self
	if not _others.has(owner.path):
		_others[owner.path] = _Typer.new(_sources.of(owner.path), members, places)
	_others[owner.path]._depth = _depth
	return _others[owner.path]


func _scope(index: int) -> _Outline:
	return outline.class_around(index) if _has_inner_classes else outline


static func _class(type: _ValueType) -> Array[_ValueType]:
	var itself := type.copy()
	itself.is_static = true
	return [itself]


static func _plain(name: String) -> Array[_ValueType]:
	return [_ValueType.new(name)]


static func _list(type: _ValueType) -> Array[_ValueType]:
	return _Places.listed(type)


static func _unsure(types: Array[_ValueType]) -> Array[_ValueType]:
	var copies: Array[_ValueType] = []
	for type in types:
		copies.append(type.copy())
		copies[-1].is_sure = false
	return copies
