@tool
extends RefCounted
## Arrays and dictionaries, treated alike.


## The items of an array, or the keys and then the values of a dictionary.
static func items_of(container: Variant) -> Array:
	if container is Array:
		return container
	var entries: Dictionary = container
	return [] + entries.keys() + entries.values()


## The value in containers of its own, with all that they hold passed through [param change].
static func mapped(value: Variant, change: Callable) -> Variant:
	if value is not Array and value is not Dictionary:
		return change.call(value)
	var items := items_of(value).duplicate()
	for index in items.size():
		items[index] = mapped(items[index], change)
	return _refilled(value, items)


## A copy of [param whole] with [param item] at the end of [param trail], which has a position for
## each level. The old value stays as it is: undo keeps it, and it may be another node's too.
static func replaced(whole: Variant, trail: Array[int], item: Variant) -> Variant:
	if trail.is_empty():
		return item
	var items := items_of(whole).duplicate()
	items[trail[0]] = replaced(items[trail[0]], trail.slice(1), item)
	return _refilled(whole, items)


## Whether two values have containers of the same shape, with items that [param is_same_item] takes
## for the same. A dictionary's order does not count, since saving sorts it.
static func same(left: Variant, right: Variant, is_same_item: Callable) -> bool:
	if typeof(left) != typeof(right) or (left is not Array and left is not Dictionary):
		return is_same_item.call(left, right)
	if len(left) != len(right):
		return false
	var keys := items_of(left)
	var other_keys := items_of(right)
	for index: int in len(left):
		var key: Variant = index if left is Array else keys[index]
		var other_key: Variant = key
		# A key that is an object may have a counterpart, which only its position can tell.
		if left is Dictionary and key not in right:
			other_key = other_keys[index]
			if not same(key, other_key, is_same_item):
				return false
		if not same(left[key], right[other_key], is_same_item):
			return false
	return true


# A container of the same type as [param like], from items in the order of [method items_of].
static func _refilled(like: Variant, items: Array) -> Variant:
	if like is Array:
		return items
	var old: Dictionary = like
	var entries := old.duplicate()
	entries.clear()
	for index in old.size():
		entries[items[index]] = items[old.size() + index]
	return entries
