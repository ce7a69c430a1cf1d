@tool
extends "rules.gd"
## Applies the rules to one scene or resource file.

const _DependencyRules := preload("dependency_rules.gd")
const _Pace := preload("../../core/pace.gd")
const _SceneRules := preload("scene_rules.gd")
const _StoredNames := preload("stored_names.gd")
const _StoredRules := preload("stored_rules.gd")

var _stored: _StoredRules
var _names: _StoredNames
## The rules as they apply to each of the scene's instances in other scenes.
var _instances: Variant


func check(model: _SceneModel, pace: _Pace) -> void:
	_stored = _StoredRules.new(self)
	_names = _StoredNames.new(self)
	found.append_array(model.faults)
	var dependencies := _DependencyRules.new(self)
	for dependency in model.dependencies:
		dependencies.check_resource(dependency)
		await pace.pause_if_due()
	# A file that was read only in part would seem to lack all that follows.
	if model.faults or _check_circle(model):
		return
	for entry: _SceneModel._Entry in model.resources.values():
		_check_resource(model, entry)
		await pace.pause_if_due()
	var rules := _SceneRules.new(self)
	rules.view = places.view_of(file)
	for subject: Variant in model.entries.values() + model.connections:
		if not await pace.pause_if_due():
			return
		var faults := rules.check(subject)
		if faults:
			found.append_array(_not_supplied(faults, subject))
		if subject is _SceneModel._Entry and subject.values:
			var entry: _SceneModel._Entry = subject
			_check_values(model, entry, members.of_node(rules.view, entry.path))


func _check_resource(model: _SceneModel, entry: _SceneModel._Entry) -> void:
	var type := members.of_resource(entry.path)
	if type == null and not ClassDB.class_exists(entry.type):
		var hint := Wording.did_you_mean(entry.type, ClassDB.get_inheriters_from_class("Resource"))
		report(
			false, _Kind.SCENE, entry.line, "The type %s is no engine class.%s" % [entry.type, hint]
		)
	elif type != null and not model.built_ins.has(entry.path):
		_names.check_resource(entry, type)
		if not model.is_live:
			var id := entry.path.get_slice("::", 1) if entry.path.contains("::") else ""
			_stored.check(entry, type, 'the resource "%s"' % id if id else "the resource")


func _check_values(model: _SceneModel, entry: _SceneModel._Entry, type: _ValueType) -> void:
	if type != null:
		_names.check_node(entry, type)
		if not model.is_live:
			_stored.check(entry, type, named(entry.path))


# True if the scene contains itself.
func _check_circle(model: _SceneModel) -> bool:
	for instance in model.instanced:
		var scenes := [instance]
		for scene: String in scenes:
			var inner := sources.text_model(scene)
			for other: String in {} if inner == null else inner.instanced:
				if not scenes.has(other):
					scenes.append(other)
		if scenes.has(file):
			var line := model.entries[str(model.instances_of(instance)[0])].line
			var text := "This instance of %s contains the scene itself. Remove it." % instance
			report(true, _Kind.SCENE, line, text)
			return true
	return false


# A scene may leave a shape, a child or a script to the scenes that instance it, so only
# the faults that all of its instances have too are kept.
func _not_supplied(faults: Array, subject: Variant) -> Array:
	if _instances == null:
		_instances = places.instances_of(file).map(_rules_for)
	for instance: _SceneRules in _instances:
		var others := instance.check(subject).map(_place)
		faults = faults.filter(func(it: _Diagnostic) -> bool: return _place(it) in others)
	return faults


func _rules_for(instance: _ValueType) -> _SceneRules:
	var rules := _SceneRules.new(self)
	rules.view = instance.view
	rules.root = instance.node
	return rules


# The start of a message tells its subject. The rest depends on the scene that it is seen in.
static func _place(fault: _Diagnostic) -> Array:
	return [fault.path, fault.line, fault.kind, fault.message.get_slice('"', 1)]
