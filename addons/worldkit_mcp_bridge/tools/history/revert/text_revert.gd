@tool
extends RefCounted
## Works out the content that a file has without one write, and with all that came after it.

const Checksum := preload("../../../core/checksum.gd")
const Codes := preload("../../../generated/codes.gd")
const LineMerge := preload("../../../core/text/line_merge.gd")
const PathLiterals := preload("../../../editor/files/path_literals.gd")
const _RecordFiles := preload("../../../editor/record/record_files.gd")
const ResourceFormat := preload("../../../core/resource_format.gd")
const _RevertJob := preload("revert_job.gd")
const _SceneText := preload("../../../core/text/scene_text.gd")
const SettingsText := preload("../../../core/text/settings_text.gd")
const TextFiles := preload("../../../editor/files/text_files.gd")
const Wording := preload("../../../core/wording.gd")

const SECTIONED: Array[String] = ["tscn", "tres", "godot", "cfg", "import"]

## What Godot adds to a scene or a resource when it saves one.
static var _bookkeeping := RegEx.create_from_string(r' (uid="[^"]*"|unique_id=\d+|load_steps=\d+)')
static var _bus_name := RegEx.create_from_string(r"(?m)^bus/([1-9]\d*)/name = ")


## Whether a file that the step made is still as it left it.
static func is_untouched(job: _RevertJob, bytes: PackedByteArray) -> bool:
	if Checksum.of(bytes) == job.step.change.after.checksum:
		return true
	var texts := [_kept_text(job, job.step.change.after), _RecordFiles.as_text(bytes)]
	if texts.has(null):
		return false
	var has_ids := ResourceFormat.is_text(job.file())
	return _bare(str(texts[0]), has_ids) == _bare(str(texts[1]), has_ids)


## For a file that was there before the step. Null after a conflict or a failure.
static func content(job: _RevertJob, bytes: PackedByteArray) -> Variant:
	var change := job.step.change
	var path := job.file()
	var old: String = change.before.checksum
	if not job.record.files.has_content(old):
		var text := (
			"The record lacks what %s had before action %d: it was too large, or is damaged."
		)
		job.request.fail(Codes.UNSUPPORTED, text % [path, job.step.entry.id])
		return null
	var texts := [_kept_text(job, change.before), _kept_text(job, change.after)]
	var is_as_left: bool = Checksum.of(bytes) in [change.after.checksum, old]
	if is_as_left and texts[0] == job.record.files.text_of(old):
		return job.record.files.content_of(old)
	texts.append(_RecordFiles.as_text(bytes))
	if texts.has(null):
		job.conflict("%s was changed since, and is no text that could be merged." % path)
		return null
	var has_sections := path.get_extension() in SECTIONED
	var merge := LineMerge.new(str(texts[0]), str(texts[1]), str(texts[2]), has_sections)
	var flaw := _flaw(merge.text) if has_sections and merge.clashes.is_empty() else ""
	for line in merge.clashes.slice(0, 3):
		var lines := str(texts[2]).split("\n")
		var shown := Wording.quoted(lines[mini(line, lines.size()) - 1].strip_edges())
		job.conflict("The same lines were changed since, at line %d: %s." % [line, shown])
	if flaw and flaw != _flaw(str(texts[2])):
		job.conflict("Later work in it depends on those lines: %s." % flaw)
	if job.is_stopped():
		return null
	return TextFiles.in_style_of(bytes, merge.text)


# With the paths in it as later moves have made them.
static func _kept_text(job: _RevertJob, side: Dictionary) -> Variant:
	var text: Variant = job.record.files.text_of(str(side.checksum))
	if text == null or job.record.file_moves_after(job.step.entry.number).is_empty():
		return text
	return PathLiterals.rewrite(job.step.change.file, str(text), job.follow_file)


static func _bare(text: String, has_ids: bool) -> String:
	return _bookkeeping.sub(text, "", true) if has_ids else text


# What would make Godot refuse or misread a merged scene or resource; empty if nothing would.
static func _flaw(text: String) -> String:
	var is_scene_text := text.begins_with("[gd_")
	var parsed := _SceneText.new(text if is_scene_text else SettingsText.HEADING + text)
	if parsed.broken_line > 0:
		return "it would not load"
	for section in parsed.sections:
		for value in section.properties:
			if section.property(value.name) != value:
				return "%s would be set twice" % value.name
			for id in value.resource_ids():
				if parsed.declaration_of(id) == null:
					return "%s needs the resource %s" % [value.name, id.text()]
	var buses := _bus_name.search_all(text)
	if buses and buses[-1].get_string(1).to_int() != buses.size():
		return "a later bus comes after the one that would go"
	return ""
