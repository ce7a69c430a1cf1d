@tool
extends "../scripts/diagnostics.gd"
## What a write breaks: the findings that it adds, in its own file and in those that depend on it.

const Buses := preload("../audio/buses.gd")
const _Checker := preload("checker.gd")
const Facts := preload("../code/facts.gd")
const Findings := preload("findings.gd")
const _Members := preload("../code/members.gd")
const _Places := preload("../code/places.gd")
const SettingsFile := preload("../settings/settings_file.gd")
const _SourceFile := preload("../code/source_file.gd")
const _Sources := preload("../code/sources.gd")
const _Task := preload("../state/task.gd")
const TextFiles := preload("../files/text_files.gd")
const _Users := preload("../code/users.gd")

## For each of the two looks. A write holds up every other call.
const TIME_MSEC := 8000
## The facts whose loss matters to the files that have their name as a string.
const NAMED: Array[String] = [
	Facts.GROUP, Facts.MAKES, Facts.THEME_ITEM, Facts.THEME_TYPE, Facts.EMITS
]

## All in the files that were looked at after the write, new or not.
var findings: Array[_Diagnostic] = []

var _checker: _Checker
var _sources: _Sources
var _task: _Task
var _files := {}
var _earlier := {}
var _is_complete := true


func _init(checker: _Checker, task: _Task) -> void:
	_checker = checker
	_sources = checker.sources
	_task = task


## Call before the file gets this text.
func look_before(path: String, text: String) -> void:
	if not FileAccess.file_exists(path):
		return
	var until_msec := Time.get_ticks_msec() + TIME_MSEC
	_is_complete = await _sources.acquire(_task) and await _checker.update(_task, until_msec)
	if _is_complete and path == SettingsFile.PATH:
		_files = _affected_by_settings(text)
	elif _is_complete and _sources.file_at(path) != null:
		var next := _SourceFile.new(path, {path: text})
		next.read()
		_files = _affected(_sources.file_at(path), next)
	if _is_complete:
		_earlier = Findings.tally(await _look(until_msec))


## Call once [param paths] are written and the editor has taken them in. Gives the new findings.
func look_after(paths: PackedStringArray) -> Array[_Diagnostic]:
	var until_msec := Time.get_ticks_msec() + TIME_MSEC
	if _is_complete:
		_is_complete = await _sources.acquire(_task) and await _checker.update(_task, until_msec)
	for path in paths:
		_files[path] = true
	if _is_complete:
		findings = await _look(until_msec)
	_sources.release(_task)
	if not _is_complete:
		_task.warn("There was no time to see what else this breaks. godot_check tells.")
		return []
	return Findings.new_since(_earlier, findings)


func _look(until_msec: int) -> Array[_Diagnostic]:
	var exists := func(path: String) -> bool: return _sources.file_at(path) != null
	var report := await _checker.run(_files.keys().filter(exists), _task, until_msec)
	_is_complete = report.unchecked == 0
	var found := []
	for some: Array in report.found.values():
		found.append_array(some)
	return Findings.in_order(found)


# Those that name a setting which changes, such as an autoload, an action or a group.
func _affected_by_settings(text: String) -> Dictionary:
	var files := {SettingsFile.PATH: true}
	var versions := [TextFiles.read_saved(SettingsFile.PATH), text].map(SettingsFile.parse)
	var old: Dictionary = {} if versions.has(null) else versions[0]
	var next: Dictionary = {} if versions.has(null) else versions[1]
	for name: String in old:
		if var_to_str(old[name]) != var_to_str(next.get(name)):
			for kind: String in [Facts.NAME, Facts.STRING, Facts.VALUE, Facts.WORD]:
				_add(files, _sources.providers(kind + name.get_file()))
			_add(files, _sources.providers(Facts.STRING + name))
			_add(files, _sources.index.last_playtests())
	return files


# As a set.
func _affected(old: _SourceFile, next: _SourceFile) -> Dictionary:
	var path := old.path
	var users := _Users.new(_sources)
	var members := (
		_SourceFile.differences(old.facts.shapes, next.facts.shapes).map(Facts.name_in_shape)
	)
	var files := users.of_members(path, members)
	var names := members.duplicate()
	for lost: String in _SourceFile.differences(old.facts.keys, next.facts.keys):
		if old.facts.keys.has(lost) and NAMED.any(lost.begins_with):
			names.append_array(lost.substr(lost.find(":") + 1).split("/"))
	for name: String in names:
		for kind: String in [Facts.NAME, Facts.STRING, Facts.VALUE]:
			_add(files, _sources.providers(kind + name))
	var is_script := path.get_extension() == "gd"
	# A scene or a resource shows what it holds to its own users, and a script only its members.
	var holders := Array(_Places.new(_Members.new(_sources)).subclasses(path))
	for holder: String in holders if members or not is_script else holders.duplicate():
		for user: String in _sources.providers(Facts.USES + holder):
			if user.get_extension() != "gd" and not holders.has(user):
				holders.append(user)
	_add(files, holders)
	for holder: String in [] if is_script else holders:
		_add(files, users.direct(holder))
		for fact: String in _sources.file_at(holder).facts.keys:
			if fact.begins_with(Facts.ATTACHES):
				files[fact.trim_prefix(Facts.ATTACHES).get_slice("::", 0)] = true
	if members or not is_script:
		_add(files, _sources.index.last_playtests())
	if path.get_extension().begins_with("gdshader"):
		_add(files, _sources.index.dependants(path))
	if path.get_extension() in ["csv", "po"] or path == Buses.project_path():
		_add(files, _sources.all_files())
	files[path] = true
	return files


static func _add(files: Dictionary, more: Array) -> void:
	for path: String in more:
		files[path] = true
