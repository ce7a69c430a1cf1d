@tool
extends RefCounted
## Puts what a builder made on its node, as a change that can be undone.

const ProjectPaths := preload("../../core/project_paths.gd")
const _Request := preload("../request.gd")
const ResourceFiles := preload("../../editor/files/resource_files.gd")


## Sets properties in order; an undo restores them in the same order, since the first may reset
## the others.
static func set_all(request: _Request, node: Node, values: Dictionary) -> void:
	var before := {}
	for name: String in values:
		before[name] = node.get(name)
	request.journal.apply(_set_each.bind(node, values), _set_each.bind(node, before))


## As [method set_all], where the first value is a new resource. That is saved to a file first, if
## there is a [param save_path].
static func set_resource(
	request: _Request, node: Node, values: Dictionary, save_path := ""
) -> void:
	var property: String = values.keys()[0]
	var resource: Resource = values[property]
	var old: Resource = node.get(property)
	if save_path and not request.failed:
		var path := ProjectPaths.resolve(save_path, request)
		if not request.failed:
			ResourceFiles.save(request.journal, resource, path, request)
	if request.failed:
		return
	if old != null and not old.is_built_in():
		request.warn("%s no longer uses %s, which is unchanged." % [node.name, old.resource_path])
	set_all(request, node, values)


static func _set_each(node: Node, values: Dictionary) -> void:
	for name: String in values:
		node.set(name, values[name])
