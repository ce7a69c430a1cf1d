@tool
extends RefCounted
## Refuses a write that another node, or the node's own mode, overwrites when the scene is loaded.
## What is overwritten only while the game runs gets a warning.

const Boxes := preload("../../shared/boxes.gd")
const Codes := preload("../../generated/codes.gd")
const _DriverList := preload("driver_list.gd")
const NodeLookup := preload("../../core/node_lookup.gd")
const _Reply := preload("../../core/reply.gd")

## How the names start of the properties that say where a node is.
const PLACE: Array[String] = [
	"position",
	"rotation",
	"scale",
	"skew",
	"transform",
	"basis",
	"quaternion",
	"global_",
]
## A driver works through global transforms, which costs the last digits.
const TOLERANCE := 0.001

## Class → the method that checks its nodes, and the one that checks their children.
const OWN_CHECKS: Dictionary[String, StringName] = {
	"BoneAttachment3D": &"_check_placed",
	"ModifierBoneTarget3D": &"_check_on_bone",
	"MultiplayerSpawner": &"_check_spawner",
	"PathFollow2D": &"_check_placed",
	"PathFollow3D": &"_check_placed",
	"PhysicalBone2D": &"_check_on_bone",
	"Skeleton3D": &"_check_bone_pose",
	"SpringBoneCollision3D": &"_check_on_bone",
	"SpringBoneCollisionCapsule3D": &"_check_on_bone",
	"SpringBoneCollisionPlane3D": &"_check_on_bone",
	"SpringBoneCollisionSphere3D": &"_check_on_bone",
}
const CHILD_CHECKS: Dictionary[String, StringName] = {
	"AcceptDialog": &"_check_in_dialog",
	"ConfirmationDialog": &"_check_in_dialog",
	"FoldableContainer": &"_check_in_foldable",
	"GraphEdit": &"_check_in_graph",
	"PhysicalBone2D": &"_check_joint",
	"PopupPanel": &"_check_in_dialog",
	"SpringArm3D": &"_check_on_arm",
	"SubViewportContainer": &"_check_viewport",
}

var _root: Node
var _list: _DriverList
## Node → the remote transforms that lead to it, as of that version of the list.
var _remotes: Dictionary[Node, Array] = {}
var _version := 0
## The remote transforms whose target has not been found yet.
var _unsorted: Array = []

## The write that is being checked.
var _node: Node
var _name: String
var _old_transform: Transform3D
var _reply: _Reply


func _init(root: Node, list: _DriverList) -> void:
	_root = root
	_list = list


func has_remote(node: Node) -> bool:
	return _is_remote(node) or not _remotes_of(node).is_empty()


func check(node: Node, path: String, old_transform: Transform3D, reply: _Reply) -> void:
	var own: StringName = OWN_CHECKS.get(node.get_class(), &"")
	# The root of a scene that has no tab has no parent.
	var parent := node.get_parent()
	var of_parent: StringName = &"" if parent == null else CHILD_CHECKS.get(parent.get_class(), &"")
	if path == "remote_path" and _is_remote(node):
		_unsorted.append(node)
	if _list.has_remotes and _remotes_of(node):
		own = &"_check_placed"
	if not own and not of_parent and path != "force_native":
		return
	_node = node
	_name = path.get_slice(":", 0)
	_old_transform = old_transform
	_reply = reply
	for method: StringName in [own, of_parent, &"_check_window"]:
		if method:
			call(method)
	_reply = null


## Puts a node where its drivers will put it, and says so if that is elsewhere.
func put_in_place(node: Node, reply: _Reply) -> void:
	var wanted := Boxes.local(node)
	var cause := _drive(node)
	if cause and _parts_that_differ(wanted, Boxes.local(node)):
		reply.warn("%s does not keep its place, because %s" % [node.name, cause])


# The drivers have many switches, so they are run, and the parts that the write changed compared.
func _check_placed() -> void:
	if not _is_placing():
		return
	var wanted := Boxes.local(_node)
	var names := ["position", "rotation", "scale"] + (["skew"] if _node is Node2D else [])
	var values := names.map(_node.get)
	var cause := _drive(_node)
	var driven := Boxes.local(_node)
	if _parts_that_differ(_old_transform, wanted) & _parts_that_differ(wanted, driven):
		_refuse(cause)
	if driven != wanted:
		for index in names.size():
			_node.set(str(names[index]), values[index])
		if _node is Node3D and Boxes.local(_node) != wanted:
			(_node as Node3D).transform = wanted


# Has all that places this node do so now. Returns what the last one is, and the way out.
func _drive(node: Node) -> String:
	var cause := ""
	if node is PathFollow2D or node is PathFollow3D:
		# Only a change makes it look at its path.
		var offset: float = node.get(&"h_offset")
		node.set(&"h_offset", offset + 1)
		node.set(&"h_offset", offset)
		cause = "it follows its path. Set progress, h_offset or v_offset, or move a child of it."
	elif node is BoneAttachment3D and not (node as BoneAttachment3D).override_pose:
		(node as BoneAttachment3D).on_skeleton_update()
		cause = "it follows its bone. Move a child of it, or set override_pose to move the bone."
	for remote: Node in _remotes_of(node):
		if _target_of(remote) == node:
			# It misses a target that was added after it, until the scene is loaded again.
			remote.call(&"force_update_cache")
			remote.notification(Node3D.NOTIFICATION_TRANSFORM_CHANGED)
			var text := "the %s %s places it. Move that node, or turn off its update_ properties."
			cause = text % [remote.get_class(), NodeLookup.path_of(_root, remote)]
	return cause


func _remotes_of(node: Node) -> Array:
	if _version != _list.version:
		_unsorted.append_array(_list.nodes(_root, _version).filter(_is_remote))
		_version = _list.version
	if _unsorted:
		_unsorted = _unsorted.filter(_sort_in)
	var remotes: Array = _remotes.get(node, [])
	return remotes.filter(is_instance_valid) if remotes else remotes


# True if its path leads nowhere, since a later step may add the target.
func _sort_in(candidate: Variant) -> bool:
	if not is_instance_valid(candidate) or not candidate.remote_path:
		return false
	var remote: Node = candidate
	var target := _target_of(remote)
	if target != null:
		_remotes[target] = _remotes.get(target, []) + [remote]
	return target == null


func _check_on_bone() -> void:
	var is_following: bool
	if _node is PhysicalBone2D:
		var body := _node as PhysicalBone2D
		is_following = body.follow_bone_when_simulating and body.bone2d_index >= 0
	else:
		is_following = _node.get(&"bone") >= 0 and _node.call(&"get_skeleton") != null
	if is_following and _is_placing():
		_refuse("it follows its bone. Move the bone, or a child of this node.")


func _check_bone_pose() -> void:
	if not _name.begins_with("bones/") or _name.get_slice("/", 2) not in PLACE:
		return
	for child in _node.get_children():
		var attachment := child as BoneAttachment3D
		if attachment != null and attachment.override_pose:
			if attachment.bone_idx == _name.get_slice("/", 1).to_int():
				_refuse("%s has override_pose, and poses that bone. Move that node." % child.name)


func _check_on_arm() -> void:
	if _is_placing() and Boxes.local(_node).origin != _old_transform.origin:
		_warn("the SpringArm3D moves it to its end. Set spring_length, or move the arm.")


func _check_joint() -> void:
	var is_configured: bool = _node.get_parent().get(&"auto_configure_joint")
	if _node is Joint2D and is_configured and _name in ["position", "global_position"]:
		_refuse("its PhysicalBone2D places it. Turn off auto_configure_joint there.")


func _check_in_dialog() -> void:
	var is_rect := _name in ["position", "global_position", "size"] or _name.begins_with("offset_")
	if is_rect and _node is Control and not (_node as Control).top_level:
		var cause := "the dialog fits it to its own size. Set that, or custom_minimum_size."
		if _node.get_parent() is PopupPanel or _node.get_parent().get(&"visible"):
			_refuse(cause)
		else:
			_warn(cause)


func _check_in_foldable() -> void:
	if _name == "visible" and _node is Control and not (_node as Control).top_level:
		if _node.get(&"visible") == _node.get_parent().get(&"folded"):
			_refuse("the FoldableContainer shows and hides it. Set folded there.")


func _check_in_graph() -> void:
	if _node is GraphElement and _name in ["position", "global_position", "scale"]:
		_refuse("the GraphEdit places it. Set position_offset.")


func _check_viewport() -> void:
	var viewport := _node as SubViewport
	if viewport == null:
		return
	var is_shown := (_node.get_parent() as Control).is_visible_in_tree()
	var mode := SubViewport.UPDATE_ALWAYS if is_shown else SubViewport.UPDATE_DISABLED
	var forced := {"render_target_update_mode": mode, "handle_input_locally": false}
	if forced.has(_name) and forced[_name] != viewport.get(_name):
		_refuse("the SubViewportContainer sets it. Set it from a script, in _ready.")


func _check_window() -> void:
	if _name == "force_native" and _node is Window and _node.get(_name) and _node.get(&"visible"):
		_refuse("Godot does not take it for a window that is shown. Set visible to false first.")


func _check_spawner() -> void:
	if _name == "_spawnable_scene_count":
		_reply.warn("An entry is saved only once it names a scene, as in scenes/0.")


func _is_placing() -> bool:
	return PLACE.any(_name.begins_with) and Boxes.local(_node) != _old_transform


func _refuse(cause: String) -> void:
	var text := "%s of %s would not stay, because %s"
	_reply.fail(Codes.WOULD_NOT_PERSIST, text % [_name, _node.name, cause])


func _warn(cause: String) -> void:
	_reply.warn("%s of %s is saved, but in the game %s" % [_name, _node.name, cause])


static func _is_remote(node: Node) -> bool:
	return node is RemoteTransform2D or node is RemoteTransform3D


static func _target_of(remote: Node) -> Node:
	var path: NodePath = remote.get(&"remote_path")
	return remote.get_node_or_null(path) if remote.is_inside_tree() else null


# A bit each for position, rotation and scale.
static func _parts_that_differ(a: Transform3D, b: Transform3D) -> int:
	var parts := 1 if _is_far(a.origin, b.origin) else 0
	for axis in 3:
		if _is_far(a.basis[axis].normalized(), b.basis[axis].normalized()):
			parts |= 2
	return parts | (4 if _is_far(a.basis.get_scale().abs(), b.basis.get_scale().abs()) else 0)


static func _is_far(a: Vector3, b: Vector3) -> bool:
	return a.distance_to(b) > maxf(TOLERANCE, a.length() * TOLERANCE * TOLERANCE)
