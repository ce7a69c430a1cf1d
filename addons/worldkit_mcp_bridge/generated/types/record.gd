# Generated from schema/ by `bun run codegen`. Do not edit.
@tool
@abstract
extends RefCounted
## The base of all arguments and results, and of the objects in them.
##
## The constructor takes the required fields, so that leaving one out does not compile. An optional
## field is omitted until it is assigned, which its `has_` flag tells; an optional object is null.


@abstract func to_json() -> Dictionary


static func _records(jsons: Array, type: GDScript) -> Array:
	return Array(jsons.map(Callable(type, &"from_json")), TYPE_OBJECT, &"RefCounted", type)


static func _lists(lists: Array) -> Array[Array]:
	return Array(lists, TYPE_ARRAY, &"", null)


static func _members(words: Array, table: Array) -> Array:
	return Array(words.map(func(word: String) -> int: return table.find(word)), TYPE_INT, &"", null)


static func _words(members: Array, table: Array) -> Array:
	return members.map(func(member: int) -> String: return table[member])


static func to_jsons(records: Array) -> Array:
	var jsons := []
	for record: Object in records:
		jsons.append(record.call(&"to_json"))
	return jsons
