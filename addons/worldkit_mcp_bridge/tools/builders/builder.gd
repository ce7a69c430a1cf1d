@tool
extends "../scene_edit.gd"
## The base of the builders. It puts what one made on its node, as a change that can be undone.

const Boxes := preload("../../shared/boxes.gd")
const Limits := preload("../../generated/limits.gd")
const ProjectPaths := preload("../../core/project_paths.gd")
const ResourceFiles := preload("../../editor/files/resource_files.gd")
const Wording := preload("../../core/wording.gd")


## Sets properties in order; an undo restores them in the same order, since the first may reset
## the others.
func _set_all(node: Node, values: Dictionary) -> void:
	var before := {}
	for name: String in values:
		before[name] = node.get(name)
	_request.write_guard.begin(node)
	_journal.apply(_set_each.bind(node, values), _set_each.bind(node, before))
	_journal.notes.values(node, before, values)
	_request.write_guard.finish(Array(values.keys(), TYPE_STRING, &"", null), _request)


## As [method _set_all], where the first value is a new resource. That is saved to a file first, if
## there is a [param save_path].
func _set_resource(node: Node, values: Dictionary, save_path := "") -> void:
	var resource: Resource = values.values()[0]
	var old: Resource = node.get(str(values.keys()[0]))
	if save_path and not _request.failed:
		var path := ProjectPaths.resolve(save_path, _request)
		if not _request.failed:
			ResourceFiles.save(_journal, resource, path, _request)
	if _request.failed:
		return
	if old != null and not old.is_built_in():
		_request.warn("%s no longer uses %s, which is unchanged." % [node.name, old.resource_path])
	_set_all(node, values)


## [param top] and the nodes below it, in tree order. Leaves out what is below a node for which
## [param is_leaf] holds.
static func _in_tree_order(top: Node, is_leaf := Callable()) -> Array[Node]:
	var nodes: Array[Node] = [top]
	if not (is_leaf.is_valid() and is_leaf.call(top)):
		for child in top.get_children():
			nodes.append_array(_in_tree_order(child, is_leaf))
	return nodes


static func _set_each(node: Node, values: Dictionary) -> void:
	for name: String in values:
		node.set(name, values[name])
