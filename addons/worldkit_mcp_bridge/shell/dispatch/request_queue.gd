@tool
extends RefCounted
## The waiting requests: in order for each client, and the clients take turns.

const Limits := preload("../../generated/limits.gd")
const _Link := preload("../connection/link.gd")
const _Job := preload("job.gd")

## Link → its requests. The order of the keys is the order of the turns.
var _lanes: Dictionary[_Link, Array] = {}


func is_empty() -> bool:
	return _lanes.is_empty()


## Returns a request to remove for lack of room, or null. That is the newest one of the client
## with the most waiting, so that no client can lock the others out.
func push(job: _Job) -> _Job:
	var own: Array = _lanes.get_or_add(job.link, [])
	own.append(job)
	if all().size() <= Limits.QUEUED_REQUESTS:
		return null
	var longest := own
	for lane: Array in _lanes.values():
		if lane.size() > longest.size():
			longest = lane
	return longest.back()


## The next request that [param may_start] lets through. Only an urgent one may overtake.
func peek(may_start: Callable) -> _Job:
	for lane: Array in _lanes.values():
		if may_start.call(lane[0]):
			return lane[0]
		for job: _Job in lane:
			if job.policy.is_urgent and may_start.call(job):
				return job
	return null


## Also sends the request's client to the back of the turns.
func remove(job: _Job) -> void:
	var lane := _lanes[job.link]
	lane.erase(job)
	_lanes.erase(job.link)
	if not lane.is_empty():
		_lanes[job.link] = lane


func all() -> Array[_Job]:
	var jobs: Array[_Job] = []
	for lane: Array in _lanes.values():
		jobs.append_array(lane)
	return jobs
