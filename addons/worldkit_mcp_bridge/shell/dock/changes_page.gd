@tool
extends "dock_page.gd"
## The lasting record, by client and stretch of work, the newest on top: what each action changed,
## and Revert.

const _Activity := preload("../../editor/state/activity.gd")
const _DetailTree := preload("detail_tree.gd")
const _Dispatcher := preload("../dispatch/dispatcher.gd")
const _Entry := preload("../../editor/record/entry.gd")
const _Job := preload("../dispatch/job.gd")
const _NetChange := preload("../../editor/record/net_change.gd")
const Places := preload("places.gd")
const Protocol := preload("../../generated/protocol.gd")
const _Recorder := preload("../../editor/record/recorder.gd")
const _Task := preload("../../editor/state/task.gd")
const Wording := preload("../../core/wording.gd")

const COLUMNS: Dictionary[String, Vector2i] = {
	"Change": Vector2i(120, 1), "State": Vector2i(96, 0), "Time": Vector2i(104, 0)
}
## A longer pause between two actions of a client starts another stretch.
const PAUSE_SECONDS := 120
const PAGE := 300
const EMPTY := "What assistants change is listed here, to look through and to take back."

var _recorder: _Recorder
var _dispatcher: _Dispatcher
var _activity: _Activity
var _details := _DetailTree.new()
var _note := Label.new()
var _note_color := &"font_color"
var _revert: Button
var _show: Button
## How many actions are listed.
var _count := PAGE
## The ids of the chosen row. A group's end in a zero, and the other files are only that.
var _chosen := []
## By its first id: whether a group is folded, if the person has chosen.
var _folded: Dictionary[int, bool] = {}
var _other_files := PackedStringArray()
## Null unless a revert is under way.
var _job: _Job


func _init(recorder: _Recorder, dispatcher: _Dispatcher, activity: _Activity) -> void:
	super(COLUMNS)
	name = "Changes"
	_recorder = recorder
	_dispatcher = dispatcher
	_activity = activity
	list.name = "Actions"
	list.accessibility_name = "Actions of assistants"
	list.item_selected.connect(_on_chosen)
	list.item_activated.connect(_on_activated)
	list.item_collapsed.connect(_on_folded)
	list.gui_input.connect(_on_list_input)
	_revert = _add_button("Revert", "Take this back, and keep all later work. (Delete)", _on_revert)
	_show = _add_button("Show", "Go to the node or the line. (Enter)", _go)
	_note.name = "Note"
	_note.autowrap_mode = TextServer.AUTOWRAP_WORD_SMART
	_note.custom_minimum_size.x = 100 * EditorInterface.get_editor_scale()
	_note.max_lines_visible = 4
	_note.mouse_filter = MOUSE_FILTER_PASS
	_details.name = "Differences"
	_details.accessibility_name = "Before and after"
	_details.size_flags_vertical = SIZE_EXPAND_FILL
	_details.item_activated.connect(_go)
	side.add_child(_note)
	side.add_child(_details)
	recorder.record.changed.connect(outdate)
	visibility_changed.connect(_look_for_other_files)
	dispatcher.runner.finished.connect(_on_finished)
	_tell("")


func _fill() -> void:
	list.clear()
	var root := list.create_item()
	var groups := _groups()
	for group in groups:
		_add_group(group, group != groups[0])
	if _other_files:
		var others := _add_row(root, ["%d file(s) changed in other ways" % _other_files.size()])
		others.set_metadata(0, [0])
	if groups.reduce(func(sum: int, group: Array) -> int: return sum + group.size(), 0) >= _count:
		_add_row(root, ["Show earlier actions"]).set_metadata(0, [])
	if groups.is_empty():
		_tell(EMPTY)
	else:
		_tell("" if _note.text == EMPTY else _note.text, _note_color)
	var row := root.get_next_in_tree()
	while row != null and (row.get_metadata(0) != _chosen or _chosen.is_empty()):
		row = row.get_next_in_tree()
	if row != null:
		list.set_block_signals(true)
		row.select(0)
		list.set_block_signals(false)
	_enable_buttons()


# Each is one client's actions without a long pause, the newest first.
func _groups() -> Array[Array]:
	var groups: Array[Array] = []
	var open: Dictionary[String, Array] = {}
	var entries := _recorder.record.entries
	var count := 0
	for index in range(entries.size() - 1, -1, -1):
		var entry := entries[index]
		if entry.id == 0:
			continue
		if not open.has(entry.by) or open[entry.by][-1].time - entry.time > PAUSE_SECONDS:
			open[entry.by] = []
			groups.append(open[entry.by])
		open[entry.by].append(entry)
		count += 1
		if count == _count:
			break
	return groups


func _add_group(group: Array, is_folded: bool) -> void:
	var first: _Entry = group[-1]
	var title := "%s: %d action%s" % [first.by, group.size(), "s" if group.size() > 1 else ""]
	var heading := _add_row(list.get_root(), [title, "", _time_of(first)])
	heading.set_custom_font(0, get_theme_font(&"bold", &"EditorFonts"))
	heading.set_metadata(0, group.map(func(entry: _Entry) -> int: return entry.id) + [0])
	for entry: _Entry in group:
		var state := entry.state_word()
		var row := _add_row(heading, [entry.summary, state.replace("_", " "), _time_of(entry)])
		row.set_metadata(0, [entry.id])
		row.set_tooltip_text(
			0, "#%d %s\n%s" % [entry.id, entry.summary, Wording.listed(entry.all_paths())]
		)
		for column in list.columns if state and state != "unsaved" else 0:
			row.set_custom_color(column, _color(&"font_disabled_color"))
		if state == "unsaved":
			row.set_custom_color(1, _color(&"warning_color"))
	list.set_block_signals(true)
	heading.collapsed = _folded.get(first.id, is_folded)
	list.set_block_signals(false)


static func _time_of(entry: _Entry) -> String:
	var time := entry.local_time()
	var is_today := time.begins_with(Time.get_date_string_from_system())
	return time.right(8) if is_today else time.substr(5, 11)


# Oldest first.
func _chosen_actions() -> Array:
	var actions := _chosen.map(_recorder.record.action).filter(is_instance_valid)
	actions.reverse()
	return actions


func _standing_ids() -> Array:
	var ids := []
	for entry: _Entry in _chosen_actions():
		# A snippet in a group does not keep the rest from being reverted.
		var is_known := entry.gap.is_empty() or _chosen.size() == 1
		var would_stand := entry.reverter() == null or entry.reverter().id in _chosen
		if entry.is_in_effect() and would_stand and is_known:
			ids.append(entry.id)
	return ids


func _enable_buttons() -> void:
	var count := _standing_ids().size()
	_revert.disabled = _job != null or count == 0
	_revert.text = "Revert %d actions" % count if count > 1 else "Revert"
	_show.disabled = _details.place().is_empty()


func _tell(text: String, color := &"font_color") -> void:
	_note.text = text
	_note.tooltip_text = text
	_note.visible = not text.is_empty()
	_note_color = color
	_note.add_theme_color_override(&"font_color", _color(color))


func _on_chosen() -> void:
	_chosen = list.get_selected().get_metadata(0)
	var net := _NetChange.new(_recorder.record)
	var gaps := PackedStringArray()
	for entry: _Entry in _chosen_actions():
		net.add(entry, _chosen.size() == 1)
		if entry.gap:
			gaps.append("#%d cannot be reverted. %s" % [entry.id, entry.gap])
	var rows := net.rows()
	for path in _other_files if _chosen == [0] else PackedStringArray():
		rows[path] = []
	_details.show_rows(rows)
	_tell(Wording.listed(gaps, 2), &"warning_color")
	_enable_buttons()


func _on_activated() -> void:
	if _chosen:
		_go()
	else:
		_count += PAGE
		outdate()


func _on_folded(heading: TreeItem) -> void:
	_folded[heading.get_metadata(0)[-2]] = heading.collapsed


func _on_list_input(event: InputEvent) -> void:
	if event.is_action_pressed(&"ui_text_delete", false, true):
		list.accept_event()
		if not _revert.disabled:
			_on_revert()


func _go() -> void:
	var place := _details.place()
	if place and place[1] and _chosen_actions():
		var last: _Entry = _chosen_actions()[-1]
		place = [place[0], _recorder.record.follow_node(str(place[0]), str(place[1]), last), 0]
	if place:
		_tell(str(Places.go_to.callv(place)), &"warning_color")


func _on_revert() -> void:
	_tell("Reverting…")
	_job = _dispatcher.accept_from_person("godot_revert", {"ids": _standing_ids()})
	_enable_buttons()
	if _job.is_finished:
		_on_finished(_job)


func _on_finished(job: _Job) -> void:
	if job == _job:
		_job = null
		var color := &"error_color" if job.failed else &"success_color"
		var warnings := job.warnings.duplicate()
		warnings.erase(Protocol.UNSAVED_WARNING)
		_tell(" ".join([job.message] + warnings), color)
		_enable_buttons()


func _look_for_other_files() -> void:
	if is_visible_in_tree():
		var groups := _groups()
		var time: float = groups[-1][-1].time if groups else INF
		_other_files = await _recorder.other_files.since(time, _Task.new(_activity))
		outdate()
