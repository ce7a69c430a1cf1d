extends "hands.gd"
## The `game` of a scripted playtest. What has no underscore is public for good, and is described in
## docs/playtests.md.

const _ContactSheet := preload("../../shared/pictures/contact_sheet.gd")
const GameNodes := preload("../runtime/game_nodes.gd")
const Likeness := preload("../steps/likeness.gd")
const Limits := preload("../../generated/limits.gd")
const NodeCensus := preload("../runtime/node_census.gd")
const PlainValues := preload("plain_values.gd")
const _Readers := preload("readers.gd")
const _Snapshots := preload("snapshots.gd")
const Wording := preload("../../core/wording.gd")

const PICTURE_SIZE := 1024
const VALUE_LENGTH := 300

## Physics frames since the scene was started, or started anew.
var frame: int:
	get:
		return _session.frame()
var tree := GameNodes.window().get_tree()
var scene: Node:
	get:
		return tree.current_scene

var _snapshots: _Snapshots
var _readers: _Readers


func _init(session: _Session, snapshots: _Snapshots) -> void:
	_session = session
	_snapshots = snapshots
	_readers = _Readers.new(session)


## Null if there is none.
func node(path: String) -> Node:
	var found := Targets.node(path)
	_session.missing_path = "" if found != null else path
	return found


## Those in the tree, and the orphans.
func node_count() -> int:
	return NodeCensus.count()


func frames(count := 1) -> void:
	if count > 0:
		await _session.wait(count)


func seconds(time: float) -> void:
	await frames(roundi(time * Engine.physics_ticks_per_second))


## Whether a function came to return true, or a signal was emitted, within so many frames.
func until(condition: Variant, most_frames := Limits.UNTIL_FRAMES) -> bool:
	if condition is Signal:
		var source: Signal = condition
		return await until_signal(source, most_frames) != null
	var test: Callable = condition if condition is Callable else Callable()
	if not test.is_valid():
		var text := "until needs a signal, or a function such as func(): return player.hp == 0."
		_session.refuse(Codes.INVALID_ARGUMENT, text)
		await _session.end_here()
	if test.call():
		return true
	return most_frames > 0 and await _session.wait(most_frames, test)


## The arguments of the signal's next emission, at the end of that frame; null if none comes.
func until_signal(source: Signal, most_frames := Limits.UNTIL_FRAMES) -> Variant:
	var heard := listen(source)
	var has_come := await until(func() -> bool: return not heard.is_empty(), most_frames)
	return heard[0] if has_come else null


## A list that gets the arguments of each emission from now on.
func listen(source: Signal) -> Array:
	var heard := []
	if is_instance_id_valid(source.get_object_id()):
		source.connect(func(...arguments: Array) -> void: heard.append(arguments))
	else:
		_session.refuse(Codes.INVALID_ARGUMENT, "The object of this signal has been freed.")
	return heard


## The first scene anew, with the same seed. Autoloads and static variables keep their values.
func restart() -> void:
	await _session.wait_for(_session.stage.restart.bind(false))


## As [method restart], and the variables of autoloads, classes and resources are set back.
func reset() -> void:
	await _session.wait_for(_session.stage.restart.bind(true))


func change_scene(path: String) -> void:
	if not ResourceLoader.exists(path) or load(path) is not PackedScene:
		_session.refuse(Codes.FILE_NOT_FOUND, "There is no scene %s." % Wording.quoted(path))
	else:
		tree.change_scene_to_file(path)
	await _session.wait(1)


## Takes the frames in which the controls follow.
func resize(size: Vector2i) -> void:
	if size != size.clampi(1, Limits.IMAGE_SIDE):
		_session.refuse(Codes.INVALID_ARGUMENT, "A window cannot have the size %s." % size)
	else:
		tree.root.size = size
	await _session.wait(2)


func set_locale(locale: String) -> void:
	TranslationServer.set_locale(locale)
	await _session.wait(2)


## One step of a JSON playtest. An unmet `expect` or `until` fails the test.
func step(plan: Dictionary) -> Dictionary:
	return await _session.wait_for(_readers.step.bind(plan))


## The data of godot_get_ui, with all its pages.
func ui(arguments := {}) -> Dictionary:
	return _readers.ui(arguments)


## The data of godot_query_space.
func query_space(arguments: Dictionary) -> Dictionary:
	return _readers.query_space(arguments)


## A failure ends the test when it next waits. Returns whether all is well.
func expect(holds: Variant, message := "") -> bool:
	if holds is Callable or holds is Signal:
		_session.refuse(Codes.INVALID_ARGUMENT, "expect needs a value. To wait, use game.until.")
		return false
	if not holds:
		_session.fail(message if message else "Not true: " + _session.code_of_line())
	return true if holds else false


func expect_equal(actual: Variant, wanted: Variant, message := "", tolerance := 0.0) -> bool:
	var likeness := Likeness.new()
	likeness.tolerance = tolerance
	likeness.is_narrow = true
	if likeness.holds(actual, wanted):
		return true
	var texts := [actual, wanted].map(PlainValues.to_json.bind(VALUE_LENGTH)).map(JSON.stringify)
	return expect(false, (message + " It is %s, wanted %s." % texts).strip_edges())


## Adds what the window shows to the reply.
func picture() -> void:
	if DisplayServer.get_name() == "headless":
		_session.request.warn(_ContactSheet.NO_GAME_WINDOW)
	elif _session.request.images.size() >= Limits.PICTURES:
		_session.request.warn("Only the first %d pictures are shown." % Limits.PICTURES)
	elif _snapshots.check_drawn():
		var sheet := _ContactSheet.new(1, PICTURE_SIZE)
		sheet.add_window(tree.root, frame)
		sheet.attach_to(_session.request)


## Each of [param paths] is "Node:property", or a node, which stands for the place, visibility, text
## and script variables of it and of all below it. The result is for [method snapshot].
func values(paths: Array) -> Dictionary:
	return _snapshots.read(paths)


func snapshot(name: String, value: Variant, tolerance := 0.0) -> bool:
	return _snapshots.compare_values(name, PlainValues.flat(value), tolerance)


## A snapshot of [method values] in every frame, from now until the test ends.
func trace(name: String, paths: Array, tolerance := 0.0) -> void:
	_snapshots.begin_trace(name, paths, tolerance)


## [param tolerance] is the share of the pixels that may differ.
func snapshot_picture(name: String, tolerance := 0.0) -> bool:
	return _snapshots.compare_picture(name, tolerance)
