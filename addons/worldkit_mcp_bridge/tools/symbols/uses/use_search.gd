@tool
extends RefCounted
## All uses of a symbol in the project.

const Facts := preload("../../../editor/code/facts.gd")
const _HeldTexts := preload("held_texts.gd")
const _OtherUses := preload("other_uses.gd")
const _Outline := preload("../../../editor/scripts/outline.gd")
const _Pace := preload("../../../core/pace.gd")
const _SceneUses := preload("scene_uses.gd")
const _ScriptUses := preload("script_uses.gd")
const _Symbol := preload("symbol.gd")
const _Use := preload("symbol_use.gd")


## By file and place. If [member Sources.wanted] is not empty afterwards, load that and ask again.
static func find(symbol: _Symbol, texts: _HeldTexts, pace: _Pace) -> Array[_Use]:
	var sources := symbol.members.sources
	var found := {}
	var scripts := _ScriptUses.new(symbol, texts, found)
	var scenes := _SceneUses.new(symbol, texts, found)
	var others := _OtherUses.new(symbol, texts, found)
	# First, since to the finder for scripts these are strings like any other.
	for path in sources.index.last_playtests():
		others.search_playtest(path)
	for path: String in _candidates(symbol):
		var file := sources.file_at(path)
		var has_text := file.model == null or not file.model.is_live
		for outline: _Outline in file.outlines.values() if has_text else []:
			scripts.search(outline)
		if file.model != null and has_text:
			scenes.search(file.model)
		elif path.get_extension() == "cs":
			others.search_csharp(path)
		if pace.is_due() and not await pace.pause():
			return []
	others.search_settings()
	found.sort()
	var uses: Array[_Use] = []
	for places: Dictionary in found.values():
		places.sort()
		uses.append_array(places.values().filter(func(use: _Use) -> bool: return use != null))
	return uses


# The files whose facts say that they may have it, as a set.
static func _candidates(symbol: _Symbol) -> Dictionary:
	var sources := symbol.members.sources
	var files := {}
	for kind: String in [Facts.NAME, Facts.STRING, Facts.VALUE, Facts.GROUP, Facts.WORD]:
		for path: String in sources.providers(kind + symbol.name):
			files[path] = true
	for path: String in sources.providers(Facts.BUILDS):
		if sources.file_at(path).facts.built_shapes.any(symbol.name.match):
			files[path] = true
	if symbol.kind == _Symbol._Kind.CLASS:
		for path: String in sources.providers(Facts.USES + sources.path_of_class(symbol.name)):
			files[path] = true
	return files
