@tool
extends RefCounted
## Answers godot_get_ui, in the editor and in the game.

const Codes := preload("../../generated/codes.gd")
const _CoverRules := preload("cover_rules.gd")
const _Display := preload("display.gd")
const _EdgeRules := preload("edge_rules.gd")
const _FocusRules := preload("focus_rules.gd")
const _GetUi := preload("../../generated/tools/get_ui.gd")
const _Holders := preload("holders.gd")
const _LanguageRules := preload("language_rules.gd")
const _Languages := preload("languages.gd")
const Layout := preload("layout.gd")
const Limits := preload("../../generated/limits.gd")
const _Listing := preload("listing.gd")
const _Origin := preload("origin.gd")
const _Pace := preload("../../core/pace.gd")
const _Problems := preload("problems.gd")
const _Reply := preload("../../core/reply.gd")
const _Screen := preload("screen.gd")
const _Stage := preload("stage.gd")
const _StandIn := preload("stand_in.gd")
const Wording := preload("../../core/wording.gd")

const NO_SCRIPTS := (
	"Scripts did not run for this layout, so texts and places that they set are as they were."
	+ " To see their part, play the game in that size or locale."
)

var _root: Node
var _branch: Node
var _reply: _Reply
var _pace: _Pace
var _languages := _Languages.new()
var _problems := _Problems.new()
var _listing: _Listing


## [param branch] is what is reported. All the rest still takes up room, and may cover it.
func _init(root: Node, branch: Node, reply: _Reply, pace: _Pace) -> void:
	_root = root
	_branch = branch
	_reply = reply
	_pace = pace


## [param host] is the viewport that the scene is in.
func answer(args: _GetUi._Args, host: Viewport) -> _GetUi._Result:
	var displays := _displays(args.sizes)
	_check_locales(args.locales, displays.size())
	if _reply.failed:
		return null
	var has_choices := not (args.sizes.is_empty() and args.locales.is_empty())
	if Engine.is_editor_hint() or has_choices or not await _read_game(host, displays[0]):
		await _read_stand_in(args, host, displays)
	return null if _reply.failed else _listing.page(_problems.list(), args.cursor, _reply)


# False if the game's containers have work left for its next frame.
func _read_game(window: Viewport, display: _Display) -> bool:
	var screen := _Screen.new(display, _Holders.new(window, _reply), _describe)
	await screen.walk(window, _pace)
	for piece in screen.pieces:
		if piece.control != null and Layout.is_pending(piece.control):
			_reply.warn("The game has yet to lay out its controls. This is where they will be.")
			return false
	await _check(screen, _languages.current)
	await _check_language(screen, _languages.current, false)
	return true


func _read_stand_in(args: _GetUi._Args, host: Viewport, displays: Array[_Display]) -> void:
	var tops := host.get_children()
	if Engine.is_editor_hint():
		tops = [_root]
	var stand_in := _StandIn.new(_Holders.new(host, _reply), _describe)
	var stage := _Stage.new(host, _languages)
	await stand_in.build(tops, stage.viewport, _pace)
	var holders := _Holders.new(stage.viewport, _reply)
	var describe := func(copy: Node) -> _Origin: return stand_in.origins[copy]
	for locale: String in args.locales if args.locales else PackedStringArray([_languages.current]):
		for index in displays.size():
			if _reply.failed or not await _pace.pause_if_due():
				break
			_problems.size = args.sizes[index] if args.sizes else ""
			_problems.locale = locale if args.locales else ""
			await _pause_in_editor()
			stage.show(displays[index], locale)
			await _pause_in_editor()
			await Layout.settle(stage.viewport, _pace)
			var screen := _Screen.new(displays[index], holders, describe)
			await screen.walk(stage.viewport, _pace)
			await _check(screen, locale)
			if index == 0:
				_problems.size = ""
				await _check_language(screen, locale, not args.locales.is_empty())
	await _pause_in_editor()
	stage.close()
	await _pause_in_editor()
	if stand_in.has_scripts and (args.sizes or args.locales):
		_reply.warn(NO_SCRIPTS)
	if stand_in.origins.values().any(func(it: _Origin) -> bool: return it.type == "Tree"):
		_reply.warn("A Tree's cells are measured only in the game, with no sizes or locales.")


# Around work on all the controls that the engine does in one piece, so that it has a frame alone.
func _pause_in_editor() -> void:
	if Engine.is_editor_hint():
		await _pace.pause()


func _check(screen: _Screen, locale: String) -> void:
	var edges := _EdgeRules.new(screen.display, _problems)
	for piece in screen.pieces:
		if _pace.is_due() and not await _pace.pause():
			return
		edges.check(piece)
	var covers := _CoverRules.new(screen, _problems)
	await covers.check(_pace)
	var focus := _FocusRules.new(_problems, _pace)
	await focus.check(screen.pieces)
	if _listing == null:
		_listing = _Listing.new(screen, locale)


func _check_language(screen: _Screen, locale: String, is_asked: bool) -> void:
	var rules := _LanguageRules.new(_languages, locale, _problems, _reply)
	await rules.check(screen.pieces, is_asked, _pace)
	if is_asked and _languages.remaps(locale):
		_reply.warn("Pictures and fonts that a locale remaps are laid out as the ones loaded now.")


func _describe(node: Node) -> _Origin:
	return _Origin.new(_root, _branch, node)


func _displays(sizes: PackedStringArray) -> Array[_Display]:
	var displays: Array[_Display] = []
	var pattern := RegEx.create_from_string(r"^\s*(\d{1,9})\s*[xX×]\s*(\d{1,9})\s*$")
	for given in sizes:
		var found := pattern.search(given)
		var size := Vector2i.ZERO
		if found != null:
			size = Vector2i(found.get_string(1).to_int(), found.get_string(2).to_int())
		if mini(size.x, size.y) < 1 or maxi(size.x, size.y) > Limits.IMAGE_SIDE:
			var text := 'sizes: %s is no size. Give one like "1280x720", with sides from 1 to %d.'
			_reply.fail(Codes.INVALID_ARGUMENT, text % [Wording.quoted(given), Limits.IMAGE_SIDE])
			return []
		displays.append(_Display.new(_root, size))
	if sizes.is_empty():
		displays.append(_Display.new(_root, Vector2i.ZERO))
	return displays


func _check_locales(locales: PackedStringArray, size_count: int) -> void:
	if size_count * locales.size() > Limits.UI_LAYOUTS:
		var text := (
			"That is %d layouts, and one call tries at most %d. Give fewer sizes or locales."
		)
		_reply.fail(Codes.TOO_LARGE, text % [size_count * locales.size(), Limits.UI_LAYOUTS])
	var known := Wording.listed(_languages.locales(), 16) if _languages.translations else "none"
	for locale in locales:
		if _languages.has_locale(locale) or _Languages.are_alike(locale, _languages.fallback):
			continue
		var language := TranslationServer.standardize_locale(locale).get_slice("_", 0)
		if TranslationServer.get_all_languages().has(language):
			_reply.warn("The project has no translation for %s. It has %s." % [locale, known])
		else:
			var text := (
				'locales: %s is no locale. Give one like "de" or "pt_BR"; the project has %s.'
			)
			_reply.fail(Codes.INVALID_ARGUMENT, text % [Wording.quoted(locale), known])
