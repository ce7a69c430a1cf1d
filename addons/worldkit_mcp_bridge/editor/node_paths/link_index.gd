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

var _root: Node
var _values := ValueUses.new()
var _value_uses: Dictionary[String, _ValueUse] = {}
## These three hold sets of links. A link whose path leads nowhere is under its first missing node.
var _by_step: Dictionary[Node, Dictionary] = {}
var _by_use: Dictionary[_PathUse, Dictionary] = {}
var _by_missing_node: Dictionary[String, Dictionary] = {}
var _by_user: Dictionary[Node, Array] = {}
## A node's name → the uses that have it in a path whose starting node is unknown.
var _with_unknown_start: Dictionary[String, Array] = {}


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
				if use.obstacle.is_empty():
					_list_at(_by_user, node).append(add(use, node, node))
			script = script.get_base_script()
	for link in outdated:
		if _by_use[link.use].has(link):
			follow_again(link)


func add(use: _PathUse, user: Node, start: Node) -> _NodeLink:
	var link := _NodeLink.new(_root, use, user, start)
	_by_use.get_or_add(use, {})[link] = true
	_follow(link)
	return link


func forget(user: Node) -> void:
	for link: _NodeLink in _by_user.get(user, []):
		_forget_route(link)
		_by_use[link.use].erase(link)
	_by_user.erase(user)


func follow_again(link: _NodeLink) -> void:
	_forget_route(link)
	_follow(link)


## The links that rely on any of [param nodes], which are in tree order.
func relying_on(nodes: Array[Node]) -> Array[_NodeLink]:
	var ancestors: Array[Node] = []
	var above := nodes[0]
	while above != _root:
		above = above.get_parent()
		ancestors.push_front(above)
	# A path that led nowhere may lead to a node that has been made, moved or renamed since.
	for node: Node in ancestors + nodes:
		var waiting := missing(node.get_parent(), node.name) + missing(null, "%" + node.name)
		for link: _NodeLink in waiting:
			follow_again(link)
	var found := {}
	for node in nodes:
		if _by_step.has(node):
			found.merge(_by_step[node])
	return Array(found.keys(), TYPE_OBJECT, &"RefCounted", _NodeLink)


func links_of(use: _PathUse) -> Array[_NodeLink]:
	return Array(_by_use[use].keys(), TYPE_OBJECT, &"RefCounted", _NodeLink)


## The links that found no child [param name] of [param parent]. A "%Name" needs no parent.
func missing(parent: Node, name: String) -> Array:
	var key := _key(parent, name)
	return _by_missing_node[key].keys() if _by_missing_node.has(key) else []


func with_unknown_start(name: String) -> Array:
	return _with_unknown_start.get(name, [])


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
			if not use.obstacle.is_empty():
				for name in Route.names_in(use.path):
					_list_at(_with_unknown_start, name).append(use)
	return scripts[script]


func _follow(link: _NodeLink) -> void:
	link.follow()
	var route := link.route
	for step in route.steps:
		_by_step.get_or_add(step, {})[link] = true
	if route.target != null and not route.rest.is_empty():
		_by_missing_node.get_or_add(_key(route.target, route.rest[0]), {})[link] = true


func _forget_route(link: _NodeLink) -> void:
	var route := link.route
	for step in route.steps:
		_by_step[step].erase(link)
	if route.target != null and not route.rest.is_empty():
		_by_missing_node[_key(route.target, route.rest[0])].erase(link)


static func _key(parent: Node, name: String) -> String:
	return name if name.begins_with("%") else "%d/%s" % [parent.get_instance_id(), name]


static func _list_at(lists: Dictionary, key: Variant) -> Array:
	return lists.get_or_add(key, [])
