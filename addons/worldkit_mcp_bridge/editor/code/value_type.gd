@tool
extends RefCounted
## One thing that a value may be. Where it may be several, there is a list of these, and an empty
## list means that nothing tells.

const _ClassMember := preload("../scripts/class_member.gd")
const _Outline := preload("../scripts/outline.gd")
const _SceneView := preload("scene_view.gd")
const _ValueType := preload("value_type.gd")

## An engine class, or a type such as "Vector2". Empty if the script's base cannot be followed.
var native: String
var outline: _Outline
## It is of this very class, and of no subclass.
var is_exact := false
## It has a script that cannot be read, or members that only the running game knows.
var is_open := false
## It is the class itself, and no object of it.
var is_static := false
## False where code may have put something else in its place.
var is_sure := true
## It is the `game` of a scripted playtest.
var is_game := false
## Of a node of a scene: where it is.
var view: _SceneView
var node := ""
## Of a saved resource or scene: its path. Of a playback: that of its state machine.
var resource := ""
## Of a typed array or dictionary: what indexing it gives.
var items: Array[_ValueType] = []
## Of a callable or a signal: its declaration, and the arguments that are dropped and added.
var member: _ClassMember
var dropped := 0
var added := 0


func _init(native_name: String, script: _Outline = null) -> void:
	native = native_name
	outline = script


func copy() -> _ValueType:
	var other := _ValueType.new(native, outline)
	other.is_exact = is_exact
	other.is_open = is_open
	other.is_static = is_static
	other.is_sure = is_sure
	other.is_game = is_game
	other.view = view
	other.node = node
	other.resource = resource
	other.items = items
	other.member = member
	other.dropped = dropped
	other.added = added
	return other


func is_object() -> bool:
	return outline != null or ClassDB.class_exists(native)


func extends_native(base: String) -> bool:
	return ClassDB.class_exists(native) and ClassDB.is_parent_class(native, base)


## What messages call it.
func title() -> String:
	if is_game:
		return "A playtest's game"
	var name := native if outline == null else outline.title()
	if view == null:
		return name
	return "%s (%s in %s)" % [name, "the root" if node == "." else node, view.model.path]
