@tool
extends "../../shared/values/property_writer.gd"
## Writes properties in the edited scene. It refuses what saving the scene would lose, and warns
## when a write changes a resource that others use too. One writer serves a whole call.

const DerivedValues := preload("../../editor/lasting/derived_values.gd")
const _Request := preload("../request.gd")
const _ResourceUsers := preload("../../shared/values/resource_users.gd")
const _SharedFiles := preload("../../editor/scenes/shared_files.gd")
const ThemeKeys := preload("../../shared/values/theme_keys.gd")
const Wording := preload("../../core/wording.gd")

var _shared_files: _SharedFiles
## Null until a resource is edited. The scene is searched once, and later writes are added.
var _users: _ResourceUsers


func _init(request: _Request, shared_files: _SharedFiles) -> void:
	super(request.root, request.journal, request)
	_shared_files = shared_files


func _before_change(property: _PropertyRef, value: Variant) -> void:
	if typeof(value) >= TYPE_OBJECT:
		ValueChecks.check_savable(value, property.slot, _root, _reply)
	var resource := property.holder as Resource
	if resource == null or _reply.failed:
		return
	if _shared_files.check_edit(_root, resource, _journal, _reply, property.home):
		_warn_of_users(resource)


func _after_change(object: Object, property_path: String, value: Variant) -> void:
	ThemeKeys.check(object, property_path, _reply)
	if object is Node:
		DerivedValues.check(object as Node, property_path, _reply)
	if typeof(value) >= TYPE_OBJECT and _users != null:
		_users.note(object as Node, property_path.get_slice(":", 0))


func _warn_of_users(resource: Resource) -> void:
	if _users == null:
		_users = _ResourceUsers.new(_root, _journal)
	var places := _users.find(resource, _journal)
	if places.size() > 1:
		var text := "That %s is shared, so all of these change: %s. Assign a new one to part them."
		_reply.warn(text % [resource.get_class(), Wording.listed(places)])
	if _users.is_partial:
		var text := "Only the first %d nodes were checked for sharing that resource."
		_reply.warn(text % _ResourceUsers.SCANNED_NODES)
