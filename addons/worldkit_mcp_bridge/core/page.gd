@tool
extends RefCounted
## The items of one reply, bounded in number and in bytes.

const JsonText := preload("json_text.gd")
const Limits := preload("../generated/limits.gd")
const _Page := preload("page.gd")
const _Record := preload("../generated/types/record.gd")

## For the values that a write repeats in its reply.
const ECHO_BYTES := 4000

var items: Array = []

var _room: int
var _bytes_left: int


## The start of a list that only illustrates a reply.
static func first(paths: PackedStringArray, bytes := 3000) -> Array:
	var kept := []
	for path in paths:
		bytes -= JsonText.byte_size(path) + 1
		if bytes < 0:
			break
		kept.append(path)
	return kept


## Name → value for as many of [param names] as fit; [param encode] gives the value of a name.
static func values_of(names: Array, encode: Callable, bytes := ECHO_BYTES) -> Dictionary:
	var page := _Page.new(Limits.RETURNED_NODES, bytes)
	var values := {}
	for name: String in names:
		var value: Variant = encode.call(name)
		if not page.add([name, value]):
			break
		values[name] = value
	return values


static func echo(values: Dictionary) -> Dictionary:
	return values_of(values.keys(), Callable.create(values, &"get"))


func _init(most := Limits.RETURNED_NODES, bytes := Limits.PAGE_BYTES) -> void:
	_room = most
	_bytes_left = bytes


## Makes the page fill a typed list, such as a result's own.
func into(list: Array) -> _Page:
	items = list
	return self


## False if the item belongs on the next page. The first one always fits, so paging advances.
func add(item: Variant) -> bool:
	if items.size() >= _room:
		return false
	var record: _Record = item if item is _Record else null
	_bytes_left -= JsonText.byte_size(item if record == null else record.to_json()) + 1
	if _bytes_left < 0 and not items.is_empty():
		return false
	items.append(item)
	return true


## Adds [param records] until the page is full, and returns how many that was. Measuring them in
## one go takes half as long, so that is tried first.
func add_all(records: Array) -> int:
	var bytes := JsonText.byte_size(_Record.to_jsons(records)) - 1
	if bytes > _bytes_left or items.size() + records.size() > _room:
		var refused := records.find_custom(func(record: _Record) -> bool: return not add(record))
		return records.size() if refused == -1 else refused
	_bytes_left -= bytes if records else 0
	items.append_array(records)
	return records.size()
