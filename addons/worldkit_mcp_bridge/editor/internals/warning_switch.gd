@tool
extends RefCounted
## The compiler hands out errors but no warnings, so this makes it call its warnings errors for the
## length of one call. The editor's other listeners never hear that settings changed.

const TypedSettings := preload("../../core/typed_settings.gd")
const WarningLevels := preload("../../shared/scripts/warning_levels.gd")

static var _update_compiler: Callable


static func is_available() -> bool:
	if _update_compiler.is_null():
		_update_compiler = WarningLevels.compiler_update()
	return not _update_compiler.is_null()


## False, with nothing done, in an editor whose compiler cannot be told of the settings.
static func with_warnings_as_errors(work: Callable) -> bool:
	if not is_available():
		return false
	var raised := PackedStringArray()
	for name in WarningLevels.names():
		if TypedSettings.whole_number(WarningLevels.PREFIX + name) == WarningLevels.WARN:
			raised.append(WarningLevels.PREFIX + name)
	# The settings' own signal is deferred, and so comes between these two.
	_mute_own_changes.call_deferred()
	_set_levels(raised, WarningLevels.ERROR)
	ProjectSettings.set_block_signals.call_deferred(false)
	work.call()
	_set_levels(raised, WarningLevels.WARN)
	return true


static func _set_levels(settings: PackedStringArray, level: int) -> void:
	for setting in settings:
		ProjectSettings.set_setting(setting, level)
	_update_compiler.call()


# The signal would make the editor rebuild every gizmo, in each frame of a check.
static func _mute_own_changes() -> void:
	_update_compiler.call()
	for setting in ProjectSettings.get_changed_settings():
		if not setting.begins_with(WarningLevels.PREFIX):
			return
	ProjectSettings.set_block_signals(true)
