@tool
extends RefCounted
## Whether a symbol can take a new name, without that name coming to mean something else anywhere.

const Autoloads := preload("../../../editor/settings/autoloads.gd")
const Codes := preload("../../../generated/codes.gd")
const EngineMembers := preload("../../../editor/code/engine_members.gd")
const Facts := preload("../../../editor/code/facts.gd")
const _Locals := preload("../../../editor/code/locals.gd")
const _Outline := preload("../../../editor/scripts/outline.gd")
const _Reply := preload("../../../core/reply.gd")
const _Sources := preload("../../../editor/code/sources.gd")
const _Symbol := preload("../uses/symbol.gd")
const _Use := preload("../uses/symbol_use.gd")
const _ValueType := preload("../../../editor/code/value_type.gd")

const _Kind := _Symbol._Kind

## It goes between quotes, and before the "=" of a setting.
static var _plain_name := RegEx.create_from_string(r"^[^\s\\/:=\"'\[\];%*]+\z")

var _symbol: _Symbol
var _sources: _Sources
var _name: String
var _reply: _Reply


func _init(symbol: _Symbol, new_name: String, reply: _Reply) -> void:
	_symbol = symbol
	_sources = symbol.members.sources
	_name = new_name
	_reply = reply


## [param uses] are those that would change.
func check(uses: Array[_Use]) -> bool:
	if _name == _symbol.name:
		_reply.fail(Codes.INVALID_ARGUMENT, "It is called %s already. Give another name." % _name)
	elif _symbol.kind in [_Kind.GROUP, _Kind.ACTION]:
		_check_label()
	elif not Autoloads.can_name_variable(_name):
		var text := (
			'"%s" is no identifier, or is a keyword or an engine class. Choose another.' % _name
		)
		_reply.fail(Codes.INVALID_ARGUMENT, text)
	elif _symbol.kind == _Kind.ENUM_VALUE:
		if _name in _Symbol.values_of(_symbol.member):
			_clash("a value of %s" % _symbol.member.name)
		return not _reply.failed
	elif _symbol.kind == _Kind.MEMBER:
		_check_member()
	elif not Autoloads.is_free(_name) or _sources.autoload(_name):
		_clash("a class, an autoload or a global function")
	for use in uses:
		if use.token >= 0 and not _reply.failed and _symbol.kind not in [_Kind.GROUP, _Kind.ACTION]:
			_check_use(use)
	return not _reply.failed


func _check_label() -> void:
	var is_group := _symbol.kind == _Kind.GROUP
	var section := "global_group/" if is_group else "input/"
	var made := "%s%s/%s" % [Facts.MAKES, "group" if is_group else "action", _name]
	if _plain_name.search(_name) == null:
		var text := "The new name may have no spaces, quotes, brackets, nor any of / \\ : = ; % *."
		_reply.fail(Codes.INVALID_ARGUMENT, text)
	elif not is_group and ProjectSettings.property_get_revert("input/" + _symbol.name) != null:
		var text := "%s is the engine's own action, which its controls use. Add another."
		_reply.fail(Codes.INVALID_ARGUMENT, text % _symbol.name)
	elif ProjectSettings.has_setting(section + _name) or _sources.has_fact(made):
		_clash("a group" if is_group else "an input action")
	elif is_group and _sources.has_fact(Facts.GROUP + _name):
		_clash("a group")


func _check_member() -> void:
	var members := _symbol.members
	if _symbol.member.owner == null:
		var text := "%s is the engine's own member, which cannot be renamed." % _symbol.name
		_reply.fail(Codes.INVALID_ARGUMENT, text)
		return
	if ClassDB.class_exists(_name) or _sources.path_of_class(_name) or _sources.autoload(_name):
		_clash("a class or an autoload")
	# A variable hides a global of its name, but a call or a type would come to mean the global.
	if _symbol.member.kind not in ["property", "signal"] and not Autoloads.is_free(_name):
		_clash("a global function, constant or type")
	var owner := _symbol.owner
	for type: _ValueType in [owner] + _symbol.places.of_script(owner.outline):
		var taken := members.find(type, _name)
		if taken != null:
			_clash("a member of %s" % (type.native if taken.owner == null else type.title()))
	for path: String in _sources.providers(Facts.NAME + _name):
		for outline in _sources.outlines_in(path):
			if _symbol.is_it(_sources.member_in_sight(outline, _symbol.name)):
				_check_class(outline)


# For a class that sees the member.
func _check_class(outline: _Outline) -> void:
	if _sources.member(outline, _name) != null:
		_clash("a member of %s" % outline.title())
	elif EngineMembers.find(_sources.native_base_of(outline), _name) != null:
		_clash(
			"a member of %s, which %s extends" % [_sources.native_base_of(outline), outline.title()]
		)
	var script := _sources.of(outline.path)
	var locals := _Locals.new(script)
	for index in script.tokens.find(_name):
		var is_global_call := script.tokens.text(index - 1) not in [".", "func"]
		is_global_call = is_global_call and script.tokens.text(index + 1) in ["(", "."]
		if is_global_call and script.class_around(index) == outline and locals.at(index) == null:
			_clash("something else in %s, line %d" % [outline.path, script.tokens.line(index)])


# A name on its own would come to mean a local, or a member that is nearer.
func _check_use(use: _Use) -> void:
	var script := _sources.of(use.script_path)
	var tokens := script.tokens
	if not tokens.firsts.has(_name) and _symbol.kind == _Kind.MEMBER:
		return
	if tokens.text(use.token) != _symbol.name or tokens.text(use.token - 1) == ".":
		return
	var is_hidden := _Locals.new(script).at(use.token, _name) != null
	var nearer := _sources.member_in_sight(script.class_around(use.token), _name)
	if is_hidden or nearer != null:
		_clash("a %s in %s, line %d" % ["local" if is_hidden else "member", use.path, use.line])


func _clash(what: String) -> void:
	var text := "%s is the name of %s already, so nothing was changed. Choose another name."
	_reply.fail(Codes.ALREADY_EXISTS, text % [_name, what])
