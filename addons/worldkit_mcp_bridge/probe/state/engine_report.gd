extends RefCounted
## What the game keeps outside its nodes: in the engine's singletons, and in static variables.

const _Bus := preload("../../generated/types/bus_state.gd")
const _Encoder := preload("../../shared/values/encoder.gd")
const _EngineState := preload("../../generated/types/engine_state.gd")
const GameNodes := preload("../runtime/game_nodes.gd")
const NodeLookup := preload("../../core/node_lookup.gd")
const ProjectScripts := preload("../runtime/project_scripts.gd")
const PropertyList := preload("../../shared/values/property_list.gd")
const _Reply := preload("../../core/reply.gd")
const ScriptVariables := preload("../../shared/nodes/script_variables.gd")


static func read(reply: _Reply) -> _EngineState:
	var modes := ClassDB.class_get_enum_constants("Input", "MouseMode")
	return _EngineState.new(
		GameNodes.window().get_tree().paused,
		Engine.time_scale,
		TranslationServer.get_locale(),
		_focus(),
		modes[Input.mouse_mode].trim_prefix("MOUSE_MODE_").to_lower(),
		PackedStringArray(InputMap.get_actions().filter(Input.is_action_pressed)),
		_buses(),
		_statics(reply)
	)


# A dialog is a viewport, with a focus of its own.
static func _focus() -> String:
	var viewports: Array[Viewport] = [GameNodes.window()]
	for window in GameNodes.window().get_embedded_subwindows():
		if window.has_focus():
			viewports.push_front(window)
	for viewport in viewports:
		if viewport.gui_get_focus_owner() != null:
			return NodeLookup.path_of(GameNodes.root(), viewport.gui_get_focus_owner())
	return ""


static func _buses() -> Array[_Bus]:
	var buses: Array[_Bus] = []
	for bus in AudioServer.bus_count:
		var effects := PackedStringArray()
		for index in AudioServer.get_bus_effect_count(bus):
			var state := "" if AudioServer.is_bus_effect_enabled(bus, index) else " (off)"
			effects.append(AudioServer.get_bus_effect(bus, index).get_class() + state)
		buses.append(
			_Bus.new(
				AudioServer.get_bus_name(bus),
				_Encoder.new(null).encode(AudioServer.get_bus_volume_db(bus)),
				AudioServer.is_bus_mute(bus),
				AudioServer.is_bus_solo(bus),
				AudioServer.get_bus_send(bus),
				effects
			)
		)
	return buses


static func _statics(reply: _Reply) -> Dictionary:
	var values := {}
	var scripts := ProjectScripts.loaded(ProjectScripts.paths())
	for script in scripts:
		var inherited := PropertyList.statics(script.get_base_script())
		for name: String in PropertyList.statics(script):
			if not inherited.has(name):
				var form := "%s:%s" if scripts[script].ends_with(".gd") else "%s.%s"
				values[form % [scripts[script], name]] = script.get(name)
	return ScriptVariables.encoded(GameNodes.root(), values, reply)
