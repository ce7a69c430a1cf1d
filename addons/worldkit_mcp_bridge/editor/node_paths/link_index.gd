@tool
extends RefCounted
## Every link between the nodes of a scene, listed under the nodes that its path relies on. The
## scene is read once, and after that a question costs only as much as its answer.

const _NodeLink := preload("node_link.gd")
const _PathUse := preload("path_use.gd")
const Route := preload("../../core/paths/route.gd")
const _ScriptUses := preload("script_uses.gd")
const _ValueUse := preload("value_use.gd")
const ValueUses := preload("value_uses.gd")

var scripts: Dictionary[Script, _ScriptUses] = {}
## A node's name → the uses that have it in a path whose starting node is unknown.
var with_unknown_start: Dictionary[String, Array] = {}

var _root: Node
var _values := ValueUses.new()
var _value_uses: Dictionary[String, _ValueUse] = {}
## A node, or the key of the first node that a path does not find → the links that rely on it.
var _by_step := {}
var _by_use: Dictionary[_PathUse, Dictionary] = {}
var _by_user: Dictionary[Node, Array] = {}


func _init(root: Node) -> void:
	_root = root


## Takes in what the nodes hold, in place of what they held.
func read(nodes: Array[Node]) -> void:
	_values.forget_resources()
	var outdated: Array[_NodeLink] = []
	for node in nodes:
		forget(node)
		_values.visit(node, _add_value.bind(node, outdated))
		var script: Script = node.get_script()
		while script is GDScript:
			for use in _uses_in(script).uses:
				if use.is_anchored:
					_list_at(_by_user, node).append(add(use, node, node))
			script = script.get_base_script()
	follow_again(outdated.filter(func(link: _NodeLink) -> bool: return link in _by_use[link.use]))


func add(use: _PathUse, user: Node, start: Node) -> _NodeLink:
	var link := _NodeLink.new(_root, use, user, start)
	_by_use.get_or_add(use, {})[link] = true
	follow_again([link])
	return link


func forget(user: Node) -> void:
	for link: _NodeLink in _by_user.get(user, []):
		_forget_route(link)
		_by_use[link.use].erase(link)
	_by_user.erase(user)


func follow_again(links: Array) -> void:
	for link: _NodeLink in links:
		_forget_route(link)
		link.follow()
		for step: Variant in _steps_of(link):
			_links_at(step)[link] = true


## The links that rely on any of [param nodes], which are in tree order.
func relying_on(nodes: Array[Node]) -> Array[_NodeLink]:
	var with_ancestors: Array[Node] = nodes.duplicate()
	while with_ancestors[0] != _root:
		with_ancestors.push_front(with_ancestors[0].get_parent())
	# A path that led nowhere may lead to a node that has been made, moved or renamed since.
	# A copy of a scene has no parent.
	for node: Node in with_ancestors.slice(int(_root.get_parent() == null)):
		follow_again(missing(node.get_parent(), node.name) + missing(null, "%" + node.name))
	var found := {}
	for node in nodes:
		found.merge(_links_at(node))
	return Array(found.keys(), TYPE_OBJECT, &"RefCounted", _NodeLink)


## The links that end at [param node], also those that start there.
func leading_to(node: Node) -> Array[_NodeLink]:
	var found: Array[_NodeLink] = []
	follow_again(relying_on([node]))
	for links: Array in _by_user.values():
		for link: _NodeLink in links:
			if link.route.is_complete and link.route.target == node:
				found.append(link)
	return found


## The set of script and resource files whose paths were read.
func files() -> Dictionary:
	var found := {}
	for script in scripts:
		found[script.resource_path] = true
	for use: _ValueUse in _value_uses.values():
		found[use.file] = true
	return found


func links_of(use: _PathUse) -> Array[_NodeLink]:
	return Array(_by_use[use].keys(), TYPE_OBJECT, &"RefCounted", _NodeLink)


## The links that found no child [param name] of [param parent]. A "%Name" needs no parent.
func missing(parent: Node, name: String) -> Array:
	return _links_at(_key(parent, name)).keys()


func _add_value(found: _ValueUse, start: Node, user: Node, outdated: Array[_NodeLink]) -> void:
	var use: _ValueUse = _value_uses.get_or_add(found.key(), found)
	if use.path != found.path or use.node != found.node:
		use.path = found.path
		use.node = found.node
		outdated.append_array(links_of(use))
	_list_at(_by_user, user).append(add(use, user, start))


func _uses_in(script: Script) -> _ScriptUses:
	if not scripts.has(script):
		scripts[script] = _ScriptUses.new(script)
		for use in scripts[script].uses:
			if not use.is_anchored:
				for name in Route.names_in(use.path):
					_list_at(with_unknown_start, name).append(use)
	return scripts[script]


func _forget_route(link: _NodeLink) -> void:
	for step: Variant in [] if link.route == null else _steps_of(link):
		_links_at(step).erase(link)


func _links_at(step: Variant) -> Dictionary:
	return _by_step.get_or_add(step, {})


static func _steps_of(link: _NodeLink) -> Array:
	var route := link.route
	var is_stuck := route.target != null and not route.rest.is_empty()
	return route.steps + [_key(route.target, route.rest[0])] if is_stuck else route.steps


static func _key(parent: Node, name: String) -> String:
	return name if name.begins_with("%") else "%d/%s" % [parent.get_instance_id(), name]


static func _list_at(lists: Dictionary, key: Variant) -> Array:
	return lists.get_or_add(key, [])
