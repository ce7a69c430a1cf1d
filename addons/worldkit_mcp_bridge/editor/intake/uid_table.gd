@tool
extends RefCounted
## Which files hold which uid. Godot keeps one path for each, that of the file it met last, so it
## cannot tell a copy from its original, and forgets the original when the copy goes.

const EditorListing := preload("../files/editor_listing.gd")
const HeldVersions := preload("../files/held_versions.gd")
const ProjectPaths := preload("../../core/project_paths.gd")
const Spelling := preload("../../core/spelling.gd")

## Grows whenever a file gets or loses a uid.
var serial := 0

var _by_file: Dictionary[String, int] = {}
## The one that had the uid first comes first.
var _holders: Dictionary[int, Array] = {}
## Sets of uids: those that several files hold, and those that Godot may now have wrong.
var _shared := {}
var _touched := {}


## Files that came with a uid which another file had. Each maps a file to that other one.
class _Arrivals:
	var copies: Dictionary[String, String] = {}
	var moves: Dictionary[String, String] = {}


## For the files of a scan, which are spelt as on disk. Safe on any thread.
static func read_all(files: PackedStringArray) -> Dictionary[String, int]:
	var uids: Dictionary[String, int] = {}
	for file in files:
		var is_there := FileAccess.file_exists(file)
		uids[file] = ResourceLoader.get_resource_uid(file) if is_there else ResourceUID.INVALID_ID
	return uids


func start_with(uids: Dictionary[String, int]) -> void:
	for file in uids:
		_put(file, uids[file])
	for uid: int in _shared:
		var known := ResourceUID.get_id_path(uid) if ResourceUID.has_id(uid) else ""
		if _holders[uid].has(known):
			_holders[uid].erase(known)
			_holders[uid].push_front(known)
	_touched.clear()


## Notes a file's uid if the editor agrees with it. False if there is something to take in.
func accept(file: String) -> bool:
	var uid := _read(file) if _is_real(file) else ResourceUID.INVALID_ID
	var earlier: int = _by_file.get(file, ResourceUID.INVALID_ID)
	if uid == earlier:
		return true
	if _shared.has(earlier):
		return false
	if uid == ResourceUID.INVALID_ID:
		# A move is noticed by its other end, which needs this one still on record.
		if _is_known(earlier, file):
			return false
	elif not _is_known(uid, file) or _true_holders(uid):
		return false
	_put(file, uid)
	return true


func update(files: PackedStringArray) -> _Arrivals:
	var arrivals := _Arrivals.new()
	var uids: Dictionary[String, int] = {}
	for file: String in Array(files).filter(_is_real):
		uids[file] = _read(file)
	var claims: Dictionary[int, Array] = {}
	for file in uids:
		if uids[file] not in [ResourceUID.INVALID_ID, _by_file.get(file)]:
			var claimants: Array = claims.get_or_add(uids[file], [])
			claimants.append(file)
	for uid in claims:
		var original := _original_of(uid, claims[uid])
		if Spelling.has_file(original):
			_put(original, uid)
			for file: String in claims[uid]:
				if not DirAccess.open("res://").is_equivalent(file, original):
					arrivals.copies[file] = original
		elif original and claims[uid].size() == 1:
			arrivals.moves[str(claims[uid][0])] = original
	for file in uids:
		_put(file, uids[file])
	return arrivals


## Gives each uid that has changed hands, in Godot's table, to the file that had it first.
func correct_engine() -> void:
	for uid: int in _touched.merged(_shared):
		var holders := _true_holders(uid)
		if holders.is_empty():
			if ResourceUID.has_id(uid) and not _holds(ResourceUID.get_id_path(uid), uid):
				ResourceUID.remove_id(uid)
		elif not ResourceUID.has_id(uid):
			ResourceUID.add_id(uid, str(holders[0]))
		elif not _is_known(uid, str(holders[0])):
			ResourceUID.set_id(uid, str(holders[0]))
	_touched.clear()


## For each uid that several files hold: those files, the one that Godot loads first.
func duplicates() -> Dictionary[int, Array]:
	var found: Dictionary[int, Array] = {}
	for uid: int in _shared:
		var holders := _true_holders(uid)
		if holders.size() > 1:
			found[uid] = holders
	return found


static func _read(file: String) -> int:
	var is_there := Spelling.has_file(file)
	return ResourceLoader.get_resource_uid(file) if is_there else ResourceUID.INVALID_ID


# A path through a link has the uid of the real file, and is no copy of it.
static func _is_real(file: String) -> bool:
	return "res://" + ProjectPaths.real_inside(file) == file + "/"


static func _holds(file: String, uid: int) -> bool:
	return _read(file) == uid


static func _is_held(file: String) -> bool:
	return not HeldVersions.may_have_changed(file)


static func _is_known(uid: int, file: String) -> bool:
	return ResourceUID.has_id(uid) and ResourceUID.get_id_path(uid) == file


# The file that had the uid before [param claimants] came; it may be gone. Empty if nothing tells.
func _original_of(uid: int, claimants: Array) -> String:
	var known := ResourceUID.get_id_path(uid) if ResourceUID.has_id(uid) else ""
	var sure := _true_holders(uid)
	if sure.is_empty():
		sure = claimants.filter(_is_held)
	# Godot's word counts only until it has met the others.
	var others := claimants.filter(func(file: String) -> bool: return file != known)
	var is_trusted := known and _is_real(known) and not others.any(EditorListing.has)
	if sure.is_empty() and is_trusted and _holds(known, uid):
		sure = [known]
	var earlier: Array = _holders.get(uid, [])
	for file: String in earlier + [known]:
		if sure.all(claimants.has) and file and not Spelling.has_file(file):
			return file
	return "" if sure.is_empty() else sure[0]


# Of those on record, the ones that still hold it.
func _true_holders(uid: int) -> Array:
	return _holders[uid].filter(_holds.bind(uid)) if _holders.has(uid) else []


func _put(file: String, uid: int) -> void:
	var earlier: int = _by_file.get(file, ResourceUID.INVALID_ID)
	if earlier == uid:
		return
	serial += 1
	if _by_file.erase(file):
		_holders[earlier].erase(file)
		_touched[earlier] = true
		if _holders[earlier].size() < 2:
			_shared.erase(earlier)
		if _holders[earlier].is_empty():
			_holders.erase(earlier)
	if uid != ResourceUID.INVALID_ID:
		_by_file[file] = uid
		var holders: Array = _holders.get_or_add(uid, [])
		holders.append(file)
		_touched[uid] = true
		if holders.size() > 1:
			_shared[uid] = true
