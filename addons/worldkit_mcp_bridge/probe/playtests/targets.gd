extends RefCounted
## Finds what a scripted playtest names: a node, and the point at which to click or touch it.

const Codes := preload("../../generated/codes.gd")
const GameNodes := preload("../runtime/game_nodes.gd")
const NodeLookup := preload("../../core/node_lookup.gd")
const Pointer := preload("../input/pointer.gd")
const _Reply := preload("../../core/reply.gd")
const ShownText := preload("../../shared/ui/shown_text.gd")
const _StepInput := preload("../../generated/types/step_input.gd")
const Wording := preload("../../core/wording.gd")


## By a path as tools or scripts write it, or by an autoload's name. Null if there is none.
static func node(path: String) -> Node:
	var found := GameNodes.peek(path)
	if found == null and (path.begins_with("/") or ProjectSettings.has_setting("autoload/" + path)):
		return GameNodes.window().get_node_or_null(path)
	return found


## An input with the target's position, or with [param may_name_control] perhaps a click on it.
## NODE_NOT_FOUND says that it may yet come.
static func aim(target: Variant, may_name_control: bool, reply: _Reply) -> _StepInput:
	var found: Variant = target
	if typeof(target) in [TYPE_STRING, TYPE_STRING_NAME, TYPE_NODE_PATH]:
		found = _by_path_or_text(str(target), reply)
	var point := _point_of(found, reply)
	if reply.failed:
		return null
	if may_name_control and found is Control:
		var control: Control = found
		return Pointer.click_on(control)
	var input := _StepInput.new()
	input.position = [point.x, point.y]
	return input


static func _point_of(target: Variant, reply: _Reply) -> Vector2:
	if target is Vector2 or target is Vector2i:
		return target
	var it: Node = target if is_instance_valid(target) and target is Node else null
	var viewport := null if it == null or not it.is_inside_tree() else it.get_viewport() as Viewport
	if viewport == null:
		var text := "Give a node in the tree, its path, a control's text or a Vector2, and not %s."
		reply.fail(Codes.INVALID_ARGUMENT, text % Wording.clipped(str(target), Wording.MAX_QUOTED))
	elif it is Control:
		if not Pointer.can_reach(it as Control) or it.get(&"disabled"):
			var text := "%s is hidden, disabled or off the screen, so it cannot be clicked."
			reply.fail(Codes.NODE_NOT_FOUND, text % _path(it))
		return Pointer.in_window(viewport, Pointer.middle_of(it as Control))
	elif it is Node2D:
		return Pointer.in_window(viewport, (it as Node2D).get_global_transform_with_canvas().origin)
	elif it is Node3D and viewport.get_camera_3d() != null:
		var place := (it as Node3D).global_position
		if not viewport.get_camera_3d().is_position_in_frustum(place):
			reply.fail(Codes.NODE_NOT_FOUND, "The camera does not see %s." % _path(it))
			return Vector2.ZERO
		return Pointer.in_window(viewport, viewport.get_camera_3d().unproject_position(place))
	else:
		reply.fail(Codes.INVALID_ARGUMENT, "%s has no place on the screen." % _path(it))
	return Vector2.ZERO


# A button that says "Options" counts for more than a hidden panel of that name.
static func _by_path_or_text(wanted: String, reply: _Reply) -> Node:
	var named := null if wanted.contains(":") else node(wanted) as Node
	if named is BaseButton and Pointer.can_reach(named as Control):
		return named
	var shown := PackedStringArray()
	var matches: Array[Control] = []
	for control: Control in GameNodes.window().find_children("*", "Control", true, false):
		var text := ShownText.of(control).strip_edges() if Pointer.can_reach(control) else ""
		if text and text.nocasecmp_to(wanted.strip_edges()) == 0:
			matches.append(control)
		elif text:
			shown.append(Wording.quoted(text))
	var buttons := matches.filter(func(it: Control) -> bool: return it is BaseButton)
	var best: Array = buttons if buttons else [named] if named != null else matches
	if best.size() > 1:
		var text := "Several controls show %s: %s. Give the path of one."
		reply.fail(
			Codes.INVALID_ARGUMENT, text % [Wording.quoted(wanted), Wording.listed(best.map(_path))]
		)
	elif best.is_empty():
		var text := "No node is at %s, and no control shows that text. On the screen: %s."
		var listed := Wording.listed(shown, 16) if shown else "no text"
		reply.fail(Codes.NODE_NOT_FOUND, text % [Wording.quoted(wanted), listed])
	return null if reply.failed else best[0]


static func _path(it: Node) -> String:
	return NodeLookup.path_of(GameNodes.root(), it)
