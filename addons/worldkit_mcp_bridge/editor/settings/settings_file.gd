@tool
extends RefCounted
## Keeps the settings in memory and project.godot in step. What changed in the file is taken in
## before each change, and only the lines of the settings that change are written.

const _Change := preload("../../core/change.gd")
const Codes := preload("../../generated/codes.gd")
const Disk := preload("../../core/disk.gd")
const EditorCommands := preload("../internals/editor_commands.gd")
const Equality := preload("../../shared/values/equality.gd")
const FileEdits := preload("../files/file_edits.gd")
const _FileStamp := preload("../../core/file_stamp.gd")
const HeldVersions := preload("../files/held_versions.gd")
const _Journal := preload("../../core/journal.gd")
const _Leftovers := preload("../../core/leftovers.gd")
const _Outlook := preload("../../core/outlook.gd")
const _Reply := preload("../../core/reply.gd")
const SettingsText := preload("../../core/text/settings_text.gd")
const ShaderGlobals := preload("shader_globals.gd")
const TextFiles := preload("../files/text_files.gd")

const PATH := "res://project.godot"
const DUMP := "res://.godot/worldkit_mcp/settings.godot"
const AUTOLOAD := "autoload/"
const INPUT := "input/"


## Null for a setting that the project added.
static func default_of(name: String) -> Variant:
	return ProjectSettings.property_get_revert(name) if ProjectSettings.has_setting(name) else null


## Name → value; null if it does not parse. From text, because ConfigFile.load() trips over a BOM.
static func parse(text: String) -> Variant:
	var file := ConfigFile.new()
	if file.parse(text) != OK:
		return null
	var values := {}
	for section in file.get_sections():
		for key in file.get_section_keys(section) if section else PackedStringArray():
			values[section + "/" + key] = file.get_value(section, key)
	return values


## Name → value, for the settings that the file has otherwise than the editor.
static func changes_on_disk(reply: _Reply) -> Dictionary:
	if not HeldVersions.may_have_changed(PATH):
		return {}
	var saved: Variant = parse(FileAccess.get_file_as_string(PATH))
	if saved == null:
		var text := "%s has a syntax error, so settings are left alone. Fix it first."
		reply.fail(Codes.LOAD_FAILED, text % PATH)
		return {}
	# Only a save tells which settings the editor would write.
	var held: Dictionary = parse(Disk.dump_settings(DUMP))
	var changes := {}
	for name: String in saved:
		if var_to_str(saved[name]) != var_to_str(ProjectSettings.get_setting(name)):
			changes[name] = saved[name]
	for name: String in held:
		if name not in saved and name != "application/config/features":
			changes[name] = default_of(name)
	return changes


## Takes in what changed in the file, which stays as it is; true if anything had.
static func take_in(reply: _Reply) -> bool:
	if not HeldVersions.may_have_changed(PATH):
		return false
	var version := _FileStamp.new(PATH)
	var changes := changes_on_disk(reply)
	if reply.failed:
		return false
	_set_all(changes, {})
	var names := changes.keys() + _order_autoloads_as_in_file()
	# Otherwise the editor asks about the newer file when it gets the focus.
	EditorCommands.reload_settings()
	HeldVersions.note(PATH)
	if version.has_changed():
		HeldVersions.note_unknown(PATH)
	_tell_editor(names, reply)
	return not names.is_empty()


## Sets and saves name → value, where null removes. Call [method take_in] before working them out.
## [param places] may give a new setting its order.
static func write(journal: _Journal, values: Dictionary, reply: _Reply, places := {}) -> bool:
	if values.is_empty() or not FileEdits.check_writable(PATH, reply):
		return not reply.failed
	var previous := {}
	var orders := places.duplicate()
	_note_current(values, previous, orders)
	for name: String in values:
		var change := journal.notes.of_file(_Change._Kind.SETTING, PATH)
		change.name = name
		journal.notes.fill(change, {name: previous[name]}, {name: values[name]})
		if values[name] == null:
			change.details.followers = _followers(name)
	var step := _take.bind(orders)
	journal.record(step.bind(values), step.bind(previous))
	journal.guard(foresee.bind(previous, values))
	_store(values, orders, reply)
	return not reply.failed


## The guard of a step that changed the settings from [param before] to [param after]. Another
## program can change them with no entry in the history.
static func foresee(outlook: _Outlook, before: Dictionary, after: Dictionary) -> void:
	var reply := _Reply.new()
	var changes := changes_on_disk(reply)
	if reply.failed or not FileEdits.check_writable(PATH, reply):
		outlook.obstacles.append(reply.message)
	outlook.edited.append(PATH)
	for name: String in after:
		var now: Variant = changes.get(name, ProjectSettings.get_setting(name))
		var known: Array = [before[name], after[name]]
		if null in known:
			known.append(default_of(name))
		outlook.replace_value("The setting " + name, known.any(Equality.same_saved.bind(now)))


## As [method write], for undo and redo. With no [param caller], a failure is a leftover.
static func restore(
	values: Dictionary, orders: Dictionary, leftovers: _Leftovers, caller: _Reply = null
) -> void:
	var reply := _Reply.new() if caller == null else caller
	if values:
		take_in(reply)
	if values and not reply.failed:
		_store(values, orders, reply)
	if reply.failed and caller == null:
		leftovers.report(reply.message)


# The settings that come after this one in its section of the file.
static func _followers(name: String) -> Array:
	var parsed: Variant = parse(FileAccess.get_file_as_string(PATH))
	var saved: Dictionary = {} if parsed == null else parsed
	var section := name.get_slice("/", 0) + "/"
	var names := saved.keys().filter(func(other: String) -> bool: return other.begins_with(section))
	return names.slice(names.find(name) + 1) if names.has(name) else []


static func _take(values: Dictionary, orders: Dictionary) -> String:
	var reply := _Reply.new()
	restore(values, orders, null, reply)
	return reply.message


static func _store(values: Dictionary, orders: Dictionary, reply: _Reply) -> void:
	var previous := {}
	var previous_orders := {}
	_note_current(values, previous, previous_orders)
	_set_all(values, orders)
	if not _save(values.keys(), reply):
		_set_all(previous, previous_orders)
		return
	HeldVersions.note(PATH)
	_tell_editor(values.keys(), reply)


# Returns those that moved. Any later save would write them in the editor's order.
static func _order_autoloads_as_in_file() -> Array:
	var parsed: Variant = parse(FileAccess.get_file_as_string(PATH))
	var saved: Dictionary = {} if parsed == null else parsed
	var names := saved.keys().filter(func(name: String) -> bool: return name.begins_with(AUTOLOAD))
	var orders := names.map(_order_of)
	orders.sort()
	var moved := []
	for index in names.size():
		var name: String = names[index]
		var order: int = orders[index]
		if _order_of(name) != order and ProjectSettings.has_setting(name):
			ProjectSettings.set_order(name, order)
			moved.append(name)
	return moved


static func _tell_editor(names: Array, reply: _Reply) -> void:
	var sections := {}
	for name: String in names:
		sections[name.get_slice("/", 0) + "/"] = true
		if name.begins_with(ShaderGlobals.PREFIX):
			ShaderGlobals.follow(name)
	if sections.has(AUTOLOAD) and not EditorCommands.refresh_autoloads():
		reply.warn("Scripts in the editor know the autoloads only after it is restarted.")
	if sections.has(INPUT) and not EditorCommands.refresh_input_map():
		reply.warn("The editor's Input Map shows the change only after it is restarted.")


# Puts what these settings are now, and their places, into the last two.
static func _note_current(names: Dictionary, values: Dictionary, orders: Dictionary) -> void:
	for name: String in names:
		values[name] = ProjectSettings.get_setting(name)
		if ProjectSettings.has_setting(name):
			orders[name] = ProjectSettings.get_order(name)


# Autoloads start in the order of their settings, so one that comes back gets its old place.
static func _set_all(values: Dictionary, orders: Dictionary) -> void:
	for name: String in values:
		ProjectSettings.set_setting(name, values[name])
		if orders.has(name) and values[name] != null:
			var order: int = orders[name]
			ProjectSettings.set_order(name, order)


# A text that needs no change is put back too, or the editor would ask about the newer file.
static func _save(names: Array, reply: _Reply) -> bool:
	var bytes := FileAccess.get_file_as_bytes(PATH)
	var old := bytes.get_string_from_utf8()
	var parsed: Variant = parse(old)
	var saved: Dictionary = {} if parsed == null else parsed
	var text := old
	for name: String in names:
		var value: Variant = ProjectSettings.get_setting(name)
		if text and var_to_str(saved.get(name)) != var_to_str(value):
			# As Godot does, leave out a setting that has its default.
			var is_default := [value] == [default_of(name)]
			text = SettingsText.with_setting(text, name, null if is_default else value, _order_of)
	var is_needed := text != old or text.is_empty()
	if Disk.is_read_only(PATH):
		return not is_needed or FileEdits.check_writable(PATH, reply)
	if is_needed:
		bytes = TextFiles.bom_of(bytes) + text.to_utf8_buffer() if text else PackedByteArray()
	var error := Disk.save_settings(PATH, bytes)
	if error != OK and is_needed:
		reply.fail(Codes.WRITE_FAILED, Disk.explain(PATH, error))
	elif text.is_empty():
		reply.warn("%s was written anew, without its comments, as its layout is unusual." % PATH)
	return error == OK or not is_needed


static func _order_of(name: String) -> int:
	return ProjectSettings.get_order(name) if ProjectSettings.has_setting(name) else 0
