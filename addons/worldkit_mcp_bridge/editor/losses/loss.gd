@tool
extends RefCounted
## Something that a file or an edit gave a scene or a resource, and that Godot has dropped or will
## not save, although nobody removed it.

## What it is and why it goes, in a few words.
var text: String
## The property that lost a value, or the signal that lost a connection.
var member := ""
## The value that it lost, unless that was a node or held one.
var value: Variant
## Of a connection: the method, and the engine's own record if it still has one.
var method := ""
var connection := {}

## The edits, not undone, that have set that property or removed that connection since.
var _edit_count := 0
## Instance ids of the objects that it belongs to, or node paths while the scene is rebuilt.
var _holders: Array
var _is_made_good: Callable


## [param is_made_good] is called with the [param holders], and tells if they have it again.
func _init(description: String, holders: Array[Object], is_made_good := Callable()) -> void:
	text = description
	_holders = holders.map(func(object: Object) -> int: return object.get_instance_id())
	_is_made_good = is_made_good


## Null if it has been freed.
func holder(index := 0) -> Object:
	var id: int = _holders[index] if _holders[index] is int else 0
	return instance_from_id(id)


## [param steps] is 1 for an edit that settles it, and -1 for the undo of one.
func count_edit(steps: int) -> void:
	_edit_count = maxi(_edit_count + steps, 0)


## Whether a save would make it final. It goes with a holder for which [param is_saved] is false,
## since someone has removed that.
func is_pending(is_saved: Callable) -> bool:
	var objects := range(_holders.size()).map(holder)
	if _edit_count > 0 or objects.has(null) or not objects.all(is_saved):
		return false
	return not (_is_made_good.is_valid() and _is_made_good.callv(objects))


func pass_on(old: Object, object: Object) -> void:
	for index in _holders.size():
		if holder(index) == old:
			_holders[index] = object.get_instance_id()


## Lets go of the nodes below [param root], and keeps their paths for [method attach].
func detach(root: Node) -> void:
	connection = {}
	for index in _holders.size():
		var node := holder(index) as Node
		if node != null and (node == root or root.is_ancestor_of(node)):
			_holders[index] = String(root.get_path_to(node))


## Passes to the editor's own objects, from those of another copy. [param find_node] takes a path.
func attach(find_node: Callable) -> void:
	for index in _holders.size():
		var resource := holder(index) as Resource
		var own: Object = null
		if _holders[index] is String:
			own = find_node.call(_holders[index])
		elif resource != null:
			own = ResourceLoader.get_cached_ref(resource.resource_path)
		if own != null:
			_holders[index] = own.get_instance_id()
