@tool
extends RefCounted
## The map of a game, searching it, and renaming across it.

const Codes := preload("../../generated/codes.gd")
const _Cursors := preload("../../core/cursors.gd")
const _GetOverview := preload("../../generated/tools/get_overview.gd")
const _Intake := preload("../../editor/intake/intake.gd")
const Limits := preload("../../generated/limits.gd")
const _Match := preload("../../generated/types/symbol_match.gd")
const _OpenScenes := preload("../../editor/scenes/open_scenes.gd")
const Overview := preload("overview.gd")
const _Pace := preload("../../core/pace.gd")
const _Page := preload("../../core/page.gd")
const ProjectPaths := preload("../../core/project_paths.gd")
const _ProjectView := preload("uses/project_view.gd")
const _RenameSymbol := preload("../../generated/tools/rename_symbol.gd")
const Renaming := preload("rename/renaming.gd")
const _Request := preload("../request.gd")
const _Search := preload("../../generated/tools/search.gd")
const _Services := preload("../../editor/services.gd")
const _Symbol := preload("uses/symbol.gd")
const TextSearch := preload("text_search.gd")
const _Use := preload("uses/symbol_use.gd")

const PAGE_BYTES := 12_000

var _cursors: _Cursors
var _intake: _Intake
var _scenes: _OpenScenes
var _view: _ProjectView


func _init(services: _Services) -> void:
	_cursors = services.cursors
	_intake = services.intake
	_scenes = services.scenes
	_view = _ProjectView.new(services.checker.sources, services.scenes)


func godot_get_overview(args: _GetOverview._Args, request: _Request) -> _GetOverview._Result:
	return await Overview.new(_view, _cursors, request).run(args)


func godot_search(args: _Search._Args, request: _Request) -> _Search._Result:
	var state := _cursors.resume(args.cursor, "search", request) if args.has_cursor else {}
	if not args.has_cursor:
		state = {"matches": await _search(args, request), "start": 0}
	if request.failed:
		return null
	var matches: Array = state.matches
	var result := _Search._Result.new([], matches.size(), false)
	var page := _Page.new(Limits.RETURNED_NODES, PAGE_BYTES).into(result.matches)
	for index: int in range(state.start, matches.size()):
		if not page.add(matches[index]):
			result.truncated = true
			result.cursor = _cursors.issue("search", {"matches": matches, "start": index})
			break
	var doubtful := matches.filter(func(one: _Match) -> bool: return not one.certain).size()
	var rest := ", of which %d not certain" % doubtful if doubtful else ""
	request.say("%d match(es)%s." % [matches.size(), rest])
	return result


func godot_rename_symbol(args: _RenameSymbol._Args, request: _Request) -> _RenameSymbol._Result:
	return await Renaming.new(_view, _intake, _scenes, request).run(args)


func _search(args: _Search._Args, request: _Request) -> Array:
	var scope := ProjectPaths.resolve_existing(args.path if args.has_path else "res://", request)
	if args.has_text == args.has_symbol:
		request.fail(Codes.INVALID_ARGUMENT, "Give exactly one of text and symbol.")
	var text_search := TextSearch.new(args, request)
	var pace := _Pace.new(request.next_frame, "the search", _Pace.LONG_SLICE_USEC)
	var word: Variant = null
	if args.has_symbol:
		word = _Symbol.name_in(args.symbol)
	if request.failed or not await _view.open(request, pace, word):
		return []
	var uses: Array[_Use] = []
	var symbol := _Symbol.new(_view.sources)
	if args.has_text:
		uses = await text_search.run(_view.texts, scope, pace)
	elif symbol.resolve(args.symbol, request):
		uses = await _view.uses_of(symbol, pace)
	if scope != "res://":
		uses = uses.filter(func(use: _Use) -> bool: return ProjectPaths.is_within(use.path, scope))
	_view.warn_of_unread(request)
	return uses.map(_view.match_of)
