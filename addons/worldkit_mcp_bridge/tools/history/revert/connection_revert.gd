@tool
extends RefCounted
## Takes back the making or the breaking of one connection.

const Connections := preload("../../../shared/nodes/connections.gd")
const _RevertJob := preload("revert_job.gd")
const _Thaw := preload("thaw.gd")


static func run(job: _RevertJob, root: Node, source: Node) -> void:
	var change := job.step.change
	var thaw := _Thaw.new(job, root)
	var stored := thaw.all(change.before.merged(change.after))
	var connection := thawed(source, stored)
	var label := "The connection from %s of %s to %s()" % [change.name, source.name, stored.method]
	var now := find(connection) if connection else {}
	if now and not Connections.is_alike(now, connection):
		job.conflict("%s was made anew since." % label)
	elif change.after and now:
		Connections.remove(job.request.journal, now)
	elif change.before and now.is_empty() and thaw.check():
		if connection:
			Connections.add(job.request.journal, connection)
		else:
			job.conflict("%s needs a signal that is gone." % label)


## Empty if its signal or its receiver is gone.
static func thawed(source: Node, stored: Dictionary) -> Dictionary:
	var name: String = stored.signal
	var receiver: Node = stored.to
	if receiver == null or not source.has_signal(name):
		return {}
	var binds: Array = stored.binds
	var unbinds: int = stored.unbinds
	var callable := Connections.to(receiver, str(stored.method), binds, unbinds)
	return {"signal": Signal(source, name), "callable": callable, "flags": stored.flags}


static func find(connection: Dictionary) -> Dictionary:
	var emitted: Signal = connection.signal
	var callable: Callable = connection.callable
	return Connections.find(emitted, callable.get_object(), callable.get_method())
