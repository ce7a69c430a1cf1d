@tool
extends RefCounted
## The journal's step for one moved file or folder. A deletion is a move to the trash.

const _Change := preload("../../core/change.gd")
const Disk := preload("../../core/disk.gd")
const _FileStamp := preload("../../core/file_stamp.gd")
const Folders := preload("folders.gd")
const _Journal := preload("../../core/journal.gd")
const _Leftovers := preload("../../core/leftovers.gd")
const _MoveStep := preload("move_step.gd")
const _Outlook := preload("../../core/outlook.gd")
const Spelling := preload("../../core/spelling.gd")
const Trash := preload("trash.gd")
const Wording := preload("../../core/wording.gd")

## The editor writes these beside a file by itself, so they are nobody's work.
const SIDECARS: Array[String] = ["uid", "import"]

## Where it is now, and where the next undo or redo takes it.
var _here: String
var _there: String
## The folders that were made for it here.
var _folders := []
## The files as the step left them, by the rest of their path after [member _here]. Only
## those that would go to the trash next have a stamp.
var _stamps: Dictionary[String, _FileStamp] = {}
var _leftovers: _Leftovers


## Moves, and records the step if that worked. Nothing may be at [param to].
static func apply(journal: _Journal, from: String, to: String) -> Error:
	var step := _MoveStep.new()
	step._here = from
	step._there = to
	step._leftovers = journal.leftovers
	var error := step._move()
	if error == OK:
		journal.record(_take.bind(step), _take.bind(step))
		journal.guard(step._foresee)
		var shown := to if Trash.holds(from) else from
		var change := journal.notes.of_file(_Change._Kind.FILE_MOVED, shown)
		change.before.path = from
		change.after.path = to
		if not Trash.holds(to):
			journal.notes.paths[to] = true
		if Trash.holds(from):
			change.after.checksum = checksum_of(to)
	return error


## A set of paths as a list, without the sidecars that only follow a file in it.
static func without_sidecars(paths: Dictionary) -> Array:
	var is_listed := func(path: String) -> bool:
		return _is_work(path) or not paths.has(path.get_basename())
	return paths.keys().filter(is_listed)


## Of a file, or of the files in a folder.
static func checksum_of(path: String) -> String:
	var files := Array(Folders.files_in(path)).filter(_is_work)
	files.sort()
	return " ".join(files.map(FileAccess.get_md5)).md5_text()


# Static, since a callable keeps its arguments alive and not its object.
static func _take(step: _MoveStep) -> String:
	var error := step._move()
	if error == OK:
		return ""
	return "%s could not be moved to %s (%s)." % [step._here, step._there, error_string(error)]


static func _is_work(path: String) -> bool:
	return path.get_extension() not in SIDECARS


func _foresee(outlook: _Outlook) -> void:
	var present := _files_here()
	if Trash.holds(_here):
		var is_whole := Folders.exists(_here) and present.has_all(_stamps.keys())
		if not is_whole and _is_work(_here):
			outlook.obstacles.append("The trash no longer holds all of %s." % _there)
	elif Folders.exists(_here):
		_foresee_later_work(present, outlook)
	elif _is_work(_here):
		outlook.obstacles.append("%s was deleted or moved since." % _here)
	var taken := PackedStringArray()
	for rest in present:
		var path := outlook.path_now(_there + rest)
		if path and Folders.exists(path) and not _is_recased():
			taken.append(_there + rest)
	if FileAccess.file_exists(_there) and DirAccess.dir_exists_absolute(_here):
		taken.append(_there)
	if taken:
		outlook.obstacles.append("Another file is at %s now." % Wording.listed(taken))
	if Trash.holds(_there) and _is_work(_here):
		outlook.removed.append(_here)
	outlook.moved[_here] = _there


# A changed file comes to no harm in a move, unless that is to the trash.
func _foresee_later_work(present: Dictionary[String, bool], outlook: _Outlook) -> void:
	var added := PackedStringArray()
	for rest in present:
		if not _stamps.has(rest):
			added.append(_here + rest)
		elif Trash.holds(_there) and _stamps[rest].has_changed():
			outlook.changed.append(_here + rest)
	if added:
		outlook.obstacles.append("%s came into that folder since." % Wording.listed(added))


func _move() -> Error:
	var made := Folders.make_for(_there)
	# A sidecar that is gone is made again by the editor.
	var error := OK if not _is_work(_here) and not Folders.exists(_here) else _merge(_here, _there)
	if error != OK:
		Folders.remove_empty(made)
		return error
	Folders.remove_empty(_folders)
	_folders = made
	var left := _here
	_here = _there
	_there = left
	_stamps.clear()
	for rest in _files_here():
		_stamps[rest] = _FileStamp.new(_here + rest) if Trash.holds(_there) else null
	return OK


# Into a folder that is there again, it goes file by file.
func _merge(from: String, to: String) -> Error:
	if not Folders.exists(from):
		return ERR_FILE_NOT_FOUND
	var is_taken := Folders.exists(to) and not _is_recased()
	if is_taken and DirAccess.dir_exists_absolute(from) and DirAccess.dir_exists_absolute(to):
		for name in Folders.names_in(from):
			_merge(from.path_join(name), to.path_join(name))
		return Disk.remove(from)
	# Only a sidecar, or a rollback, finds its place taken.
	if is_taken:
		var place := Trash.place_for(to)
		if Disk.move(to, place) != OK:
			return ERR_ALREADY_EXISTS
		if _is_work(to):
			var text := "Another file was at %s, and is kept as %s."
			_leftovers.report(text % [to, place.trim_prefix("res://")])
	return Disk.move(from, to)


# Where the file system ignores case, both names are one file.
func _is_recased() -> bool:
	return Spelling.is_recasing(_here, _there)


func _files_here() -> Dictionary[String, bool]:
	var files: Dictionary[String, bool] = {}
	for path in Folders.files_in(_here):
		if _is_work(path):
			files[path.substr(_here.length())] = true
	return files
