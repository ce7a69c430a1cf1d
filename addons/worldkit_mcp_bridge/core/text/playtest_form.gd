@tool
extends RefCounted
## What makes a script a playtest: `func run(game)`, and perhaps a constant with the game to start.

const _ScriptTokens := preload("script_tokens.gd")

const CONSTANT := "PLAYTEST"
const GAME_NAMES: Array[String] = ["game", "_game"]
const GAME_TYPES: Array[String] = ["Variant", "Object", "RefCounted"]


## A game's own class may have a run(game) too, but then has a name or a typed parameter.
static func is_test(tokens: _ScriptTokens) -> bool:
	if not tokens.firsts.has("run") or game_at(tokens) < 0:
		return false
	if constant_at(tokens) >= 0:
		return true
	var game := game_at(tokens)
	var is_alone := tokens.items(game - 1).size() == 1
	return is_alone and can_hold_game(tokens, game) and not tokens.firsts.has("class_name")


## The first parameter of `run`; negative unless that is named as the game.
static func game_at(tokens: _ScriptTokens) -> int:
	for index in tokens.find("func"):
		if tokens.matches(index + 1, ["run", "("]) and not tokens.indentation(index):
			return index + 3 if tokens.text(index + 3) in GAME_NAMES else -1
	return -1


## Whether the type of the variable that is declared at this token allows for it.
static func can_hold_game(tokens: _ScriptTokens, index: int) -> bool:
	return tokens.text(index + 1) != ":" or tokens.text(index + 2) in GAME_TYPES


## The constant's name; negative if there is none.
static func constant_at(tokens: _ScriptTokens) -> int:
	for index in tokens.find(CONSTANT):
		if tokens.text(index - 1) == "const" and not tokens.indentation(index):
			return index
	return -1


## As the constant spells it; empty for the main scene.
static func scene_of(tokens: _ScriptTokens) -> String:
	var constant := constant_at(tokens)
	for index in tokens.find('"scene_path"') if constant >= 0 else PackedInt32Array():
		if index > constant and index < tokens.statement_end(constant):
			return tokens.value(index + 2)
	return ""


## Where the test in this file has its snapshots, if it has any.
static func snapshot_folder(test: String) -> String:
	return test.get_basename() + ".snapshots"
