@tool
extends RefCounted
## The waiting requests: in order for each client, and the clients take turns.

const Limits := preload("../../generated/limits.gd")
const _Link := preload("../connection/link.gd")
const _Request := preload("../../tools/request.gd")

## Link → its requests. The order of the keys is the order of the turns.
var _lanes: Dictionary[_Link, Array] = {}
var _size := 0


func is_empty() -> bool:
	return _size == 0


## Returns the request for which there is no room, or null. That is the newest one of the client
## with the most waiting, so that no client can lock the others out.
func push(request: _Request) -> _Request:
	var own: Array = _lanes.get_or_add(request.link, [])
	own.append(request)
	_size += 1
	if _size <= Limits.QUEUED_REQUESTS:
		return null
	var longest := own
	for lane: Array in _lanes.values():
		if lane.size() > longest.size():
			longest = lane
	var refused: _Request = longest.back()
	remove(refused)
	return refused


## The next request that [param may_start] lets through. Only an urgent one may overtake.
func peek(may_start: Callable) -> _Request:
	for lane: Array in _lanes.values():
		if may_start.call(lane[0]):
			return lane[0]
		for request: _Request in lane:
			if request.policy.urgent and may_start.call(request):
				return request
	return null


## Also sends the request's client to the back of the turns.
func remove(request: _Request) -> void:
	var lane := _lanes[request.link]
	lane.erase(request)
	_size -= 1
	_lanes.erase(request.link)
	if not lane.is_empty():
		_lanes[request.link] = lane


func all() -> Array[_Request]:
	var requests: Array[_Request] = []
	for lane: Array in _lanes.values():
		requests.append_array(lane)
	return requests
