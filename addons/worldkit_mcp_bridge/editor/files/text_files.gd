@tool
extends RefCounted
## Text files, kept in step with what the editor holds of them: loaded scripts and open buffers.

const ClassOwners := preload("class_owners.gd")
const Codes := preload("../../generated/codes.gd")
const Disk := preload("../../core/disk.gd")
const ExportPresets := preload("../internals/export_presets.gd")
const FileEdits := preload("file_edits.gd")
const HeldVersions := preload("held_versions.gd")
const _Journal := preload("../../core/journal.gd")
const _Leftovers := preload("../../core/leftovers.gd")
const LoadedTexts := preload("loaded_texts.gd")
const _Reply := preload("../../core/reply.gd")
const SceneText := preload("../../core/text/scene_text.gd")
const Spelling := preload("../../core/spelling.gd")
const TextBuffers := preload("../internals/text_buffers.gd")

const BOM: PackedByteArray = [0xEF, 0xBB, 0xBF]

static var reloads := _Reloads.new()


## Tells of each script that [method refresh] loads anew.
class _Reloads:
	signal starting(path: String)
	signal ended


## With the person's unsaved edits, LF line ends and no BOM. Empty for a missing file.
static func read(path: String) -> String:
	var buffer: CodeEdit = TextBuffers.all().get(path)
	return buffer.text if TextBuffers.is_dirty(buffer) else read_saved(path)


## As [method read], without unsaved edits.
static func read_saved(path: String) -> String:
	return normalized(_bytes(path).get_string_from_utf8())


static func normalized(text: String) -> String:
	return text.trim_prefix("\ufeff").replace("\r\n", "\n")


static func bom_of(bytes: PackedByteArray) -> PackedByteArray:
	return BOM if bytes.slice(0, BOM.size()) == BOM else PackedByteArray()


## Whether the file can be read and written back without loss.
static func is_utf8(path: String) -> bool:
	var bytes := _bytes(path)
	return bom_of(bytes) + bytes.get_string_from_utf8().to_utf8_buffer() == bytes


static func has_unsaved_edits(path: String) -> bool:
	# A tab keeps its spelling if another program changes the case of a file that has no uid.
	var unsaved := unsaved_texts().keys()
	return unsaved.has(path) or unsaved.map(Spelling.on_disk).has(path)


## Built-in scripts too, as "res://a.tscn::id".
static func unsaved_paths() -> PackedStringArray:
	return PackedStringArray(unsaved_texts().keys())


## Path → text, for every buffer with unsaved edits.
static func unsaved_texts() -> Dictionary[String, String]:
	var texts: Dictionary[String, String] = {}
	var buffers := TextBuffers.all()
	for path in buffers:
		if TextBuffers.is_dirty(buffers[path]):
			texts[path] = buffers[path].text
	return texts


## The files that changed on disk beneath unsaved edits. A scene save would overwrite them.
static func conflicts() -> PackedStringArray:
	var paths := PackedStringArray()
	var buffers := TextBuffers.all()
	for path in buffers:
		if TextBuffers.is_dirty(buffers[path]) and FileAccess.file_exists(path):
			var saved := read_saved(path)
			if saved != buffers[path].text and TextBuffers.started_from_other(buffers[path], saved):
				paths.append(path)
	return paths


static func has_conflict(path: String) -> bool:
	return conflicts().has(path)


static func check_no_unsaved_edits(path: String, reply: _Reply) -> bool:
	if has_unsaved_edits(path):
		var text := "%s has unsaved edits in the editor. Ask the user to save or discard them."
		reply.fail(Codes.UNSAVED_CHANGES, text % path)
	return check_no_unseen_edits([path], reply)


## Refuses files of which it cannot be told whether they have unsaved edits.
static func check_no_unseen_edits(paths: PackedStringArray, reply: _Reply) -> bool:
	for path in TextBuffers.unseen_among(paths):
		var text := "%s may have unsaved edits in a tab that cannot be read. Ask the user to"
		text += " clear the filter above the open files, or to save them. Or see worldkit_status."
		reply.fail(Codes.UNSUPPORTED, text % path)
	return not reply.failed


## The text with the line ends and the BOM that the file has.
static func bytes_for(path: String, text: String) -> PackedByteArray:
	return in_style_of(_bytes(path), normalized(text))


## With the line ends and the BOM of [param old].
static func in_style_of(old: PackedByteArray, text: String) -> PackedByteArray:
	var is_crlf := SceneText.is_crlf(old.get_string_from_utf8())
	return bom_of(old) + (text.replace("\n", "\r\n") if is_crlf else text).to_utf8_buffer()


## Keeps the file's line ends and BOM. The same text again writes and journals nothing.
static func write(journal: _Journal, path: String, text: String, reply: _Reply) -> bool:
	if not check_no_unsaved_edits(path, reply):
		return false
	var bytes := bytes_for(path, text)
	if bytes == _bytes(path) and FileAccess.file_exists(path):
		refresh(path)
		return true
	return FileEdits.write(journal, path, bytes, reply, _on_written.bind(path, journal.leftovers))


## Writes the person's unsaved edits as they typed them, with the file's line ends and BOM.
static func save_buffer(path: String) -> Error:
	var buffer: CodeEdit = TextBuffers.all()[path]
	var error := Disk.write(path, in_style_of(_bytes(path), buffer.text))
	if error == OK:
		buffer.tag_saved_version()
		refresh(path)
		HeldVersions.note(path)
	return error


## Makes the editor take in the file as it is now, unless it has unsaved edits of it.
## With [param is_listed], its list of files and classes is up to date already.
static func refresh(path: String, leftovers := _Leftovers.new(), is_listed := false) -> void:
	var buffer: CodeEdit = TextBuffers.all().get(path)
	var is_script := path.get_extension() == "gd"
	if path == ExportPresets.PATH:
		ExportPresets.read_again()
	if is_script:
		reloads.starting.emit(path)
	# First, so that a script's own class_name is known when it is compiled.
	if not is_listed and not Spelling.is_outdated(path):
		var owners := ClassOwners.new()
		EditorInterface.get_resource_filesystem().update_file(path)
		owners.restore()
	if TextBuffers.is_dirty(buffer):
		leftovers.report("%s changed on disk beneath unsaved edits in the editor." % path)
	elif FileAccess.file_exists(path):
		var text := read_saved(path)
		# Or the earlier text would pass for the loaded one, if it came back within the second.
		HeldVersions.forget(path, HeldVersions._Place.CODE)
		LoadedTexts.update(path, text)
		if buffer != null:
			TextBuffers.show_saved(buffer, path, text)
	elif buffer != null:
		# Closes the tab, which would otherwise write the file again.
		EditorInterface.get_file_system_dock().file_removed.emit(path)
	if is_script:
		reloads.ended.emit()


## Takes newer text from disk into clean buffers and loaded scripts.
static func refresh_clean_buffers() -> void:
	for path in stale_texts():
		refresh(path)


## The files of the clean buffers, loaded scripts and loaded shaders that have an older text.
static func stale_texts() -> PackedStringArray:
	var stale := PackedStringArray()
	var buffers := TextBuffers.all()
	for path in buffers:
		if not TextBuffers.is_dirty(buffers[path]) and FileAccess.file_exists(path):
			if buffers[path].text != read_saved(path):
				stale.append(path)
	for path in LoadedTexts.paths():
		if not buffers.has(path) and is_loaded_stale(path):
			stale.append(path)
	return stale


## Loads each script as a scene save will: from a newer file, or from the person's unsaved edits.
## Only then is it known which values and connections have lost their place.
static func load_as_for_saving() -> void:
	refresh_clean_buffers()
	var texts := unsaved_texts()
	for path in texts:
		if path.get_extension() == "gd" and ResourceLoader.has_cached(path):
			reloads.starting.emit(path)
			LoadedTexts.update(path, texts[path])
			reloads.ended.emit()


## The loaded scripts whose files have another text.
static func stale_scripts() -> PackedStringArray:
	var stale := PackedStringArray()
	for path in LoadedTexts.paths():
		if path.get_extension() == "gd" and is_loaded_stale(path):
			stale.append(path)
	return stale


## Whether the file is a loaded script or shader, and has another text.
static func is_loaded_stale(path: String) -> bool:
	if not LoadedTexts.has(path) or not FileAccess.file_exists(path):
		return false
	if not HeldVersions.may_have_changed(path, HeldVersions._Place.CODE):
		return false
	# Noted first, so that a write in between counts as a change.
	HeldVersions.note(path, HeldVersions._Place.CODE)
	var is_stale := LoadedTexts.differs(path, read_saved(path))
	if is_stale:
		HeldVersions.forget(path, HeldVersions._Place.CODE)
	return is_stale


static func _on_written(path: String, leftovers: _Leftovers) -> void:
	refresh(path, leftovers)
	HeldVersions.note(path)


static func _bytes(path: String) -> PackedByteArray:
	return FileAccess.get_file_as_bytes(path) if FileAccess.file_exists(path) else PackedByteArray()
