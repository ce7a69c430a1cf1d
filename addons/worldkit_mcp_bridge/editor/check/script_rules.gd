@tool
extends "call_rules.gd"
## The faults in a script's calls and members that the compiler does not see, since it knows neither
## the scenes nor which subclasses there are.

const Expressions := preload("../code/expressions.gd")
const NamedArguments := preload("../code/named_arguments.gd")
const PlaytestForm := preload("../../core/text/playtest_form.gd")
const _ScriptTokens := preload("../../core/text/script_tokens.gd")
const _Typer := preload("../code/typer.gd")

const TESTS: Array[String] = ["has_method", "has_signal", "has_user_signal", "get"]
## Code with one of these may swap a node, or its script.
const SWAPS: Array[String] = ["add_child", "add_sibling", "replace_by", "set_script"]
## What these give has members that no class declares.
const FOREIGN: Array[String] = ["ClassDB", "JavaClassWrapper", "JavaScriptBridge", "get_singleton"]
const BRANCHES: Array[String] = ["if", "match", "while", "for", "and", "or", "return", "func"]

var _typer: _Typer
var _tokens: _ScriptTokens
## The set of names that the script asks about, and so can do without.
var _tested := {}
## The set of the types, names and kinds that were found to go together.
var _sound := {}


func start(typer: _Typer) -> void:
	_typer = typer
	_tokens = typer.tokens
	for test in TESTS:
		for index in _tokens.find(test):
			_tested[_tokens.value(index + 2)] = true
	for index in _tokens.find("in"):
		if _tokens.kind(index - 1) == _ScriptTokens._Kind.STRING:
			_tested[_tokens.value(index - 1)] = true


## The token is a dot.
func check_member(dot: int) -> void:
	var index := dot + 1
	if _tokens.kind(index) != _ScriptTokens._Kind.NAME or _tokens.text(dot - 1) == "super":
		return
	var name := _tokens.text(index)
	var holders := _typer.ending_at(dot - 1)
	if holders.size() == 1:
		if holders[0].member != null:
			_check_signal_use(holders[0], index)
		if _is_left_to_compiler(holders[0], name):
			return
	var kind := "method" if _tokens.text(index + 1) == "(" else "property"
	if kind == "property" and _is_used_as_signal(index):
		kind = "signal" if holders.is_empty() else kind
	if holders.is_empty() and kind == "property":
		return
	# A script that tests share is given their game.
	var may_be_game := holders.is_empty() and _tokens.text(dot - 1) in PlaytestForm.GAME_NAMES
	if may_be_game and members.is_of_game(name):
		return
	var use := [holders, name, kind]
	if _sound.has(use) or _check_exists(holders, name, kind, index):
		_sound[use] = true
		if kind == "method":
			_check_arguments(holders, name, index, 0)
		elif _tokens.text(index + 1) == "=":
			_check_assignment(holders, index)


## What is named by strings, and what is given a node of another class.
func check_rest() -> void:
	for method in NamedArguments.BY_NAME:
		for index in _tokens.find(method):
			_check_by_name(index, NamedArguments.BY_NAME[method])
	for method in NamedArguments.ON_OBJECT:
		for index in _tokens.find(method):
			var arguments := Expressions.arguments(_tokens, index)
			var name: Variant = _typer.string_at(arguments[1]) if arguments.size() > 1 else null
			if name != null and not str(name).contains("/"):
				var holders := _typer.starting_at(arguments[0])
				var kind: String = NamedArguments.ON_OBJECT[method]
				if holders or kind != "property":
					_check_exists(holders, str(name).get_slice(":", 0), kind, index)
	for method in NamedArguments.GROUP_CALLS:
		for index in _tokens.find(method):
			var arguments := Expressions.arguments(_tokens, index).slice(
				NamedArguments.GROUP_CALLS[method]
			)
			if arguments and _typer.string_at(arguments[0]) != null:
				_check_exists([], str(_typer.string_at(arguments[0])), "method", arguments[0])
	for index in _tokens.find("var"):
		var variable := _ClassMember.variable(_tokens, index + 1, "local")
		if variable.type and variable.value_at > 0:
			_check_class(_typer.starting_at(variable.value_at), variable.type, index, true)
	for index in _tokens.find("as"):
		var wanted := _ClassMember.type_at(_tokens, index + 1)
		_check_class(_typer.ending_at(index - 1), wanted, index, false)


# It judges classes, plain values, and the members that a declared type has.
func _is_left_to_compiler(holder: _ValueType, name: String) -> bool:
	if holder.is_static or not holder.is_object():
		return true
	return not holder.is_exact and members.find(holder, name) != null


func _is_used_as_signal(index: int) -> bool:
	var method := _tokens.text(index + 2) if _tokens.text(index + 1) == "." else ""
	if method in ["connect", "disconnect", "emit"] and _tokens.text(index + 3) == "(":
		return method == "emit" or _tokens.kind(index + 4) != _ScriptTokens._Kind.STRING
	return _tokens.text(index - 3) == "await" and _tokens.text(index + 1) == "\n"


# False if that was reported, or is not known.
func _check_exists(holders: Array[_ValueType], name: String, kind: String, index: int) -> bool:
	# Asking is no fault, unless the answer is always no.
	if _tested.has(name):
		var never := "" if kind == "property" else lack_in_all(name, kind)
		if never and not _uses_any(FOREIGN):
			report(false, _Kind.MEMBER, _tokens.line(index), never)
		return false
	var line := _tokens.line(index)
	if holders.is_empty():
		var fault := lack_in_all(name, kind)
		if fault and not _uses_any(FOREIGN):
			report(false, _Kind.MEMBER, line, fault)
		return fault.is_empty()
	var lacking := holders.filter(_lacks.bind(name, kind))
	if lacking.is_empty():
		return true
	var first: _ValueType = lacking[0]
	var is_only_some := lacking.size() < holders.size()
	if is_only_some and not (first.is_sure and first.view != null and _always_runs(index)):
		return false
	if not first.is_exact and first.outline == null and _uses_any(FOREIGN):
		return false
	var is_certain := not is_only_some and (first.is_exact or first.outline != null)
	var is_swapped := _uses_any(SWAPS) or not holders.all(_is_sure)
	if first.is_exact and is_swapped and not lack_in_all(name, kind):
		is_certain = false
	# Setting a property by its name fails without a word.
	is_certain = is_certain and _tokens.text(index) not in ["set", "set_deferred"]
	report(is_certain, _Kind.MEMBER, line, lack(first, name, kind), first)
	return false


# A scene may leave a node's script to those that inherit or instance it.
func _lacks(type: _ValueType, name: String, kind: String) -> bool:
	var member := members.find(type, name)
	if member != null and (kind == "property" or member.kind == kind):
		return false
	var is_lacking := func(it: _ValueType) -> bool: return not lack(it, name, kind).is_empty()
	return is_lacking.call(type) and places.seen_from_outside(type).all(is_lacking)


# [param skipped] arguments come before those for the member.
func _check_arguments(holders: Array[_ValueType], name: String, index: int, skipped: int) -> void:
	var methods: Array[_ClassMember] = []
	for holder in holders:
		if holder.is_static or holder.is_open or not holder.is_object():
			return
		var member := members.find(holder, name)
		methods.append(member)
	var is_declared := holders and not methods.has(null)
	if not is_declared:
		var engine := holders[0].native if holders.size() == 1 else "Object"
		var only := holders[0] if holders.size() == 1 else null as _ValueType
		if sources.is_in_engine(engine, name) or EngineMembers.is_method_of_value(name):
			return
		methods = members.in_scripts(only, name, 16)
	if methods.is_empty() or methods.has(null) or methods.size() >= 16:
		return
	var given := Array(Expressions.arguments(_tokens, index).slice(skipped)).map(_typer.starting_at)
	for method in methods:
		if method.kind not in ["method", "signal"] or misfit(method, given).is_empty():
			return
	var is_certain := is_declared and holders.all(_is_sure) and methods[0].kind == "method"
	var cause := holders[0] if holders else null as _ValueType
	report(is_certain, _Kind.ARGUMENTS, _tokens.line(index), misfit(methods[0], given), cause)


func _check_assignment(holders: Array[_ValueType], index: int) -> void:
	var text := ""
	var given := _typer.starting_at(index + 2)
	for holder: _ValueType in holders if given else []:
		var member := members.find(holder, _tokens.text(index))
		var wanted := null if member == null else members.declared_for(member) as _ValueType
		if wanted == null or given.any(members.may_be.bind(wanted)):
			return
		text = "%s of %s is a %s, and is given a %s."
		text %= [member.name, holder.title(), member.type, given[0].title()]
	if text:
		report(holders.all(_is_sure), _Kind.MEMBER, _tokens.line(index), text, holders[0])


func _check_signal_use(holder: _ValueType, index: int) -> void:
	var arguments := Expressions.arguments(_tokens, index)
	if holder.native != "Signal" or _tokens.text(index + 1) != "(":
		return
	if _tokens.text(index) == "connect":
		_check_connect(holder.member, arguments)
	elif _tokens.text(index) == "emit":
		var fault := misfit(holder.member, Array(arguments).map(_typer.starting_at))
		if fault:
			report(false, _Kind.ARGUMENTS, _tokens.line(index), "The signal " + fault)


# [param arguments] are the callable and any flags.
func _check_connect(sent: _ClassMember, arguments: PackedInt32Array) -> void:
	var methods := _typer.starting_at(arguments[0]) if arguments else _Places.listed(null)
	if methods.size() != 1 or methods[0].native != "Callable" or methods[0].member == null:
		return
	if arguments.size() == 1 or _tokens.find("CONNECT_APPEND_SOURCE_OBJECT").is_empty():
		var method := methods[0]
		var line := _tokens.line(arguments[0])
		check_connection(sent, method.member, method.dropped, method.added, line, null)


func _check_by_name(index: int, form: Array) -> void:
	var position: int = form[0]
	var kind: String = form[1]
	var arguments := Expressions.arguments(_tokens, index)
	var given: Variant = (
		_typer.string_at(arguments[position]) if position < len(arguments) else null
	)
	if given == null or str(given).contains("/") or _tokens.text(index - 1) == "func":
		return
	var name := str(given)
	var holders := _typer.receivers(index)
	# A callable and a dictionary have methods of the same names, and a script may have too.
	var is_engines := func(holder: _ValueType) -> bool:
		var method := members.find(holder, _tokens.text(index))
		return method != null and method.owner == null
	if not holders.all(is_engines) or (holders.is_empty() and kind != "signal"):
		return
	if not _check_exists(holders, name, kind, index):
		return
	if form[2]:
		_check_arguments(holders, name, index, position + 1)
	elif _tokens.text(index) == "connect" and holders.size() == 1:
		var sent := members.find(holders[0], name)
		if sent != null and sent.kind == "signal":
			_check_connect(sent, arguments.slice(1))


func _check_class(types: Array[_ValueType], name: String, index: int, is_variable: bool) -> void:
	if types.is_empty() or types[0].view == null:
		return
	var wanted := members.declared(name, _typer.outline.class_around(index))
	if wanted == null or not wanted.is_object():
		return
	var is_misfit := func(type: _ValueType) -> bool:
		return not ([type] + places.seen_from_outside(type)).any(members.may_be.bind(wanted))
	var misfits: Array[_ValueType] = types.filter(is_misfit)
	# Such an assignment runs in each scene that has the script.
	var is_on_ready := is_variable and _tokens.text(index - 1) == "@onready"
	if misfits.is_empty() or misfits[0].view == null:
		return
	if misfits.size() < types.size() and not (is_on_ready and misfits[0].is_sure):
		return
	var outcome := "the assignment fails" if is_variable else "the cast gives null"
	var text := "%s is no %s, so %s." % [misfits[0].title(), name, outcome]
	var is_as_saved := is_on_ready or not _uses_any(SWAPS)
	var is_certain := is_variable and misfits.all(_is_sure) and is_as_saved
	report(is_certain, _Kind.MEMBER, _tokens.line(index), text, misfits[0])


# Whether nothing before it in its function can keep it from running.
func _always_runs(index: int) -> bool:
	var function := _typer.outline.class_around(index).member_around(index)
	for at in range(index if function == null else function.at, _tokens.statement_end(index)):
		if _tokens.text(at) in BRANCHES:
			return false
	return function != null and (function.kind == "property" or function.name == "_ready")


func _uses_any(names: Array[String]) -> bool:
	return names.any(func(name: String) -> bool: return not _tokens.find(name).is_empty())


static func _is_sure(type: _ValueType) -> bool:
	return type.is_sure
