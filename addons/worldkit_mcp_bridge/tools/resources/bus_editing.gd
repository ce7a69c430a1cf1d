@tool
extends RefCounted
## Edits a bus layout as the Audio panel would: a new bus sends to Master, a new effect is on and
## has a name, sends follow a rename, and "null" removes a bus or an effect. Numbers in keys count
## the buses and effects as they were before the call.

const _Buses := preload("../../editor/audio/buses.gd")
const BusList := preload("../../editor/audio/bus_list.gd")
const Codes := preload("../../generated/codes.gd")
const _Journal := preload("../../core/journal.gd")
const _NamedValue := preload("../../generated/types/named_value.gd")
const _PropertyRef := preload("../../shared/values/property_ref.gd")
const PropertyWriter := preload("../../shared/values/property_writer.gd")
const _Reply := preload("../../core/reply.gd")
const _Request := preload("../request.gd")
const SizeCheck := preload("../../shared/sizes/size_check.gd")
const Wording := preload("../../core/wording.gd")

const MASTER := "Master"

static var _key_form := RegEx.create_from_string(
	r"^bus/(?<bus>\d+)(?:/effect/(?<slot>\d+))?(?<rest>/.+)?$"
)

var _layout: AudioBusLayout
var _request: _Request
var _values := {}
var _removed: Array[int] = []


func _init(layout: AudioBusLayout, request: _Request) -> void:
	_layout = layout.duplicate()
	_request = request


## Makes the changes and writes the file. Returns key → its value as read back.
func save(path: String, entries: Array[_NamedValue], buses: _Buses) -> Dictionary:
	var before := var_to_str(_layout)
	var layout := _edited(path, entries)
	if layout != null and (var_to_str(layout) != before or not FileAccess.file_exists(path)):
		_Buses.write(_request.journal, layout, path, _request)
	if not _request.failed:
		buses.note_write(path, _request)
	return _values


# Null after a failure.
func _edited(path: String, entries: Array[_NamedValue]) -> AudioBusLayout:
	var old_names := BusList.names(BusList.of(_layout))
	var writer := PropertyWriter.new(null, _Journal.new(), _request)
	for entry in entries:
		var home := _PropertyRef.new(_layout, entry.name, _Reply.new()).home
		if home and home != path:
			var text := "%s belongs to %s, which this call does not save. Edit that file."
			_request.fail(Codes.WOULD_NOT_PERSIST, text % [Wording.quoted(entry.name), home])
		if _prepare(entry) and not _request.failed:
			var outcome := writer.write(_layout, entry.name, entry.value)
			_values[entry.name] = null if outcome == null else outcome.value
		if _request.failed:
			return null
	var buses: Array[Dictionary] = []
	var edited := BusList.of(_layout)
	for index in edited.size():
		if index not in _removed:
			_complete(edited[index], index, old_names, edited)
			buses.append(edited[index])
	_check_routing(buses, old_names)
	var layout := BusList.to_layout(buses)
	for name in ["resource_name", "resource_local_to_scene", "script"] as Array[String]:
		layout.set(name, _layout.get(name))
	for name in _layout.get_meta_list():
		layout.set_meta(name, _layout.get_meta(name))
	return null if _request.failed else layout


# Makes the bus and the effect's place exist, so that their keys have types. False for a removal.
func _prepare(entry: _NamedValue) -> bool:
	var found := _key_form.search(entry.name)
	if found == null or not SizeCheck.allows_key(_layout, entry.name, entry.value, _request):
		return true
	var start := "bus/%d/" % found.get_string("bus").to_int()
	var effect := "%seffect/%d/" % [start, found.get_string("slot").to_int()]
	var has_slot := found.names.has("slot")
	if not found.names.has("rest"):
		var is_there := _layout.get(effect + "enabled" if has_slot else start + "name") != null
		if str(entry.value) != "null" or not is_there or (start == "bus/0/" and not has_slot):
			var text := '%s takes only "null", which removes an effect or a bus other than Master.'
			_request.fail(Codes.INVALID_VALUE, text % entry.name + " It must exist.")
		elif has_slot:
			_layout.set(effect + "effect", null)
		else:
			_removed.append(found.get_string("bus").to_int())
		_values[entry.name] = null
		return false
	if _layout.get(start + "name") == null:
		_layout.set(start + "name", "")
	for slot in found.get_string("slot").to_int() + 1 if has_slot else 0:
		if _layout.get("%seffect/%d/enabled" % [start, slot]) == null:
			_layout.set("%seffect/%d/enabled" % [start, slot], true)
	return true


func _complete(bus: Dictionary, index: int, old_names: Array, edited: Array[Dictionary]) -> void:
	var target := old_names.find(str(bus.send))
	if index >= old_names.size() and str(bus.send).is_empty():
		bus.send = StringName(MASTER)
	elif target > 0 and str(bus.send) not in BusList.names(edited):
		bus.send = edited[target].name
	var effects: Array = bus.effects
	bus.effects = effects.filter(func(pair: Array) -> bool: return pair[0] != null)
	for pair: Array in bus.effects:
		var effect: Resource = pair[0]
		if effect is not AudioEffect:
			var text := "A %s is no AudioEffect. Give one such as AudioEffectReverb."
			_request.fail(Codes.INVALID_VALUE, text % effect.get_class())
		elif effect.resource_name.is_empty() and effect.resource_path.is_empty():
			effect.resource_name = effect.get_class().trim_prefix("AudioEffect")


# Godot stores all of these, and then plays on Master without a word.
func _check_routing(buses: Array[Dictionary], old_names: Array) -> void:
	var names := BusList.names(buses)
	if names[0] != MASTER:
		_request.warn("Godot calls bus 0 Master, whatever its name in the file. Add bus/1 instead.")
	for index in range(1, buses.size()):
		var name: String = names[index]
		var send := str(buses[index].send)
		var earlier := PackedStringArray([MASTER] + names.slice(1, index))
		if (name.is_empty() or name in earlier) and names.count(name) > old_names.count(name):
			var text := "bus/%d needs a name that no other bus has. Number the buses without gaps."
			_request.fail(Codes.INVALID_VALUE, text % index)
			return
		if send and send not in earlier:
			var text := "%s sends to %s, which is no bus before it, so it goes to Master. Use %s."
			_request.warn(text % [name, Wording.quoted(send), "one of " + Wording.listed(earlier)])
