@tool
extends RefCounted
## Holds requests back until what changed on disk has been taken in.

const _Enums := preload("../../generated/types/enums.gd")
const _Job := preload("job.gd")
const _RequestQueue := preload("request_queue.gd")
const _Services := preload("../../editor/services.gd")

var _services: _Services
var _queue: _RequestQueue


func _init(services: _Services, queue: _RequestQueue) -> void:
	_services = services
	_queue = queue


## The server tells of each change once, so this is also for a request that is refused.
func note(job: _Job, changes: Dictionary) -> void:
	var paths: Array = changes.paths
	var is_partial: bool = changes.is_partial
	_services.intake.changed.report(paths, is_partial)
	_services.files.report(paths, is_partial)
	_services.intake.news.subscribe(job.client)
	job.spare_msec = changes.wait_ms
	job.follows_disk = job.policy != null and job.policy.takes_in and not job.targets_game


func is_closed() -> bool:
	return _services.intake.task != null


func holds(job: _Job) -> bool:
	var changes_editor := job.is_edit() or job.effect == _Enums._Effect.SELECT
	return is_closed() and (job.follows_disk or changes_editor)


func delay_waiting() -> void:
	for job: _Job in _queue.all() if is_closed() else []:
		if job.spare_msec > 0 and holds(job):
			job.delay()


## Starts taking in what [param job] needs. False if that goes on in later frames.
func lets_through(job: _Job) -> bool:
	var access := _services.access
	if access.pauses(job.tool) or not access.allows(job.client, _Enums._Access.READ):
		job.follows_disk = false
	if job.follows_disk and not job.is_caught_up and _services.intake.is_behind():
		for waiting in _queue.all():
			waiting.is_caught_up = true
			# An import may hold up this frame for long.
			if waiting.follows_disk and waiting.spare_msec > 0:
				waiting.delay()
		@warning_ignore("missing_await")
		_services.intake.catch_up(_on_progress)
	if holds(job) and not job.policy.is_urgent:
		return false
	job.end_delay()
	return true


func _on_progress(done: float, total: float, what: String) -> void:
	for job in _queue.all():
		if job.follows_disk:
			# Below 1, since a call's own progress has to be greater than this.
			job.send_progress(done / (total + 1), 1, what)
