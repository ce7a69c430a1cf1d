@tool
extends RefCounted
## The text of a scripted playtest: GDScript with `func run(game)`, and perhaps a constant that says
## which game to start. That is read from the text, since the game must be started first.

const Codes := preload("../../generated/codes.gd")
const Limits := preload("../../generated/limits.gd")
const PlaytestForm := preload("../../core/text/playtest_form.gd")
const _PlaytestPlan := preload("../../generated/types/playtest_plan.gd")
const PlaytestText := preload("playtest_text.gd")
const _Reply := preload("../../core/reply.gd")
const _ScriptTokens := preload("../../core/text/script_tokens.gd")
const WarningLevels := preload("../../shared/scripts/warning_levels.gd")

const CONSTANT := PlaytestForm.CONSTANT


static func looks_like_one(text: String) -> bool:
	if not (text.contains("run") and text.contains("game")):
		return false
	return PlaytestForm.game_at(_ScriptTokens.new(text)) >= 0


## Fails [param reply] unless the script has a `run` that can be called.
static func check_form(tokens: _ScriptTokens, reply: _Reply) -> bool:
	var game := PlaytestForm.game_at(tokens)
	if game < 0 or tokens.items(game - 1).size() != 1:
		reply.fail(
			Codes.INVALID_ARGUMENT, "A scripted playtest needs `func run(game):`, not indented."
		)
	elif not PlaytestForm.can_hold_game(tokens, game):
		reply.fail(Codes.INVALID_ARGUMENT, "Give `game` no type, or Variant.")
	for index in tokens.find("_init"):
		var is_own := tokens.text(index - 1) == "func" and not tokens.indentation(index)
		if is_own and tokens.text(index + 2) != ")":
			reply.fail(Codes.INVALID_ARGUMENT, "A playtest's _init cannot have parameters.")
	return not reply.failed


## What the constant says, without its version; empty if there is none.
static func settings(tokens: _ScriptTokens, reply: _Reply) -> Dictionary:
	var name := PlaytestForm.constant_at(tokens)
	if name < 0:
		return {}
	var open := tokens.next("{", name, tokens.statement_end(name))
	var json := JSON.new()
	if json.parse(tokens.on_one_line(open, tokens.statement_end(name), tokens.size())) != OK:
		var text := '%s in line %d must be written as JSON, such as {"version": 1, "seed": 7}.'
		reply.fail(
			Codes.LOAD_FAILED, text % [CONSTANT, tokens.line(name)], {"line": tokens.line(name)}
		)
		return {}
	var stored: Dictionary = json.data if json.data is Dictionary else {}
	var fault := _Reply.new()
	var plan := PlaytestText.plan_of(stored.merged({"version": 1.0}), false, fault)
	if fault.failed:
		var text := "%s cannot be used: %s" % [CONSTANT, fault.message]
		reply.fail(fault.code, text, {"line": tokens.line(name)})
	return {} if plan == null else plan.to_json()


## The text to keep. Its lines keep their numbers, unless the project's warnings would break it.
static func with_settings(tokens: _ScriptTokens, plan: _PlaytestPlan) -> String:
	var stored := {"version": Limits.PLAYTEST_VERSION}.merged(plan.to_json())
	var entries := stored.keys().map(
		func(key: String) -> String: return '"%s": %s' % [key, JSON.stringify(stored[key])]
	)
	var constant := "%s := {%s}" % [CONSTANT, ", ".join(PackedStringArray(entries))]
	var name := PlaytestForm.constant_at(tokens)
	var text := "%s\n\n\nconst %s\n" % [tokens.source.strip_edges(false), constant]
	if name >= 0 and settings(tokens, _Reply.new()) == plan.to_json():
		text = tokens.source
	elif name >= 0:
		var last := tokens.end(tokens.statement_end(name) - 1)
		text = tokens.source.left(tokens.offset(name)) + constant + tokens.source.substr(last)
	var strict := WarningLevels.made_errors()
	if strict and not text.contains(WarningLevels.line_ignoring(strict)):
		return WarningLevels.line_ignoring(strict) + text
	return text
