@tool
extends RefCounted
## The audio buses that the nodes of one scene name. While its bus is missing, a node says that it
## has Master, and is saved so.

const BusUsers := preload("../audio/bus_users.gd")
const _Loss := preload("loss.gd")
const PropertyList := preload("../../shared/values/property_list.gd")
const ValueCheck := preload("value_check.gd")

## By a node's instance id and its property.
var _names: Dictionary[Array, StringName] = {}


static func is_bus(object: Object, property: String) -> bool:
	return property in BusUsers.PROPERTIES and property in PropertyList.of_class(object.get_class())


func note(node: Object, property: String, bus: Variant) -> void:
	_names[[node.get_instance_id(), property]] = StringName(str(bus))


## Those that have gone missing since the last call. [param label] names a node for a message.
func take_losses(label: Callable) -> Array[_Loss]:
	var losses: Array[_Loss] = []
	for place: Array in _names.keys():
		var id: int = place[0]
		var node := instance_from_id(id)
		var bus := _names[place]
		if node == null:
			_names.erase(place)
		elif AudioServer.get_bus_index(bus) < 0:
			_names.erase(place)
			var name := str(label.call(node))
			losses.append(ValueCheck.loss_of(node, str(place[1]), bus, name, "no such bus"))
	return losses


## Gives back the buses that exist again. An edit that was undone meanwhile has put Master in their
## place. [param losses] are those that no save has made final.
static func put_back(losses: Array[_Loss]) -> void:
	for loss in losses:
		if loss.holder() == null or not is_bus(loss.holder(), loss.member):
			continue
		if AudioServer.get_bus_index(str(loss.value)) >= 0 and loss.is_pending(is_instance_valid):
			loss.holder().set(loss.member, loss.value)
