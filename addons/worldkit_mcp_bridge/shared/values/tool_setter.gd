@tool
extends RefCounted
## Watches a @tool script while one of its properties is written. Its setter may fail, or rebuild
## the node's children, and setting the old value again does not bring back those placed by hand.

const _ChildBackup := preload("child_backup.gd")
const _ErrorWatch := preload("../../core/error_watch.gd")
const _Journal := preload("../../core/journal.gd")
const _Leftovers := preload("../../core/leftovers.gd")
const PropertyList := preload("property_list.gd")
const _Reply := preload("../../core/reply.gd")
const _ToolSetter := preload("tool_setter.gd")
const Wording := preload("../../core/wording.gd")

var _holder: Object
var _errors := _ErrorWatch.new()
## Null outside the edited scene, and once it is known that the setter left the children alone.
var _backup: _ChildBackup
var _leftovers: _Leftovers


## Call just before the write. Null if no script runs for it in the editor.
static func watch(holder: Object, property: String) -> _ToolSetter:
	var script: Script = holder.get_script()
	if script == null or not script.is_tool() or not Engine.is_editor_hint():
		return null
	if PropertyList.of_class(holder.get_class()).has(property):
		return null
	var setter := _ToolSetter.new()
	setter._holder = holder
	setter.back_up()
	setter._errors.start()
	return setter


# At the end of an undo or a rollback, the work that a setter has deferred is still to come.
static func _guard_against_deferred(setter: _ToolSetter) -> void:
	if is_instance_valid(setter._holder):
		setter.back_up()
		_restore_if_freed.call_deferred(setter)


static func _restore_if_freed(setter: _ToolSetter) -> void:
	if setter._backup != null and setter._backup.freed_count() > 0:
		setter.restore_children()
	setter._backup = null


## Call just after the write. True if the children changed, which a rollback has to put right.
func finish(property: String, journal: _Journal, reply: _Reply) -> bool:
	for error in _errors.stop():
		if error.type != Logger.ERROR_TYPE_WARNING:
			var text := "Setting %s ran into an error, so its setter may have done only a part: %s"
			reply.warn(text % [property, "%s (%s:%d)" % [error.message, error.file, error.line]])
			break
	_leftovers = journal.leftovers
	journal.has_run_script = true
	journal.after_undo.append(_guard_against_deferred.bind(self))
	_drop_unneeded_backup.call_deferred()
	if _backup != null and _backup.freed_count() > 0:
		var text := "The setter of %s freed %d saved node(s) below %s. Undo %s."
		var undo := "puts copies back" if _backup.has_copies() else "cannot bring them back"
		reply.warn(text % [property, _backup.freed_count(), _holder.get(&"name"), undo])
	return _backup != null and _backup.has_changed()


## Call before each redo.
func back_up() -> void:
	var node := _holder as Node
	_backup = _ChildBackup.new(node) if node != null and node.is_inside_tree() else null


## Call once the old value is set again.
func restore_children() -> void:
	if _backup == null:
		return
	var name: String = _holder.get(&"name")
	if not _backup.has_copies() and _backup.has_changed():
		_leftovers.report("A script rebuilt the children of %s: too many to restore." % name)
	var replaced := _backup.restore()
	if replaced:
		var text := (
			"A script freed children of %s, and copies stand in for them: %s."
			+ " Check the connections and node references that led to them."
		)
		_leftovers.report(text % [name, Wording.listed(replaced)])
	_backup = null


# Deferred, since the setter's own work may be.
func _drop_unneeded_backup() -> void:
	if _backup != null and not _backup.has_changed():
		_backup = null
