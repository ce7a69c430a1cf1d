@tool
extends RefCounted
## Cuts a list of named values, such as properties or settings, down to what fits in a reply.

const Limits := preload("../generated/limits.gd")
const _Page := preload("../core/page.gd")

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


## As many of [param values] as a write repeats in its reply.
static func echo(values: Dictionary) -> Dictionary:
	return fitting(values.keys(), Callable.create(values, &"get"), ECHO_BYTES)
