@tool
extends RefCounted
## Brings the sources and the texts up to date for one call, and finds a symbol's uses in them.

const _HeldTexts := preload("held_texts.gd")
const _Match := preload("../../../generated/types/symbol_match.gd")
const _OpenScenes := preload("../../../editor/scenes/open_scenes.gd")
const _Pace := preload("../../../core/pace.gd")
const _Request := preload("../../request.gd")
const _Sources := preload("../../../editor/code/sources.gd")
const _Symbol := preload("symbol.gd")
const _Use := preload("symbol_use.gd")
const UseSearch := preload("use_search.gd")
const Wording := preload("../../../core/wording.gd")

var sources: _Sources
var texts: _HeldTexts


func _init(project: _Sources, scenes: _OpenScenes) -> void:
	sources = project
	texts = _HeldTexts.new(sources, scenes)


## The binary and unsaved files that have [param word] are read from their text form, if one is
## given, since only a text tells all that a file stores.
func open(request: _Request, pace: _Pace, word: Variant = null) -> bool:
	request.timeout_advice = " What was read is kept, so call again."
	if not await sources.acquire(request) or not await sources.index.scan_in_background(request):
		return false
	await texts.update(pace)
	return await sources.update(request, {} if word == null else texts.converted_with(str(word)))


func uses_of(symbol: _Symbol, pace: _Pace) -> Array[_Use]:
	var uses := await UseSearch.find(symbol, texts, pace)
	while sources.wanted:
		await sources.load_wanted(pace)
		symbol.forget_scenes()
		uses = await UseSearch.find(symbol, texts, pace)
	return uses


func match_of(use: _Use) -> _Match:
	return use.to_match(texts.of(use.path), not texts.converted.has(use.path))


## Of the files that may hide a use.
func warn_of_unread(request: _Request) -> void:
	if texts.unread:
		var text := "These are too large or do not load, and were not searched: %s."
		request.warn(text % Wording.listed(texts.unread.keys()))
