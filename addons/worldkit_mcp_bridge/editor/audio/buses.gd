@tool
extends RefCounted
## Keeps the editor's AudioServer and the project's bus layout file in step. Godot reads that file
## only as it starts, and from then on saves its own buses over it.

const _Action := preload("../undo/action.gd")
const _AudioPanel := preload("../internals/audio_panel.gd")
const BusList := preload("bus_list.gd")
const BusUsers := preload("bus_users.gd")
const _Client := preload("../state/client.gd")
const FileEdits := preload("../files/file_edits.gd")
const _FileIndex := preload("../files/file_index.gd")
const _FileStamp := preload("../../core/file_stamp.gd")
const FileSync := preload("../files/file_sync.gd")
const _History := preload("../undo/history.gd")
const _Journal := preload("../../core/journal.gd")
const LoadedResources := preload("../files/loaded_resources.gd")
const _Reply := preload("../../core/reply.gd")
const ResourceFiles := preload("../files/resource_files.gd")
const Trash := preload("../files/trash.gd")
const Uids := preload("../../core/uids.gd")
const Wording := preload("../../core/wording.gd")

const SETTING := "audio/buses/default_bus_layout"

var _index: _FileIndex
var _panel := _AudioPanel.new()
## The project's layout file, and a snapshot of the editor's buses, when they were last in step.
var _file: _FileStamp
var _buses: Array[Dictionary]
## Godot misses the file as it starts if it does not know its uid yet, as in a fresh checkout.
var _has_compared := false


func _init(index: _FileIndex, history: _History) -> void:
	_index = index
	_note(project_path())
	_panel.save_due.connect(_on_save_due)
	history.acted.connect(_on_acted)


static func project_path() -> String:
	return Uids.path_of(str(ProjectSettings.get_setting_with_override(SETTING)))


## The file's content as it is now, apart from any loaded copy; null if it is no layout.
static func read(path: String) -> AudioBusLayout:
	if not FileAccess.file_exists(path) or not ResourceLoader.exists(path):
		return null
	return ResourceLoader.load(path, "", ResourceLoader.CACHE_MODE_IGNORE) as AudioBusLayout


static func write(journal: _Journal, layout: AudioBusLayout, path: String, reply: _Reply) -> bool:
	var writer := ResourceFiles.write.bind(layout, path, 0, reply)
	return FileEdits.write_with(journal, path, writer, reply, _on_written.bind(path))


func has_panel() -> bool:
	return _panel.is_available()


func close() -> void:
	_panel.close()


## Call before an edit, so that it starts from what the person and other programs have changed.
func prepare_edit(reply: _Reply) -> void:
	_save_panel(reply)
	if not _has_compared and not _shows_other_layout():
		_has_compared = true
		var layout := read(_file.path)
		if layout != null and BusList.names(BusList.of(layout)) != BusList.names(_editor_buses()):
			_apply(layout, reply)
			_note(_file.path)
	follow_file(reply)


## Gives the editor the project's layout, if its file or the setting that names it has changed.
func follow_file(reply: _Reply) -> void:
	var path := project_path()
	if path == _file.path and _file.renewed() == _file:
		return
	var layout := read(path)
	if _shows_other_layout() and _panel.file_name() != path.get_file():
		var text := (
			"The user has loaded %s in the Audio panel, so the editor keeps those buses until"
			+ " they press Load Default. The game uses %s."
		)
		reply.warn(text % [_panel.file_name(), path])
	elif layout == null and FileAccess.file_exists(path):
		reply.warn("%s does not load as a bus layout, so the game has only Master." % path)
	else:
		_apply(AudioBusLayout.new() if layout == null else layout, reply)
		_panel.show_file(path)
	_note(path)


## Call after a layout was written that may not be the project's.
func note_write(path: String, reply: _Reply) -> void:
	if path == project_path():
		return
	var text := "%s is not the project's bus layout, so the game does not use it%s. Set %s to it."
	if _shows_other_layout() and _panel.file_name() == path.get_file():
		_apply(read(path), reply)
		reply.warn(text % [path, "", SETTING])
	else:
		reply.warn(text % [path, " and the editor keeps its own buses", SETTING])


static func _on_written(path: String) -> void:
	LoadedResources.refresh(path)
	FileSync.take_in_soon([path])


static func _editor_buses() -> Array[Dictionary]:
	return BusList.of(AudioServer.generate_bus_layout())


func _note(path: String) -> void:
	_file = _FileStamp.new(path)
	_buses = BusList.snapshot(_editor_buses())


func _has_panel_changed() -> bool:
	return BusList.snapshot(_editor_buses()) != _buses


func _shows_other_layout() -> bool:
	return _panel.file_name() not in ["", _file.path.get_file()]


func _apply(layout: AudioBusLayout, reply: _Reply) -> void:
	var kept := BusList.names(BusList.of(layout))
	for name: String in BusList.names(_editor_buses()).slice(1):
		var users := PackedStringArray() if name in kept else BusUsers.find(name, _index)
		if users:
			var text := (
				"The bus %s is gone, and these still name it: %s. They play on Master, and saving"
				+ " would drop the name. Give them another bus."
			)
			reply.warn(text % [Wording.quoted(name), Wording.listed(users)])
	var inspected := _place_of(EditorInterface.get_inspector().get_edited_object())
	AudioServer.set_bus_layout(layout)
	AudioServer.bus_layout_changed.emit()
	_panel.cancel_save()
	if not _panel.is_available():
		reply.warn("This editor's Audio panel may save over the layout until it is restarted.")
	# The person's further edits would go to an effect that is no longer on any bus.
	if inspected:
		var bus := AudioServer.get_bus_index(str(inspected.bus))
		var slot: int = inspected.slot
		var is_there := bus != -1 and slot < AudioServer.get_bus_effect_count(bus)
		EditorInterface.inspect_object(AudioServer.get_bus_effect(bus, slot) if is_there else null)


static func _place_of(effect: Object) -> Dictionary:
	for bus in AudioServer.bus_count:
		for slot in AudioServer.get_bus_effect_count(bus):
			if AudioServer.get_bus_effect(bus, slot) == effect:
				return {"bus": AudioServer.get_bus_name(bus), "slot": slot}
	return {}


func _save_panel(reply: _Reply) -> void:
	if not _panel.is_save_due():
		return
	if _shows_other_layout():
		_panel.save_as_godot_would()
	elif _has_panel_changed():
		_save(reply)
	_panel.cancel_save()


# Saves the person's changes. If the file has changed too, it gets both.
func _save(reply: _Reply) -> void:
	var path := _file.path if _file.path.begins_with("res://") else _default_path()
	if _file.has_changed() and FileAccess.file_exists(path):
		var text := "%s changed on disk and in the Audio panel, and now has both. The disk's is %s."
		reply.warn(text % [path, "kept as " + Trash.keep_copy(path).trim_prefix("res://")])
		var saved := read(path)
		if saved != null:
			var both := BusList.merged(_buses, _editor_buses(), BusList.of(saved))
			_apply(BusList.to_layout(both), reply)
	var own := _Reply.new()
	if write(_Journal.new(), AudioServer.generate_bus_layout(), path, own):
		_note(_file.path)
	else:
		reply.warn("The user's changes in the Audio panel are not saved. " + own.message)


static func _default_path() -> String:
	return ProjectSettings.property_get_revert(SETTING)


func _on_save_due() -> void:
	var reply := _Reply.new()
	if _shows_other_layout() or not (_panel.is_redirected() or _file.has_changed()):
		_panel.save_as_godot_would()
		if not _shows_other_layout():
			_note(_file.path)
			LoadedResources.refresh(_file.path)
	elif _has_panel_changed():
		_save(reply)
	for warning in reply.warnings:
		push_warning(warning)


# The person may undo a client's edit with Ctrl+Z, right after undoing a change in the panel.
func _on_acted(action: _Action, how: String, client: _Client) -> void:
	if client != null or action.is_in_scene or how not in [_History.UNDONE, _History.REDONE]:
		return
	var reply := _Reply.new()
	if action.author.is_empty():
		_save_panel(reply)
	else:
		follow_file(reply)
	for warning in reply.warnings:
		push_warning(warning)
