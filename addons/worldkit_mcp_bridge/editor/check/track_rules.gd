@tool
extends "call_rules.gd"
## The tracks of the animations that a node plays: whether they lead to a node, and it has what they
## set, call or play.

const _AnimationNames := preload("../code/animation_names.gd")
const _NameRules := preload("name_rules.gd")

const STOP := "[stop]"


## Of the libraries that [param entry] gives the node.
func check(entry: _SceneModel._Entry, view: _SceneView, node: String) -> void:
	var root_path := view.value_of(node, "root_node", "..")
	var base := root_path if root_path == _SceneView.UNKNOWN else view.follow(node, root_path)
	for property: String in {} if base.begins_with(":") else entry.values:
		var is_library := property.begins_with(_AnimationNames.LIBRARY)
		var library := sources.resource(entry.text_of(property) if is_library else "")
		for name: String in {} if library == null else library.parts:
			var animation := sources.resource(library.parts[name])
			for track: _SceneModel._Track in [] if animation == null else animation.tracks:
				var label := 'The track "%s" of the animation "%s" in %s'
				label %= [track.path, name, named(entry.path)]
				var is_here := animation.path.begins_with(file + "::")
				if track.is_enabled:
					_check_track(track, view, base, label, -1 if is_here else entry.line)


# [param line] stands in for the track's own, unless it is negative.
func _check_track(
	track: _SceneModel._Track, view: _SceneView, base: String, label: String, line: int
) -> void:
	var track_line := track.line if line < 0 else line
	var node := view.follow(base, track.path)
	if node == _SceneView.MISSING:
		var text := "%s leads to no node.%s" % [label, view.hint(base, track.path)]
		report(false, _Kind.ANIMATION_TRACK, track_line, text)
	var target := members.of_node(view, node)
	if target == null:
		return
	var property := track.path.get_slice(":", 1) if ":" in track.path else ""
	# Properties with a slash come and go with the node's state.
	if track.type in ["value", "bezier"] and property and not property.contains("/"):
		if members.lacks(target, property):
			var hint := members.hint(target, property, ["property"])
			var text := "%s leads to no property.%s" % [label, hint]
			report(false, _Kind.ANIMATION_TRACK, track_line, text, target)
	elif property.begins_with("parameters/"):
		_NameRules.new(self).check_tree_parameter([target], property, track_line)
	if track.path.get_slice(":", 2).begins_with("shader_parameter/"):
		var value := members.stored_value(target, property)
		var material := null if value == null else members.of_resource(value.text) as _ValueType
		var name := track.path.get_slice(":", 2).get_file()
		_NameRules.new(self).check_shader_parameter(_Places.listed(material), name, track_line)
	for one in track.keys:
		var key_line: int = one.line if line < 0 else line
		if track.type == "method":
			_check_call(target, one, label, key_line)
		elif one.name != STOP:
			_NameRules.new(self).check_animation([target], str(one.name), key_line, false)


func _check_call(target: _ValueType, one: Dictionary, label: String, line: int) -> void:
	var name: String = one.name
	var fault := lack(target, name, "method")
	var method := members.find(target, name)
	if fault.is_empty() and method != null and method.kind == "method":
		var given := []
		for _argument: int in one.count:
			given.append([])
		fault = misfit(method, given)
	if fault:
		report(true, _Kind.ANIMATION_TRACK, line, "%s fails: %s" % [label, fault], target)
