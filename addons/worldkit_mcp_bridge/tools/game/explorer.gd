@tool
extends RefCounted
## godot_explore: keeps the latest searches for their cursors, and says what a search has shown.

const _Activity := preload("../../editor/state/activity.gd")
const _Autosave := preload("autosave.gd")
const Codes := preload("../../generated/codes.gd")
const _Exploration := preload("exploration.gd")
const _Explore := preload("../../generated/tools/explore.gd")
const JsonText := preload("../../core/json_text.gd")
const Limits := preload("../../generated/limits.gd")
const _Page := preload("../../core/page.gd")
const _Play := preload("../../editor/play/play.gd")
const _Request := preload("../request.gd")
const _Search := preload("search/search.gd")
const Wording := preload("../../core/wording.gd")

## A search holds all its states, so it is kept apart from the cursors of reads, of which many are.
const KEPT_SEARCHES := 4
const MAX_NAMES := 24

var _play: _Play
var _activity: _Activity
var _autosave: _Autosave
## By cursor, the oldest first. One that is under way is not among them.
var _searches: Dictionary[String, _Search] = {}


func _init(play: _Play, activity: _Activity, autosave: _Autosave) -> void:
	_play = play
	_activity = activity
	_autosave = autosave


func answer(args: _Explore._Args, request: _Request) -> _Explore._Result:
	var search: _Search = _searches.get(args.cursor) if args.has_cursor else _Search.new(args)
	if search == null:
		var text := "The cursor is too old, in use, or from another session. Start without it."
		request.fail(Codes.STALE_CURSOR, text)
		return null
	if args.has_cursor and _differs(args, search.args):
		request.warn("A cursor goes on with its own scene, goal, conditions, actions and seed.")
	var cursor := (
		args.cursor if args.has_cursor else Crypto.new().generate_random_bytes(6).hex_encode()
	)
	_searches.erase(cursor)
	var seconds := args.seconds if args.has_seconds else float(Limits.EXPLORE_SECONDS)
	var earlier := search.findings.size()
	var began_msec := Time.get_ticks_msec()
	var exploration := _Exploration.new(search, request, _play, _activity, _autosave)
	await exploration.run(roundi(minf(seconds, Limits.CALL_MS) * 1000))
	if search.controls == null:
		return null
	var result := _report(search, exploration.saved, request)
	if earlier > 0:
		var text := "The first %d finding(s) are from earlier calls, and were not run again."
		request.warn(text % earlier)
	if search.leads or not search.is_over():
		_searches[cursor] = search
		result.cursor = cursor
		if _searches.size() > KEPT_SEARCHES:
			_searches.erase(_searches.keys()[0])
	if not search.is_over() and Time.get_ticks_msec() - began_msec < seconds * 1000:
		request.warn("A call cannot search for %s s. Pass cursor to go on." % String.num(seconds))
	request.add_details(result.to_json() if request.failed else {})
	return result


static func _differs(args: _Explore._Args, own: _Explore._Args) -> bool:
	var given := args.to_json()
	var first := own.to_json()
	for key: String in given:
		var is_given: bool = given[key] and key not in ["cursor", "seconds"]
		if is_given and str(given[key]) != str(first.get(key)):
			return true
	return false


func _report(search: _Search, saved: PackedStringArray, request: _Request) -> _Explore._Result:
	var state := PackedStringArray(search.players.keys()) + search.archive.values.telling()
	state = state.slice(0, MAX_NAMES)
	var result := _Explore._Result.new(
		[], search.args.seed, search.archive.size(), search.frames, search.moves.names, state, saved
	)
	var room := Limits.PAGE_BYTES - JsonText.byte_size(search.route)
	var page := _Page.new(Limits.EXPLORE_FINDINGS, room).into(result.findings)
	if not search.findings.all(page.add):
		request.warn("Only the first %d finding(s) fit. The dock has all." % result.findings.size())
	var extent := "%d states in %d frames" % [result.states, result.frames]
	var text := "%d finding(s) in %s." % [search.findings.size(), extent]
	if search.has_goal:
		text = _report_goal(search, result, extent)
		text += " %d finding(s)." % search.findings.size() if search.findings else ""
	elif search.findings.is_empty():
		text += " That does not show that there is no fault."
	if search.is_stuck:
		text += " The game fails or ends before any input, so nothing could be searched."
	elif not search.is_over():
		text += " Pass cursor to search on."
	request.say(text)
	_warn(search, request)
	return result


func _report_goal(search: _Search, result: _Explore._Result, extent: String) -> String:
	result.reached = not search.route.is_empty()
	if result.reached:
		result.playtest = search.route
		return "Reached the goal, and confirmed it in a new game."
	var is_measured := search.archive.nearest != null
	var best := search.archive.nearest if is_measured else search.archive.furthest
	var text := (
		"No way to the goal was found in %s, which does not show that there is none." % extent
	)
	if best == null:
		return text
	var where := "" if best.position == null else " at %.1v" % best.position
	var how := "It came nearest%s, %s short." % [where, String.num(best.distance, 1)]
	if not is_measured:
		how = "The goal has no distance; the search came furthest%s." % (
			where if where else " in frame %d" % best.frame
		)
	result.nearest = _Explore._Nearest.new(("%s %s" % [how, best.unmet]).strip_edges(), best.frame)
	if best.position != null:
		result.nearest.position = var_to_str(best.position)
	return "%s %s" % [text, result.nearest.message]


func _warn(search: _Search, request: _Request) -> void:
	if search.leads:
		request.warn(
			"%d more result(s) are yet to be confirmed. Pass cursor." % search.leads.size()
		)
	if search.route.has("allow_errors"):
		request.warn("The game logs errors on the route, so its playtest has allow_errors.")
	if search.unconfirmed:
		var cause := " State may outlast a restart of the scene."
		if search.controls.unrepeatable:
			cause = " %s uses the clock or unseeded random numbers." % search.controls.unrepeatable
		var met := Wording.listed(search.unconfirmed.values(), 4)
		request.warn("Met, but not again in a new game: %s.%s" % [met, cause])
	for why: String in search.missing.values():
		request.warn("Never there in any play: " + why)
	if search.moves.names.is_empty() and search.moves.click_count() == 0:
		request.warn("It found no action, key or button, and does not point or type. Give actions.")
	elif search.moves.names and not (search.players or search.args.explore_aims.state):
		request.warn("It found no player. If there is one, name its position in state.")
	if search.controls.left_out:
		request.warn(
			"Not pressed unless in actions: %s." % Wording.listed(search.controls.left_out)
		)
	if search.quits > 0:
		request.warn("The game quit by itself %d time(s), which counts as no fault." % search.quits)
	if search.archive.size() >= Limits.EXPLORE_STATES:
		request.warn(
			"It keeps no more states than these. Start from a later scene, or give fewer in state."
		)
