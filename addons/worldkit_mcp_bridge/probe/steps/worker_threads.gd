extends RefCounted
## Waits for the work that the engine has handed to its threads, such as baking and loading, so that
## it ends in the same frame of every run.

const Nap := preload("../../core/nap.gd")

const PATIENCE_MSEC := 3000


## False if the work takes too long. The engine cannot be asked whether its threads are idle, so
## each is given a task that waits: once all of those have begun, the work before them has ended.
static func wait_until_idle() -> bool:
	var count: int = ProjectSettings.get_setting("threading/worker_pool/max_threads")
	count = OS.get_processor_count() if count < 0 else count
	if count == 0:
		return true
	var deadline := Time.get_ticks_msec() + PATIENCE_MSEC
	# Tasks of low priority, such as loading, first wait in a queue of their own.
	var last := WorkerThreadPool.add_task(func() -> void: pass)
	if not _wait_for(WorkerThreadPool.is_task_completed.bind(last), deadline):
		return false
	WorkerThreadPool.wait_for_task_completion(last)
	var begun := Semaphore.new()
	var may_end := Semaphore.new()
	var stand_by := func(_index: int) -> void:
		begun.post()
		may_end.wait()
	var group := WorkerThreadPool.add_group_task(stand_by, count, count, true)
	var missing := count
	while missing > 0 and _wait_for(begun.try_wait, deadline):
		missing -= 1
	may_end.post(count)
	if missing == 0:
		WorkerThreadPool.wait_for_group_task_completion(group)
	return missing == 0


static func _wait_for(condition: Callable, deadline_msec: int) -> bool:
	while not condition.call():
		if Time.get_ticks_msec() > deadline_msec:
			return false
		# A thread that loads a texture waits for the renderer.
		RenderingServer.force_sync()
		Nap.take(10)
	return true
