@tool
extends "finder.gd"
## A symbol's uses outside code and scenes: in the settings, in playtests' strings and in C#.

const _PlayedGame := preload("../../../editor/code/played_game.gd")
const _PlaytestNames := preload("../../../core/uses/playtest_names.gd")
const _ScriptTokens := preload("../../../core/text/script_tokens.gd")

const _Name := _PlaytestNames._Name
const _NameKind := _PlaytestNames._Kind
const SETTINGS := "res://project.godot"
const SECTIONS: Dictionary[_Kind, String] = {
	_Kind.AUTOLOAD: "autoload", _Kind.GROUP: "global_group", _Kind.ACTION: "input"
}


func search_settings() -> void:
	if SECTIONS.has(symbol.kind):
		var before := r'^\[%s\](?:(?!^\[)[\s\S])*?^[ \t]*"?' % SECTIONS[symbol.kind]
		add(SETTINGS, locate(SETTINGS, 1, before, r'"?[ \t]*='), _Role.DECLARES, "")


func search_playtest(path: String) -> void:
	var is_json := path.get_extension() != "gd"
	if not texts.of(path).contains(name):
		return
	var tokens := _ScriptTokens.new(texts.of(path))
	var played := _PlayedGame.new(
		sources, symbol.places, path, sources.index.last_played_scene(path)
	)
	for one in _PlaytestNames.new(tokens, is_json).names:
		var role := _Role.WRITES if symbol.kind == _Kind.ACTION else _Role.READS
		var doubts := _doubts(one, played)
		for before in doubts:
			var doubt := doubts[before] if one.is_certain or doubts[before] else IN_STRING
			for part in pattern(before, "[/:]|$").search_all(tokens.content(one.token)):
				add(path, tokens.content_offset(one.token) + part.get_start(), role, doubt)


func search_csharp(path: String) -> void:
	for one in pattern('"', '"').search_all(texts.of(path)):
		add(path, one.get_start(), _Role.READS, "It is in a string of C#.")


# A pattern of what may come before the symbol's name in this string → the doubt if it does.
func _doubts(one: _Name, played: _PlayedGame) -> Dictionary[String, String]:
	var is_member := one.kind in [_NameKind.PROPERTY, _NameKind.SIGNAL, _NameKind.VALUES]
	match symbol.kind:
		_Kind.ACTION when one.kind in [_NameKind.ACTION, _NameKind.INPUT] and one.text == name:
			return {"^": ""}
		_Kind.AUTOLOAD when one.is_node() and not one.starts_at_scene():
			return {"^[@/]root/": ""}
		_Kind.AUTOLOAD when one.is_node() and one.is_argument and one.path == name:
			if not played.at_start(name).is_empty():
				return {"^": NAMESAKE}
			var is_it := played.is_missing(name) and not played.may_come_later(name)
			return {"^": "" if is_it and one.kind != _NameKind.TARGET else IN_STRING}
		_Kind.MEMBER when is_member and one.text.contains(name):
			var node := "^[^:]*:" if one.kind == _NameKind.VALUES else "^"
			var holders := played.nodes(one.path) if one.is_argument else played.at_start(one.path)
			return {node: judge(holders) if one.path else UNKNOWN, node + ".*:": UNKNOWN}
	return {}
