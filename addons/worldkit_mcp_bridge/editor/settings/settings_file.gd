@tool
extends RefCounted
## Keeps the settings in memory and project.godot in step. Godot saves all settings at once, so
## what changed in the file is taken in before each save.

const Codes := preload("../../generated/codes.gd")
const _DiskScan := preload("../files/disk_scan.gd")
const EditorCommands := preload("../internals/editor_commands.gd")
const FileEdits := preload("../files/file_edits.gd")
const HeldVersions := preload("../files/held_versions.gd")
const _Journal := preload("../../core/journal.gd")
const _Leftovers := preload("../../core/leftovers.gd")
const _Reply := preload("../../core/reply.gd")

const PATH := "res://project.godot"
const DUMP := "res://.godot/worldkit_mcp/settings.godot"
const AUTOLOAD := "autoload/"
const INPUT := "input/"


## Null for a setting that the project added.
static func default_of(name: String) -> Variant:
	return ProjectSettings.property_get_revert(name) if ProjectSettings.has_setting(name) else null


## Name → value, for the settings that the file has otherwise than the editor.
static func changes_on_disk(reply: _Reply) -> Dictionary:
	if not HeldVersions.may_have_changed(PATH):
		return {}
	var saved: Variant = _read(PATH)
	if saved == null:
		var text := "%s has a syntax error, so settings are left alone. Mend it first."
		reply.fail(Codes.LOAD_FAILED, text % PATH)
		return {}
	DirAccess.make_dir_recursive_absolute(DUMP.get_base_dir())
	# Only a save tells which settings the editor would write.
	var held: Variant = _read(DUMP) if ProjectSettings.save_custom(DUMP) == OK else {}
	DirAccess.remove_absolute(DUMP)
	var changes := {}
	for name: String in saved:
		if var_to_str(saved[name]) != var_to_str(ProjectSettings.get_setting(name)):
			changes[name] = saved[name]
	for name: String in held:
		if name not in saved and name != "application/config/features":
			changes[name] = default_of(name)
	return changes


## Takes in what changed in the file; true if anything had.
static func take_in(reply: _Reply) -> bool:
	var changes := changes_on_disk(reply)
	if not changes.is_empty():
		# Saved, since the editor would otherwise ask about the newer file.
		_store(changes, {}, reply)
	elif not reply.failed:
		HeldVersions.note(PATH)
	return not changes.is_empty()


## Sets and saves name → value, where null removes. Call [method take_in] before working them out.
static func write(journal: _Journal, values: Dictionary, reply: _Reply) -> bool:
	if values.is_empty() or not FileEdits.check_writable(PATH, reply):
		return not reply.failed
	var previous := {}
	var orders := {}
	for name: String in values:
		previous[name] = ProjectSettings.get_setting(name)
		if ProjectSettings.has_setting(name):
			orders[name] = ProjectSettings.get_order(name)
	var step := restore.bind(orders, journal.leftovers)
	journal.record(step.bind(values), step.bind(previous))
	_store(values, orders, reply)
	return not reply.failed


## As [method write], for undo and redo. With no [param caller], a failure is a leftover.
static func restore(
	values: Dictionary, orders: Dictionary, leftovers: _Leftovers, caller: _Reply = null
) -> void:
	var reply := _Reply.new() if caller == null else caller
	var changes := {} if values.is_empty() else changes_on_disk(reply)
	if values and not reply.failed:
		_store(changes.merged(values, true), orders, reply)
	if reply.failed and caller == null:
		leftovers.report(reply.message)


# Autoloads start in the order of their settings, so one that comes back gets its old place.
static func _store(values: Dictionary, orders: Dictionary, reply: _Reply) -> void:
	var sections := {}
	for name: String in values:
		sections[name.get_slice("/", 0) + "/"] = true
		ProjectSettings.set_setting(name, values[name])
		if orders.has(name) and values[name] != null:
			var order: int = orders[name]
			ProjectSettings.set_order(name, order)
	var error := ProjectSettings.save()
	_DiskScan.note_write()
	HeldVersions.note(PATH)
	if error != OK:
		var text := "%s could not be written (%s). Check the folder's permissions and the disk."
		reply.fail(Codes.WRITE_FAILED, text % [PATH, error_string(error)])
	if sections.has(AUTOLOAD) and not EditorCommands.refresh_autoloads():
		reply.warn("Scripts in the editor know the autoloads only after it is restarted.")
	if sections.has(INPUT) and not EditorCommands.refresh_input_map():
		reply.warn("The editor's Input Map shows the change only after it is restarted.")


# Null if the file does not parse. Through text, because ConfigFile.load() trips over a BOM.
static func _read(path: String) -> Variant:
	var file := ConfigFile.new()
	if file.parse(FileAccess.get_file_as_string(path)) != OK:
		return null
	var values := {}
	for section in file.get_sections():
		for key in file.get_section_keys(section) if section else PackedStringArray():
			values[section + "/" + key] = file.get_value(section, key)
	return values
