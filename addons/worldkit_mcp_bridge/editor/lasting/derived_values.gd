@tool
extends RefCounted
## Properties that Godot saves like any other, but works out anew as it loads or shows the node.

const Codes := preload("../../generated/codes.gd")
const _Reply := preload("../../core/reply.gd")


## Call after a write that changed the property.
static func check(node: Node, name: String, reply: _Reply) -> void:
	var cause := ""
	if node is Window and name == "oversampling_override":
		cause = "a window inside another gets that one's value. Set it from a script, in _ready."
	elif node is SkeletonModifier3D and name.match("settings/*/joint_count"):
		cause = "the joints are the bones from root_bone to end_bone. Set those."
	elif node is TextEdit and name in ["scroll_horizontal", "scroll_vertical"] and node.get(name):
		reply.warn("%s stays only as far as the text can be scrolled when it is shown." % name)
	if cause:
		var text := "%s of %s would not stay, because %s"
		reply.fail(Codes.WOULD_NOT_PERSIST, text % [name, node.name, cause])
