@tool
extends RefCounted
## The record on disk: a log with one JSON object in each line, and a file for each kept content.
## Lines are only added, so a crash or a full disk costs no more than the last.

const _Change := preload("../../core/change.gd")
const Disk := preload("../../core/disk.gd")
const _Entry := preload("entry.gd")
const Folders := preload("../files/folders.gd")
const JsonText := preload("../../core/json_text.gd")
const Limits := preload("../../generated/limits.gd")
const Protocol := preload("../../generated/protocol.gd")
const TextFiles := preload("../files/text_files.gd")

const FOLDER := "res://" + Protocol.HISTORY_FOLDER
## Larger changes get a file of their own, so that the log stays quick to read.
const INLINE_BYTES := 8192

## How many lines could not be read.
var damaged := 0

var _log: String
var _contents: String
## The last line was cut off.
var _needs_line_end := false
## Of the log, as far as this editor has read or written it.
var _size := 0


func _init(folder := FOLDER) -> void:
	_log = folder.path_join("actions.jsonl")
	_contents = folder.path_join("contents")


func exists() -> bool:
	return FileAccess.file_exists(_log)


func is_cut_off() -> bool:
	return _needs_line_end


func has_grown_elsewhere() -> bool:
	return exists() and FileAccess.get_size(_log) > _size


## The lines after the heading. A log of a later release is set aside.
func read() -> Array[Dictionary]:
	var lines: Array[Dictionary] = []
	var bytes := FileAccess.get_file_as_bytes(_log) if exists() else PackedByteArray()
	_size = bytes.size()
	damaged = 0
	# After a power cut a file may have zeros, at which Godot would end the text.
	var zero := bytes.find(0)
	while zero >= 0:
		bytes[zero] = 10
		zero = bytes.find(0, zero)
	var text := bytes.get_string_from_utf8()
	_needs_line_end = not (text.is_empty() or text.ends_with("\n"))
	var json := JSON.new()
	for line in text.split("\n", false):
		if json.parse(line) != OK or json.data is not Dictionary:
			damaged += 1
		elif (
			"version" in json.data and not is_same(json.data.version, 1.0 * Limits.HISTORY_VERSION)
		):
			var folder := _log.get_base_dir()
			Disk.move(folder, "%s-%d" % [folder, Time.get_unix_time_from_system()])
			return []
		else:
			lines.append(json.data)
	return lines


func append(lines: Array) -> bool:
	var text := ("\n" if _needs_line_end else "") + _text(lines)
	var bytes := text.to_utf8_buffer()
	_size += bytes.size()
	_needs_line_end = Disk.append(_log, bytes) != OK
	return not _needs_line_end


## Writes the log anew, and removes the contents that no entry needs.
func replace(entries: Array[_Entry], last_id: int) -> bool:
	var lines := [{"version": Limits.HISTORY_VERSION, "last_id": last_id}]
	var needed := {}
	for entry in entries:
		lines.append(entry.to_json())
		for checksum in entry.contents:
			needed[checksum] = true
	for name in Folders.names_in(_contents):
		if not needed.has(name):
			Disk.remove(_contents.path_join(name))
	_needs_line_end = false
	var bytes := _text(lines).to_utf8_buffer()
	_size = bytes.size()
	return Disk.write(_log, bytes) == OK


## Moves an entry's notes into the entry and its files.
func store_notes(entry: _Entry) -> void:
	var notes := entry.notes
	entry.notes = null
	var stored := []
	for change in notes.changes:
		stored.append(change.to_array())
	var bytes := var_to_bytes(stored)
	if bytes.size() > Limits.HISTORY_ITEM_BYTES:
		entry.gap = "What it changed takes more than %d bytes." % Limits.HISTORY_ITEM_BYTES
		return
	if bytes.size() > INLINE_BYTES:
		entry.checksum = notes.keep(bytes)
	else:
		entry.changes = Marshalls.raw_to_base64(bytes)
		entry.checksum = entry.changes.md5_text()
	entry.bytes = entry.changes.length() + entry.summary.length() + "".join(entry.paths).length()
	for checksum in notes.contents:
		var content := notes.contents[checksum]
		if entry.bytes + content.size() <= Limits.HISTORY_BYTES / 4.0 or checksum == entry.checksum:
			entry.contents.append(checksum)
			entry.bytes += content.size()
			if not FileAccess.file_exists(_contents.path_join(checksum)):
				Disk.append(_contents.path_join(checksum), content)


## Empty if they are lost or damaged.
func changes_of(entry: _Entry) -> Array[_Change]:
	var changes: Array[_Change] = []
	var bytes := PackedByteArray()
	if entry.changes.is_empty() and has_content(entry.checksum):
		bytes = content_of(entry.checksum)
	elif entry.changes and entry.changes.md5_text() == entry.checksum:
		bytes = Marshalls.base64_to_raw(entry.changes)
	for stored: Array in bytes_to_var(bytes) if bytes else []:
		changes.append(_Change.from_array(stored))
	return changes


func has_content(checksum: String) -> bool:
	var is_checksum := checksum.is_valid_hex_number()
	return is_checksum and FileAccess.get_md5(_contents.path_join(checksum)) == checksum


## Ask [method has_content] first.
func content_of(checksum: String) -> PackedByteArray:
	return FileAccess.get_file_as_bytes(_contents.path_join(checksum))


## With LF line ends and no BOM. Null if the content is not kept, or is no text.
func text_of(checksum: String) -> Variant:
	return as_text(content_of(checksum)) if has_content(checksum) else null


static func as_text(bytes: PackedByteArray) -> Variant:
	if bytes.has(0):
		return null
	var decoded := bytes.get_string_from_utf8()
	var is_utf8 := TextFiles.bom_of(bytes) + decoded.to_utf8_buffer() == bytes
	if not is_utf8:
		return null
	return TextFiles.normalized(decoded)


static func _text(lines: Array) -> String:
	return "\n".join(lines.map(JsonText.stringify)) + "\n"
