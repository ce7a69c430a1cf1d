@tool
extends RefCounted
## Finds the properties that the person's action changed. The inspector names them; a gizmo does
## not, but it works on the selection, so that is compared with how it was.

const Equality := preload("../../shared/values/equality.gd")
const _Journal := preload("../../core/journal.gd")
const PropertyList := preload("../../shared/values/property_list.gd")

const WATCHED_NODES := 128

## More nodes are selected than are compared.
var is_partial := false

var _plugin: EditorPlugin
## Instance id → property → value.
var _snapshots: Dictionary[int, Dictionary] = {}
## Only its list of touched properties is used.
var _found := _Journal.new()


func _init(plugin: EditorPlugin) -> void:
	_plugin = plugin
	plugin.add_undo_redo_inspector_hook_callback(_on_inspector_edit)
	EditorInterface.get_selection().selection_changed.connect(refresh)
	refresh()


func close() -> void:
	_plugin.remove_undo_redo_inspector_hook_callback(_on_inspector_edit)


## What changed since the last [method refresh], as [member Journal.touched] has it.
func touched() -> Dictionary[int, Array]:
	for id in _snapshots:
		var node := instance_from_id(id) as Node
		for name: StringName in _snapshots[id] if node != null else {}:
			if not Equality.exact(node.get(name), _snapshots[id][name]):
				_found.touch(node, name)
	return _found.touched


func refresh() -> void:
	if not _found.touched.is_empty():
		_found = _Journal.new()
	_snapshots.clear()
	var selected := EditorInterface.get_selection().get_selected_nodes()
	is_partial = selected.size() > WATCHED_NODES
	for node: Node in selected.slice(0, WATCHED_NODES):
		var values := {}
		for name in PropertyList.stored_names(node):
			# Getting a tile map's bytes would encode all of its cells.
			if name != &"tile_map_data":
				values[name] = node.get(name)
		_snapshots[node.get_instance_id()] = values


func _on_inspector_edit(_undo: Object, object: Object, property: String, _value: Variant) -> void:
	var shown := EditorInterface.get_inspector().get_edited_object() as Node
	if object is Node:
		_found.touch(object, property)
	elif object is Resource and shown != null:
		var values: Dictionary = _snapshots.get(shown.get_instance_id(), {})
		var holder: Variant = values.find_key(object)
		_found.touch(shown, "" if holder == null else "%s:%s" % [holder, property])
