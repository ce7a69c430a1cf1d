@tool
extends "call_rules.gd"
## Whether a kept playtest can be read, and whether the game still has what it names.

const _Comparison := preload("../../generated/types/condition.gd")._Comparison
const _Condition := preload("../../generated/types/condition.gd")
const _DependencyRules := preload("dependency_rules.gd")
const Lines := preload("../../core/text/lines.gd")
const _NameRules := preload("name_rules.gd")
const NodeLookup := preload("../../core/node_lookup.gd")
const _PlaytestStep := preload("../../generated/types/playtest_step.gd")
const PlaytestText := preload("../play/playtest_text.gd")
const _Reply := preload("../../core/reply.gd")
const Uids := preload("../../core/uids.gd")

var _text: String
var _root: _ValueType


func check(text: String) -> void:
	_text = text
	var reply := _Reply.new()
	var plan := PlaytestText.parse(text, reply)
	if plan == null:
		var line: int = reply.data.get("line", 1)
		var fault := "This playtest cannot be run: %s" % reply.message
		# Other data may have a version and steps too.
		report(reply.data.has("line") or text.contains('"seed"'), _Kind.PLAYTEST, line, fault)
		return
	var scene := plan.scene_path
	if plan.has_scene_path:
		_DependencyRules.new(self).check(_line_of(scene), scene)
	else:
		scene = str(ProjectSettings.get_setting("application/run/main_scene"))
	_root = places.root_of(Uids.path_of(scene))
	for step in plan.steps:
		_check_step(step)


func _check_step(step: _PlaytestStep) -> void:
	for input in step.step_plan.inputs:
		if input.has_action:
			_NameRules.new(self).check_action(input.action, _line_of(input.action))
		elif input.has_click:
			_check_use(input.click, "", "")
	for change in step.set_:
		_check_use(change.node_path, change.property, "")
	for watch in step.step_plan.watch:
		_check_use(watch.node_path, watch.property, watch.signal_.trim_prefix("*"))
	var conditions := step.expect.duplicate()
	if step.step_plan.until != null:
		conditions.append(step.step_plan.until)
	for one: _Condition in conditions:
		if one.has_node_path and one.comparison not in [_Comparison.EXISTS, _Comparison.ABSENT]:
			_check_use(one.node_path, one.property, one.signal_)


func _check_use(path: String, property: String, signal_name: String) -> void:
	var is_from_tree := path.get_slice("/", 0) == NodeLookup.TREE_ROOT
	var spelt_path := "/root" + path.trim_prefix(NodeLookup.TREE_ROOT) if is_from_tree else path
	if _root == null or (not is_from_tree and _may_be_in_later_scene(path)):
		return
	var nodes := places.follow([_root], spelt_path)
	if not is_from_tree and _root.view.follow(".", path) == _SceneView.MISSING:
		if not _may_be_spawned(_root.view.rest[0]):
			var text := "%s has no node %s.%s" % [
				_root.view.model.path, path, _root.view.hint(".", path)
			]
			report(false, _Kind.PLAYTEST, _line_of(path), text, _root)
		return
	var name := signal_name if signal_name else property.get_slice(":", 0)
	if nodes.size() == 1 and name and not name.contains("/"):
		var fault := lack(nodes[0], name, "signal" if signal_name else "property")
		if fault:
			var line := _line_of(signal_name if signal_name else property)
			report(path != "." or not _changes_scene(), _Kind.PLAYTEST, line, fault, nodes[0])


func _may_be_spawned(name: String) -> bool:
	var plain := name.rstrip("0123456789")
	if name.begins_with("@") or ClassDB.class_exists(plain):
		return true
	var is_added := sources.has_fact(Facts.NAME + "add_child")
	return is_added and (sources.has_fact(Facts.STRING + plain) or _is_loaded_by_code(plain))


func _is_loaded_by_code(root_name: String) -> bool:
	for scene: String in sources.providers(Facts.ROOT + root_name):
		if sources.providers(Facts.USES + scene) != sources.providers(Facts.INSTANCES + scene):
			return true
		if sources.has_fact(Facts.STRING + scene):
			return true
	return false


func _may_be_in_later_scene(path: String) -> bool:
	if not _changes_scene() or _root.view.follow(".", path) != _SceneView.MISSING and path != ".":
		return false
	sources.reads[_Sources.FILE_LIST] = true
	for scene in sources.all_files():
		var is_other := scene.get_extension() == "tscn" and scene != _root.view.model.path
		var view := places.view_of(scene) if is_other else null as _SceneView
		if view != null and path != "." and view.follow(".", path) != _SceneView.MISSING:
			return true
	return false


func _changes_scene() -> bool:
	var ways := ["change_scene_to_file", "change_scene_to_packed", "change_scene_to_node"]
	return ways.any(func(way: String) -> bool: return sources.has_fact(Facts.NAME + way))


func _line_of(string: String) -> int:
	return Lines.number_at(_text, maxi(_text.find(JSON.stringify(string)), 0))
