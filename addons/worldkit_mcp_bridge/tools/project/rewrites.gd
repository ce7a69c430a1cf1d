@tool
extends RefCounted
## What a move has to change in the files that name what moves, and what it must leave.

const Codes := preload("../../generated/codes.gd")
const _DiskScan := preload("../../editor/files/disk_scan.gd")
const FileEdits := preload("../../editor/files/file_edits.gd")
const _Journal := preload("../../core/journal.gd")
const _Move := preload("move.gd")
const PathLiterals := preload("../../editor/files/path_literals.gd")
const PathsInMemory := preload("../../editor/files/paths_in_memory.gd")
const ProjectPaths := preload("../../core/project_paths.gd")
const _Reader := preload("../../core/uses/reader.gd")
const _Reply := preload("../../core/reply.gd")
const ResourceFiles := preload("../../editor/files/resource_files.gd")
const ResourceFormat := preload("../../core/resource_format.gd")
const ResourceLosses := preload("../../editor/losses/resource_losses.gd")
const SettingsFile := preload("../../editor/settings/settings_file.gd")
const TextFiles := preload("../../editor/files/text_files.gd")
const _Use := preload("../../core/uses/file_use.gd")

const CANNOT_SPELL := "The new path cannot be written here safely."

## The uses that may still mean the old path, each with its reason and by its file's new path.
var left: Array[_Use] = []

var _move: _Move
var _spellings: Dictionary[String, String]
var _reply: _Reply
## By old path: the new bytes of a text file, and a binary resource, which only Godot can rewrite.
var _texts: Dictionary[String, PackedByteArray] = {}
var _binaries: Dictionary[String, Resource] = {}


## [param spellings] has the real path for each other way in which files spell one that moves.
func _init(move: _Move, spellings: Dictionary[String, String], reply: _Reply) -> void:
	_move = move
	_spellings = spellings
	_reply = reply


func new_path_of(path: String) -> String:
	return _move.new_path_of(str(_spellings.get(path, path)))


## Returns the files that will change. [param uses] are those of what moves.
func plan(uses: Array[_Use]) -> PackedStringArray:
	# The files that move may name others by relative paths.
	var files := {}
	for path in _move.files:
		files[path] = true
		if FileAccess.file_exists(path + ".import"):
			files[path + ".import"] = true
	for use in uses:
		if not use.is_certain:
			_judge_doubtful(use)
		elif use.kind == _Use._Kind.LINK:
			if not ProjectPaths.is_within(use.file, _move.from):
				_leave([use], "This link leads to the old place. Make it anew.")
		elif use.is_path() and (files.has(use.file) or _DiskScan.is_in_sight(use.file)):
			files[use.file] = true
		elif use.target.begins_with("res://"):
			_leave([use], "The file is hidden or in an ignored folder, and may be a backup.")
	for path: String in files.keys().filter(_needs_own_rewrite.bind(files)):
		if ResourceFormat.is_binary(path):
			_plan_binary(PathLiterals.read(path))
		else:
			_plan_text(PathLiterals.read(path))
	return _texts.keys() + _binaries.keys()


func write_texts(journal: _Journal) -> bool:
	for path in _texts:
		if not FileEdits.write(journal, _move.new_path_of(path), _texts[path], _reply):
			return false
	return true


## Once the editor has followed the move.
func write_binaries(journal: _Journal) -> void:
	for path in _binaries:
		var new_path := _move.new_path_of(path)
		PathsInMemory.new(_move.new_path_of).visit_file(_binaries[path])
		if ResourceFiles.save(journal, _binaries[path], new_path, _reply):
			_leave(PathLiterals.read(new_path).uses.filter(_is_outdated), CANNOT_SPELL)


# Settings are changed in memory, and a linked file changes with the real one.
func _needs_own_rewrite(path: String, files: Dictionary) -> bool:
	if path == SettingsFile.PATH or not PathLiterals.is_searched(path):
		return false
	var is_link := ProjectPaths.is_link(path, DirAccess.open("res://"))
	return not (is_link and files.has("res://" + ProjectPaths.real_inside(path).trim_suffix("/")))


func _judge_doubtful(use: _Use) -> void:
	if use.matched.is_empty():
		if use.target.begins_with("res://"):
			_leave([use], "It speaks of the old path.")
		return
	var still_fits := _move.new_path_of(use.matched).matchn(_move.new_path_of(use.target))
	if use.target.begins_with("*"):
		# It is the end of a path, and holds if all of it lies inside a folder that moves.
		still_fits = use.matched.trim_prefix(_move.from).matchn(use.target)
	if not still_fits:
		_leave([use], "It may be part of a path to %s." % use.matched)


func _plan_text(reader: _Reader) -> void:
	var path := reader.file
	var mended: Array[_Use] = []
	var unmended: Array[_Use] = []
	var changed := PathLiterals.rewritten(reader, new_path_of, mended, unmended)
	_leave(unmended, CANNOT_SPELL)
	if mended.is_empty():
		return
	var check := _reply if PathLiterals.is_vital(path) else _Reply.new()
	if not TextFiles.is_utf8(path):
		var cause := "%s has to be fixed, but is not UTF-8 text. Convert it first."
		check.fail(Codes.WRITE_FAILED, cause % path)
	if FileEdits.check_writable(path, check) and TextFiles.check_no_unsaved_edits(path, check):
		var bytes := FileAccess.get_file_as_bytes(path)
		var bom := bytes.slice(0, bytes.size() - reader.text.to_utf8_buffer().size())
		_texts[path] = bom + changed.to_utf8_buffer()
	else:
		_leave(mended, check.message)


func _plan_binary(reader: _Reader) -> void:
	var outdated: Array[_Use] = reader.uses.filter(_is_outdated)
	var holds_it := outdated.any(func(use: _Use) -> bool: return use.kind == _Use._Kind.RESOURCE)
	# A path inside a longer text is not followed in memory, so saving would not fix it.
	var is_whole := func(use: _Use) -> bool: return use.spelling == _Use._Spelling.QUOTED
	var check := _reply if holds_it else _Reply.new()
	if (holds_it or outdated.any(is_whole)) and FileEdits.check_writable(reader.file, check):
		var resource := ResourceFiles.load_current(reader.file, check)
		if resource != null and ResourceLosses.check_file(reader.file, check):
			_binaries[reader.file] = resource
			return
	_leave(outdated, check.message if check.failed else CANNOT_SPELL)


func _is_outdated(use: _Use) -> bool:
	return use.is_path() and new_path_of(use.target) != use.target


func _leave(uses: Array, reason: String) -> void:
	for use: _Use in uses:
		use.reason = reason
		use.file = _move.new_path_of(use.file)
		left.append(use)
