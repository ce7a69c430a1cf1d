@tool
extends "call_rules.gd"
## Whether a kept playtest can be read, and whether the game still has what it names.

const _DependencyRules := preload("dependency_rules.gd")
const InputWords := preload("../../shared/input_words.gd")
const _NameRules := preload("name_rules.gd")
const _PlayedGame := preload("../code/played_game.gd")
const PlaytestForm := preload("../../core/text/playtest_form.gd")
const _PlaytestNames := preload("../../core/uses/playtest_names.gd")
const PlaytestScript := preload("../play/playtest_script.gd")
const PlaytestText := preload("../play/playtest_text.gd")
const _Reply := preload("../../core/reply.gd")
const _ScriptTokens := preload("../../core/text/script_tokens.gd")
const _Typer := preload("../code/typer.gd")

const _Name := _PlaytestNames._Name
const _NameKind := _PlaytestNames._Kind
const UNUSABLE := "This playtest cannot be run: %s"

var _tokens: _ScriptTokens
var _names: Array[_Name]
var _played: _PlayedGame


## Of a test in JSON.
func check(text: String) -> void:
	var reply := _Reply.new()
	var plan := PlaytestText.parse(text, reply)
	if plan == null:
		var line: int = reply.data.get("line", 1)
		# Other data may have a version and steps too.
		var is_certain := reply.data.has("line") or text.contains('"seed"')
		report(is_certain, _Kind.PLAYTEST, line, UNUSABLE % reply.message)
		return
	_tokens = _ScriptTokens.new(text)
	_names = _PlaytestNames.new(_tokens, true).names
	_played = _PlayedGame.new(sources, places, file, plan.scene_path)
	_check_names(plan.scene_path)


func check_script(typer: _Typer) -> void:
	_tokens = typer.tokens
	_names = typer.playtest.names
	_played = typer.played
	var reply := _Reply.new()
	if PlaytestScript.check_form(_tokens, reply):
		PlaytestScript.settings(_tokens, reply)
	if reply.failed:
		var line: int = reply.data.get("line", _tokens.line(PlaytestForm.game_at(_tokens)))
		report(true, _Kind.PLAYTEST, line, UNUSABLE % reply.message)
	else:
		_check_names(PlaytestForm.scene_of(_tokens))


func _check_names(scene: String) -> void:
	if scene:
		var named_at: int = _tokens.firsts.get('"scene_path"', 0)
		_DependencyRules.new(self).check(_tokens.line(named_at + 2), scene)
	# A script that waits for a node, or asks whether it is there, may use it afterwards.
	var awaited := {}
	for name in _names:
		if name.is_optional and file.get_extension() == "gd":
			awaited[name.path] = true
	for name in _names:
		if not name.is_certain or name.is_optional:
			continue
		var line := _tokens.line(name.token)
		match name.kind:
			_NameKind.SCENE:
				_DependencyRules.new(self).check(line, name.text)
			_NameKind.ACTION, _NameKind.INPUT:
				if name.kind == _NameKind.ACTION or not InputWords.parse(name.text, _Reply.new()):
					_NameRules.new(self).check_action(name.text, line)
			_NameKind.NODE, _NameKind.VALUES when not awaited.keys().any(_leads_to.bind(name.path)):
				_check_node(name, line)
		if name.path and name.text:
			_check_member(name, line)


func _check_node(name: _Name, line: int) -> void:
	if not name.starts_at_scene() or (name.is_argument and sources.autoload(name.path)):
		return
	if not _played.is_missing(name.path):
		return
	var view := _played.root.view
	if not _may_be_spawned(view.rest[0]) and not _played.may_come_later(name.path):
		var text := "%s has no node %s.%s" % [view.model.path, name.path, view.hint(".", name.path)]
		report(false, _Kind.PLAYTEST, line, text, _played.root)


func _check_member(name: _Name, line: int) -> void:
	var nodes := _played.nodes(name.path) if name.is_argument else _played.at_start(name.path)
	var member := name.text.get_slice(":", 0).trim_prefix("*")
	if nodes.size() != 1 or member.is_empty() or member.contains("/"):
		return
	var fault := lack(nodes[0], member, "signal" if name.kind == _NameKind.SIGNAL else "property")
	if fault:
		var is_certain := name.path != "." or not _played.changes_scene()
		report(is_certain, _Kind.PLAYTEST, line, fault, nodes[0])


func _may_be_spawned(name: String) -> bool:
	var plain := name.rstrip("0123456789")
	if name.begins_with("@") or ClassDB.class_exists(plain):
		return true
	if not sources.providers(Facts.NAME + "add_child").any(_played.can_act):
		return false
	return _is_spelt(name) or _is_spelt(plain) or _is_built(name) or _is_loaded_by_code(plain)


# Whether code has this string, other than where a test looks a node up.
func _is_spelt(string: String) -> bool:
	var files := sources.providers(Facts.STRING + string).filter(_played.can_act)
	if files != [file]:
		return not files.is_empty()
	var lookups := _names.map(func(name: _Name) -> int: return name.token)
	for index in _tokens.find_kind(_ScriptTokens._Kind.STRING):
		if _tokens.value(index) == string and index not in lookups:
			return true
	return false


func _is_built(name: String) -> bool:
	for path: String in sources.providers(Facts.BUILDS).filter(_played.can_act):
		if sources.file_at(path).facts.built_shapes.any(name.match):
			return true
	return false


func _is_loaded_by_code(root_name: String) -> bool:
	for scene: String in sources.providers(Facts.ROOT + root_name):
		if sources.providers(Facts.USES + scene) != sources.providers(Facts.INSTANCES + scene):
			return true
		if sources.providers(Facts.STRING + scene).any(_played.can_act):
			return true
	return false


static func _leads_to(start: String, path: String) -> bool:
	return (path + "/").begins_with(start + "/")
