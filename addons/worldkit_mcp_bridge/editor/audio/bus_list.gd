@tool
extends RefCounted
## A bus layout as a list of buses, each a dictionary of its keys without the "bus/1/" before them.
## An AudioBusLayout can only grow, even when it is reloaded, so any other change builds a new one.

const EFFECT := "effect/"


static func of(layout: AudioBusLayout) -> Array[Dictionary]:
	var buses: Array[Dictionary] = []
	for info in layout.get_property_list():
		var key: String = info.name
		if key.begins_with("bus/"):
			var parts := key.split("/", true, 2)
			if parts[2] == "name":
				buses.append({"effects": []})
			if not parts[2].begins_with(EFFECT):
				buses[-1][parts[2]] = layout.get(key)
			elif key.ends_with("/effect"):
				var effects: Array = buses[-1].effects
				effects.append([layout.get(key), layout.get(key.get_base_dir() + "/enabled")])
	return buses


static func to_layout(buses: Array[Dictionary]) -> AudioBusLayout:
	var layout := AudioBusLayout.new()
	for index in buses.size():
		for key: String in buses[index]:
			layout.set("bus/%d/%s" % [index, key], buses[index][key])
		for slot: int in len(buses[index].effects):
			var start := "bus/%d/effect/%d/" % [index, slot]
			layout.set(start + "effect", buses[index].effects[slot][0])
			layout.set(start + "enabled", buses[index].effects[slot][1])
	return layout


static func names(buses: Array[Dictionary]) -> Array:
	return buses.map(func(bus: Dictionary) -> String: return bus.name)


## With each value but the name as text, which later edits of an effect do not change.
static func snapshot(buses: Array[Dictionary]) -> Array[Dictionary]:
	var copies := buses.duplicate(true)
	for bus: Dictionary in copies:
		for key: String in bus:
			bus[key] = bus[key] if key == "name" else var_to_str(bus[key])
	return copies


## [param theirs], with the changes that led from the snapshot [param base] to [param ours].
static func merged(
	base: Array[Dictionary], ours: Array[Dictionary], theirs: Array[Dictionary]
) -> Array[Dictionary]:
	var is_kept := func(bus: Dictionary) -> bool:
		return str(bus.name) in names(ours) or str(bus.name) not in names(base)
	var buses: Array[Dictionary] = theirs.filter(is_kept)
	for index in ours.size():
		var bus := ours[index]
		var old := names(base).find(str(bus.name))
		var now := names(buses).find(str(bus.name))
		if old == -1 and now == -1:
			buses.insert(mini(index, buses.size()), bus)
		elif now != -1:
			for key: String in bus:
				if old == -1 or var_to_str(bus[key]) != str(base[old][key]):
					buses[now][key] = bus[key]
	return buses
