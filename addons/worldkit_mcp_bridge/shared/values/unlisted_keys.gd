@tool
extends RefCounted
## Some resources have a key only once it is set: a Theme's "Label/colors/font_color", a TileSet's
## "sources/0". Its type is unknown until then, so it is first set with the likeliest type.

const _Journal := preload("../../core/journal.gd")
const JsonText := preload("../../core/json_text.gd")
const PropertyList := preload("property_list.gd")
const _PropertyRef := preload("property_ref.gd")
const _Slot := preload("slot.gd")
const StoredValues := preload("stored_values.gd")


## Makes a new resource have the key; false if it does not take it. [param decode] turns
## [param given] into a value for a slot.
static func add(resource: Resource, key: String, given: Variant, decode: Callable) -> bool:
	return _try(resource, key, decode.call(_likeliest_slot(resource, key, given)))


## As [method add], for a resource in use. It is tried on a copy first, and undone by building the
## resource anew.
static func add_undoably(
	resource: Resource, key: String, given: Variant, decode: Callable, journal: _Journal
) -> bool:
	var slot := _likeliest_slot(resource, key, given)
	var is_tile := resource is TileSetAtlasSource
	if not is_tile and not _try(resource.duplicate(), key, decode.call(slot)):
		return false
	var value: Variant = decode.call(slot)
	var before := {}
	for info: Dictionary in PropertyList.of_object(resource).values():
		var name: String = info.name
		if _tile_of(name) == _tile_of(key) if is_tile else info.usage & PROPERTY_USAGE_STORAGE:
			before[name] = resource.get(name)
	var undo := _restore_tile.bind(key) if is_tile else _rebuild
	journal.record(resource.set.bind(key, value), undo.bind(resource, before))
	return _try(resource, key, value)


## Call once [param property] has been resolved, which may have added its key.
static func note_if_new(property: _PropertyRef, journal: _Journal) -> void:
	if property.is_new and journal.notes.has_values:
		var change := journal.notes.of_property(property.origin, property.trail, property.name)
		journal.notes.fill(change, {}, {property.name: property.holder.get(property.name)})


## The reverse of [method add_undoably]. The key of a tile takes that tile with it.
static func remove_undoably(property: _PropertyRef, journal: _Journal) -> void:
	var resource := property.holder as Resource
	var key := property.name
	var change := journal.notes.of_property(property.origin, property.trail, key)
	journal.notes.fill(change, {key: resource.get(key)}, {})
	var now := StoredValues.of(resource)
	var rest := now.duplicate()
	rest.erase(key)
	if resource is not TileSetAtlasSource:
		journal.apply(_rebuild.bind(resource, rest), _rebuild.bind(resource, now))
		return
	var alternative := "%s/%s" % [_tile_of(key), key.get_slice("/", 1)]
	var is_whole := key.get_slice("/", 1).to_int() == 0
	for name: String in now.keys():
		if _tile_of(name) != _tile_of(key):
			now.erase(name)
		if is_whole or not now.has(name) or (name + "/").begins_with(alternative + "/"):
			rest.erase(name)
	journal.apply(_restore_tile.bind(resource, rest, key), _restore_tile.bind(resource, now, key))


static func _try(resource: Resource, key: String, value: Variant) -> bool:
	if value == null:
		return false
	resource.set(key, value)
	return PropertyList.of_object(resource).has(key)


static func _likeliest_slot(resource: Resource, key: String, given: Variant) -> _Slot:
	var type := typeof(resource.get(key))
	var json: Variant = JsonText.parse(str(given)) if given is String else given
	if type != TYPE_NIL:
		return _Slot.new({"type": type})
	if (json is Dictionary and "type" in json) or str(given).left(6) in ["res://", "uid://"]:
		return _Slot.new({"type": TYPE_OBJECT})
	if json is Array and len(json) > 0 and json[0] is Array and len(json[0]) == 2:
		return _Slot.new({"type": TYPE_PACKED_VECTOR2_ARRAY})
	return _Slot.new()


static func _rebuild(resource: Resource, values: Dictionary) -> void:
	resource.reset_state()
	for key: String in values:
		resource.set(key, values[key])
	resource.emit_changed()


# Resetting an atlas would part it from its TileSet.
static func _restore_tile(atlas: TileSetAtlasSource, values: Dictionary, key: String) -> void:
	var tile := _tile_of(key)
	var coordinates := Vector2i(tile.get_slice(":", 0).to_int(), tile.get_slice(":", 1).to_int())
	var alternative := key.get_slice("/", 1)
	if values.is_empty() and tile.contains(":") and atlas.has_tile(coordinates):
		atlas.remove_tile(coordinates)
	elif alternative.is_valid_int() and not values.has("%s/%s" % [tile, alternative]):
		atlas.remove_alternative_tile(coordinates, alternative.to_int())
	for name: String in values:
		if atlas.get(name) != values[name]:
			atlas.set(name, values[name])


static func _tile_of(key: String) -> String:
	return key.get_slice("/", 0)
