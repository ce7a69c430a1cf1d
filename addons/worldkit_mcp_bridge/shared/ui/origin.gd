@tool
extends RefCounted
## What is known of a control or a window from the real node, and not from its stand-in.

const NodeLookup := preload("../../core/node_lookup.gd")
const ShownText := preload("shown_text.gd")

var path: String
var type: String
## It is in the branch that was asked about.
var is_asked: bool
var is_focused := false
var is_window := false
## A window that takes all input while it is open.
var is_modal := false
## The text of a window, or one that is in no property and so cannot be copied.
var fixed_text := ""


func _init(root: Node, branch: Node, node: Node) -> void:
	path = NodeLookup.path_of(root, node)
	type = node.get_class()
	is_asked = branch == node or branch.is_ancestor_of(node)
	var window := node as Window
	if window != null:
		is_window = true
		is_modal = window.exclusive or window.popup_window
		fixed_text = _text_of(window)
	elif node is Control:
		var control := node as Control
		is_focused = focus_holder(control).has_focus()
		if node is Tree or (node is RichTextLabel and node.get(&"text") == ""):
			fixed_text = ShownText.of(control)


## The control that takes the focus for this one.
static func focus_holder(control: Control) -> Control:
	if control is SpinBox:
		return (control as SpinBox).get_line_edit()
	return (control as TabContainer).get_tab_bar() if control is TabContainer else control


## A dialog's label and buttons are internal, but are what the player reads and presses.
static func children_of(node: Node) -> Array[Node]:
	return node.get_children(node is AcceptDialog)


static func _text_of(window: Window) -> String:
	var menu := window as PopupMenu
	if menu == null:
		return "" if window.borderless else window.atr(window.title)
	var lines := PackedStringArray()
	for index in mini(menu.item_count, ShownText.MAX_ITEMS):
		if menu.get_item_text(index):
			lines.append(menu.atr(menu.get_item_text(index)))
	return "\n".join(lines)
