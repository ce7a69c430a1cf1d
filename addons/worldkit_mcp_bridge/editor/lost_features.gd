@tool
extends RefCounted
## What does not work in this editor, because a private part of it is not where internals/ expects.

const _Buses := preload("audio/buses.gd")
const DialogWatch := preload("internals/dialog_watch.gd")
const EditorCommands := preload("internals/editor_commands.gd")
const GameEmbedding := preload("internals/game_embedding.gd")
const _Play := preload("play/play.gd")
const _SceneTabs := preload("internals/scene_tabs.gd")
const TextBuffers := preload("internals/text_buffers.gd")
const WarningSwitch := preload("internals/warning_switch.gd")


## One sentence for each such part, which names it and what it costs.
static func list(tabs: _SceneTabs, buses: _Buses, play: _Play) -> PackedStringArray:
	var is_known: Dictionary[String, bool] = {
		"The scene tabs: every open scene counts as unsaved, so none is reloaded or rewritten.":
		tabs.is_available(),
		"The call that marks a background tab: a scene that follows another may not show (*).":
		_SceneTabs.can_mark_unsaved(),
		"The call that replaces a scene's root: a root's class cannot be changed.":
		_SceneTabs.can_set_root(),
		"The shader editor's tabs: a loaded shader is not written, moved or deleted.":
		TextBuffers.shader_tabs() != null,
		"The menu's Undo and Redo: godot_undo is refused.":
		EditorCommands.can_press("ui_undo") and EditorCommands.can_press("ui_redo"),
		"The list of autoloads: scripts know a new autoload only after a restart.":
		EditorCommands.can_refresh_autoloads(),
		"The Input Map tab: it shows a changed action only after a restart.":
		EditorCommands.can_refresh_input_map(),
		"The reloading of project.godot: Godot may ask about that file after a change on disk.":
		EditorCommands.can_reload_settings(),
		"The progress dialog: a call may start during a save, an import or an export.":
		DialogWatch.progress_dialog() != null,
		"The compiler's warning levels: godot_check gives errors, but no warnings.":
		WarningSwitch.is_available(),
		"The Audio panel: it may save its own buses over a layout that a tool wrote.":
		buses.has_panel(),
		"The Stop button: a stopped game cannot be told from a crashed one.": play.hears_stop,
		"The debugger: a game's output, errors and stacks cannot be read.": play.hears_engine(),
		"The Game view's embedding: a game may be embedded, where runs do not repeat exactly.":
		GameEmbedding.can_turn_off(),
	}
	return is_known.keys().filter(func(cost: String) -> bool: return not is_known[cost])
