extends RefCounted
## For a game that has started with another user:// than the one that was made for it.

const Disk := preload("../core/disk.gd")
const _Options := Wire._Options
const Uplink := preload("runtime/uplink.gd")
const Wire := preload("../shared/wire.gd")

const SHADER_CACHE := "user://shader_cache"


## Does not return unless user:// is then the right one, so none of the game's code runs without it.
static func enter(options: _Options) -> void:
	# On macOS a game may not inherit the editor's variables. The renderer has made its folders by
	# now, and logs errors if they are gone.
	var folders := _folders_from(SHADER_CACHE)
	OS.set_environment(options.home_variable, options.home)
	if OS.get_user_data_dir() == options.user_folder:
		for folder in folders:
			Disk.make_folder(ProjectSettings.globalize_path(folder))
		return
	Uplink.send(Wire.WRONG_USER_FOLDER, [OS.get_user_data_dir()])
	while true:
		OS.delay_msec(100)


static func _folders_from(path: String) -> PackedStringArray:
	if not DirAccess.dir_exists_absolute(path):
		return []
	var folders := PackedStringArray([path])
	for name in DirAccess.get_directories_at(path):
		folders += _folders_from(path.path_join(name))
	return folders
