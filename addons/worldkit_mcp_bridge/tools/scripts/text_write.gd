@tool
extends RefCounted
## Writes one text file, has the editor take it in, and finds out what that has broken.

const _Checker := preload("../../editor/check/checker.gd")
const Codes := preload("../../generated/codes.gd")
const Compilers := preload("../../editor/scripts/compilers.gd")
const _Diagnostic := preload("../../generated/types/diagnostic.gd")
const Diagnostics := preload("../../editor/scripts/diagnostics.gd")
const _DiskScan := preload("../../editor/files/disk_scan.gd")
const _Fallout := preload("../../editor/check/fallout.gd")
const FileEdits := preload("../../editor/files/file_edits.gd")
const FileSync := preload("../../editor/files/file_sync.gd")
const Imports := preload("../../editor/files/imports.gd")
const _Intake := preload("../../editor/intake/intake.gd")
const _KeptValues := preload("../../editor/scripts/kept_values.gd")
const _Request := preload("../request.gd")
const ResourceFormat := preload("../../core/resource_format.gd")
const TextFiles := preload("../../editor/files/text_files.gd")
const _WriteReport := preload("../../generated/types/write_report.gd")
const WriteReports := preload("write_reports.gd")

var _intake: _Intake
var _checker: _Checker
var _request: _Request


func _init(intake: _Intake, checker: _Checker, request: _Request) -> void:
	_intake = intake
	_checker = checker
	_request = request


func run(path: String, text: String, kept: _KeptValues) -> _WriteReport:
	var report := _WriteReport.new(path, not FileAccess.file_exists(path), [])
	var fallout := _Fallout.new(_checker, _request)
	var version := FileAccess.get_md5(path)
	await fallout.look_before(path, text)
	# That took frames, in which the person or another program may have been at work.
	if FileAccess.get_md5(path) != version:
		var fault := "%s changed on disk during the call, so nothing was written. Read it again."
		_request.fail(Codes.EDITOR_BUSY, fault % path)
	if _request.failed:
		return null
	var is_code := path.get_extension() in Compilers.EXTENSIONS
	if is_code:
		kept.note_first_version(path)
	if not (await _write_code(path, text) if is_code else await _write_data(path, text)):
		return null
	var fresh := await fallout.look_after([path])
	var own: Array[_Diagnostic] = fallout.findings.filter(_is_in.bind(path))
	if Compilers.can_check(path):
		own = Compilers.diagnose(path, text, _checker.sources.index)
	elif Imports.state(path) == Imports.FAILED:
		own.append(Diagnostics.error(_Diagnostic._Kind.FILE, path, 1, "Godot cannot import it."))
	var deed := "%s has that text already." if _request.journal.is_empty() else "Wrote %s."
	_request.say(deed % path + WriteReports.fill(report, own, fresh, _request))
	return report


func _write_code(path: String, text: String) -> bool:
	if not TextFiles.write(_request.journal, path, text, _request):
		return false
	# The editor lists a new file only in a folder that it knows.
	var files := EditorInterface.get_resource_filesystem()
	if files.is_scanning() or files.get_filesystem_path(path.get_base_dir()) == null:
		if not await FileSync.take_in([path], _request):
			return false
		TextFiles.refresh(path)
		if not _request.journal.is_empty():
			var take_in := FileSync.take_in_soon.bind(PackedStringArray([path]))
			FileEdits.after_redo(_request.journal, take_in)
	return true


func _write_data(path: String, text: String) -> bool:
	var bytes := TextFiles.bytes_for(path, text)
	# Godot cannot read a scene or a resource that starts with a byte order mark.
	if ResourceFormat.is_text(path):
		bytes = bytes.slice(TextFiles.bom_of(bytes).size())
	if FileAccess.file_exists(path) and FileAccess.get_file_as_bytes(path) == bytes:
		return true
	var owner := path.get_basename() if path.get_extension() in _DiskScan.SIDECARS else path
	var follow := _intake.follow_soon.bind(PackedStringArray([owner]))
	if not FileEdits.write(_request.journal, path, bytes, _request, follow):
		return false
	return await FileSync.wait_for_backlog(_request)


static func _is_in(diagnostic: _Diagnostic, path: String) -> bool:
	return diagnostic.path == path
