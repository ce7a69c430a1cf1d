@tool
extends RefCounted
## Named values, as many as fit a reply.

const Limits := preload("../generated/limits.gd")
const _Page := preload("../core/page.gd")
const _Request := preload("request.gd")

const BYTES := 24_000
const ECHO_BYTES := 4000


## Name → value for the first of [param names]; [param encode] gives the value of a name.
static func fitting(names: Array, encode: Callable, bytes: int) -> Dictionary:
	var page := _Page.new(Limits.RETURNED_NODES, bytes)
	var values := {}
	for name: String in names:
		var value: Variant = encode.call(name)
		if not page.add([name, value]):
			break
		values[name] = value
	return values


## As many of [param values] as a write shows of what it did.
static func echo(values: Dictionary) -> Dictionary:
	return fitting(values.keys(), Callable.create(values, &"get"), ECHO_BYTES)


## The result fields of a page, with the values under [param key].
static func read(key: String, names: Array, encode: Callable, request: _Request) -> Dictionary:
	var scope := "%s %s" % [key, request.text("path")]
	if request.args.has("cursor"):
		var state := request.editor.cursors.resume(request.text("cursor"), scope, request)
		names = state.get("rest", [])
	var values := fitting(names, encode, BYTES)
	var rest := names.filter(func(name: String) -> bool: return not values.has(name))
	var data := {key: values, "truncated": not rest.is_empty()}
	if not rest.is_empty():
		data.cursor = request.editor.cursors.issue(scope, {"rest": rest})
	return data
