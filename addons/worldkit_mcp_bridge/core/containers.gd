@tool
extends RefCounted
## Arrays and dictionaries, treated alike.


## The items of an array, or the keys and then the values of a dictionary.
static func items_of(container: Variant) -> Array:
	if container is Array:
		return container
	var entries: Dictionary = container
	var items := []
	items.append_array(entries.keys())
	items.append_array(entries.values())
	return items


## A new dictionary, typed as [param like] is, of items in the order of [method items_of].
static func dictionary_of(items: Array, like: Dictionary) -> Dictionary:
	var entries := like.duplicate()
	entries.clear()
	for index in like.size():
		entries[items[index]] = items[like.size() + index]
	return entries


## The value in containers of its own, with all that they hold passed through [param change].
static func mapped(value: Variant, change: Callable) -> Variant:
	if value is not Array and value is not Dictionary:
		return change.call(value)
	var items := items_of(value).duplicate()
	for index in items.size():
		items[index] = mapped(items[index], change)
	if value is Array:
		return items
	var old: Dictionary = value
	return dictionary_of(items, old)
