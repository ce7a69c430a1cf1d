extends RefCounted
## Compares a scripted playtest's values, traces and pictures with the stored ones. Those that are
## new go to the editor, which alone writes to the project.

const Codes := preload("../../generated/codes.gd")
const _ContactSheet := preload("../../shared/pictures/contact_sheet.gd")
const GameNodes := preload("../runtime/game_nodes.gd")
const Limits := preload("../../generated/limits.gd")
const _Outcome := preload("../../generated/types/enums.gd")._SnapshotOutcome
const PictureDifference := preload("picture_difference.gd")
const PlainValues := preload("plain_values.gd")
const _Reply := preload("../../core/reply.gd")
const _RunScript := preload("../../generated/probe_calls/run_script.gd")
const _Session := preload("session.gd")
const _Snapshot := _RunScript._Snapshot
const Targets := preload("targets.gd")
const _Trace := preload("trace.gd")
const Wording := preload("../../core/wording.gd")

const ADVICE := " If that is meant, run it with update_snapshots."
const SHEET_SIZE := 1400

static var _name_form := RegEx.create_from_string(r"^[\p{L}\p{N}_][\p{L}\p{N}_ .-]{0,79}\z")

var _session: _Session
var _folder: String
var _is_updating: bool
var _traces: Dictionary[_Snapshot, _Trace] = {}
var _bytes_left := Limits.SNAPSHOT_BYTES


func _init(session: _Session, args: _RunScript._Args) -> void:
	_session = session
	_folder = args.snapshot_folder
	_is_updating = args.update_snapshots


## With [param may_lack], what is not there is left out, as in the later frames of a trace.
func read(paths: Array, may_lack := false) -> Dictionary:
	var values := {}
	for given: Variant in paths:
		var path := str(given)
		var node_path := path.get_slice(":", 0)
		var node := Targets.node(node_path if node_path else ".")
		var property := path.substr(node_path.length() + 1)
		if node != null and property.is_empty():
			PlainValues.read_branch(node, node_path, values)
		elif node != null and property.get_slice(":", 0) in node:
			values[path] = node.get_indexed(property)
		elif not may_lack:
			var trouble := _Reply.new()
			if node == null:
				GameNodes.find(node_path, trouble)
			var text := "%s has no property %s." % [node_path, Wording.quoted(property)]
			trouble.fail(Codes.PROPERTY_NOT_FOUND, text)
			_session.refuse(trouble.code, trouble.message)
	return values


func compare_values(name: String, values: Dictionary, tolerance: float) -> bool:
	var snapshot := _begin(name, "json")
	var stored: Variant = null if snapshot == null else _stored(snapshot, "values", TYPE_DICTIONARY)
	if stored != null:
		var before: Dictionary = stored
		return _judge(snapshot, PlainValues.difference(before, values, tolerance))
	return snapshot != null and _store_json(snapshot, "values", values)


func begin_trace(name: String, paths: Array, tolerance: float) -> void:
	var snapshot := _begin(name, "json")
	if snapshot == null:
		return
	read(paths)
	var trace := _Trace.new(_stored(snapshot, "frames", TYPE_ARRAY), tolerance)
	var sample := func() -> void:
		if not _session.has_failed:
			_judge(snapshot, trace.add(PlainValues.flat(read(paths, true))))
	_traces[snapshot] = trace
	_session.stage.frame_ended.connect(sample)
	sample.call()


## Call when the test has returned.
func end_traces() -> void:
	for snapshot in _traces:
		if _traces[snapshot].is_new():
			_store_json(snapshot, "frames", _traces[snapshot].changes())
		elif not _session.has_failed:
			_judge(snapshot, _traces[snapshot].end())


func compare_picture(name: String, tolerance: float) -> bool:
	if DisplayServer.get_name() == "headless":
		_session.refuse(Codes.UNSUPPORTED, _ContactSheet.NO_GAME_WINDOW)
	var snapshot := _begin(name, "png") if check_drawn() else null as _Snapshot
	if snapshot == null:
		return false
	var now := _ContactSheet.screen_image(GameNodes.window())
	if not _exists(snapshot):
		return _store(snapshot, now.save_png_to_buffer())
	var stored := Image.new()
	if stored.load_png_from_buffer(FileAccess.get_file_as_bytes(_path(snapshot))) != OK:
		return _refuse_damaged(snapshot)
	var difference := PictureDifference.new(stored, now, tolerance)
	if difference.sentence and _session.request.images.size() < Limits.PICTURES:
		var sheet := _ContactSheet.new(3, SHEET_SIZE)
		for image in difference.pictures:
			sheet.add(image, 0)
		sheet.attach_to(_session.request)
	return _judge(snapshot, difference.sentence)


func check_drawn() -> bool:
	if _session.frame() == 0:
		_session.refuse(Codes.NO_PICTURE, "The scene has not been drawn yet. Await a frame first.")
	return _session.frame() > 0


func _begin(name: String, extension: String) -> _Snapshot:
	var file := "%s.%s" % [name, extension]
	var is_taken := func(it: _Snapshot) -> bool: return it.file.nocasecmp_to(file) == 0
	if _name_form.search(name) == null:
		var text := "%s cannot name a snapshot. Use up to 80 letters, digits, spaces, _ . and -."
		_session.refuse(Codes.INVALID_ARGUMENT, text % Wording.quoted(name))
	elif _session.result.snapshots.any(is_taken):
		var text := "The test has a snapshot %s already. Give each a name of its own."
		_session.refuse(Codes.ALREADY_EXISTS, text % Wording.quoted(name))
	if _session.request.failed:
		return null
	_session.result.snapshots.append(_Snapshot.new(name, file, _Outcome.SAME, ""))
	return _session.result.snapshots[-1]


func _path(snapshot: _Snapshot) -> String:
	return _folder.path_join(snapshot.file)


func _exists(snapshot: _Snapshot) -> bool:
	return not _is_updating and FileAccess.file_exists(_path(snapshot))


# Null if there is none to compare with.
func _stored(snapshot: _Snapshot, key: String, type: int) -> Variant:
	if not _exists(snapshot):
		return null
	var json := JSON.new()
	json.parse(FileAccess.get_file_as_string(_path(snapshot)))
	var file: Dictionary = json.data if json.data is Dictionary else {}
	var is_known := is_same(file.get("version"), float(Limits.SNAPSHOT_VERSION))
	var is_whole := is_known and typeof(file.get(key)) == type
	if is_whole and (type != TYPE_ARRAY or _Trace.is_well_formed(file[key])):
		return file[key]
	_refuse_damaged(snapshot)
	return null


func _refuse_damaged(snapshot: _Snapshot) -> bool:
	var text := (
		"%s is damaged, of another kind, or from a newer version. update_snapshots replaces it."
	)
	_session.refuse(Codes.LOAD_FAILED, text % _path(snapshot))
	return false


func _judge(snapshot: _Snapshot, difference: String) -> bool:
	if difference:
		snapshot.outcome = _Outcome.DIFFERS
		_session.fail('The snapshot "%s" differs. %s' % [snapshot.name, difference + ADVICE])
	return difference.is_empty()


# With a line for each value or frame, so that a diff of the file can be read.
func _store_json(snapshot: _Snapshot, key: String, content: Variant) -> bool:
	var text := JSON.stringify({"version": Limits.SNAPSHOT_VERSION, key: content}, "\t", false)
	return _store(snapshot, (text + "\n").to_utf8_buffer())


func _store(snapshot: _Snapshot, bytes: PackedByteArray) -> bool:
	_bytes_left -= bytes.size()
	if _bytes_left < 0:
		var text := "The snapshots take more than %d bytes. Trace fewer nodes or frames."
		_session.refuse(Codes.TOO_LARGE, text % Limits.SNAPSHOT_BYTES)
	else:
		snapshot.outcome = _Outcome.STORED
		snapshot.base64 = Marshalls.raw_to_base64(bytes)
	return not _session.request.failed
