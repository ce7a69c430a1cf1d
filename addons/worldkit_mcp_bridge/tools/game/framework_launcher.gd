@tool
extends "launcher.gd"
## Starts a game for a test framework: the project's autoloads, and an empty scene.

const Disk := preload("../../core/disk.gd")
const Protocol := preload("../../generated/protocol.gd")

const EMPTY_SCENE := '[gd_scene format=3]\n\n[node name="Tests" type="Node"]\n'


func launch_empty(is_headless: bool) -> bool:
	options.is_test = true
	options.hosts_framework = true
	options.ignores_errors = true
	options.is_headless = is_headless
	user_data = _UserData.COPY
	return await launch("")


func _choose_scene(_given: String) -> String:
	var path := "res://" + Protocol.TOKEN_FILE.get_base_dir().path_join("tests.tscn")
	var error := (
		OK if FileAccess.file_exists(path) else Disk.write(path, EMPTY_SCENE.to_utf8_buffer())
	)
	if error != OK:
		_request.fail(Codes.WRITE_FAILED, Disk.explain(path, error))
	return path
