extends RefCounted
## Hands the editor's calls to their services, between frames.

const _Clock := preload("runtime/clock.gd")
const _Reply := preload("../core/reply.gd")
const _Service := preload("handlers/service.gd")
const Uplink := preload("runtime/uplink.gd")
const Wire := preload("../shared/wire.gd")

const SERVICES: Dictionary[String, String] = {
	"godot_step": "stepper.gd",
	"godot_screenshot": "photographer.gd",
}
const DEFAULT_SERVICE := "scene_tools.gd"

var _clock: _Clock
var _inbox: Array[Array] = []
## By file name.
var _services: Dictionary[String, _Service] = {}


func _init(clock: _Clock) -> void:
	_clock = clock


func enqueue(message: String, data: Array) -> void:
	_inbox.append([message] + data)


func serve() -> void:
	while not _inbox.is_empty():
		var entry: Array = _inbox.pop_front()
		var id: int = entry[1]
		if entry[0] == Wire.CANCEL:
			for service: _Service in _services.values():
				service.cancel(id)
		elif not _inbox.has([Wire.CANCEL, id]):
			var args: Dictionary = entry[3]
			var msec: int = entry[4]
			_start(id, str(entry[2]), args, Time.get_ticks_msec() + msec)
	for service: _Service in _services.values():
		service.settle()


func note_frame(seconds: Vector3) -> void:
	for service: _Service in _services.values():
		service.note_frame(seconds)


## False if the game must be held instead.
func prepare_frame() -> bool:
	return _services.values().all(func(service: _Service) -> bool: return service.prepare_frame())


func _start(id: int, name: String, args: Dictionary, deadline_msec: int) -> void:
	if name not in [Wire.FREEZE, Wire.RESUME, Wire.STATUS]:
		_service_for(name).start(id, name, args, deadline_msec)
		return
	var reply := _Reply.new()
	if name != Wire.STATUS and _clock.require_no_step(reply):
		_clock.is_frozen = name == Wire.FREEZE
	reply.succeed("", {"frame": _Clock.frame(), "frozen": _clock.is_held()})
	Uplink.answer(id, reply)


func _service_for(name: String) -> _Service:
	var file: String = SERVICES.get(name, DEFAULT_SERVICE)
	if not _services.has(file):
		var folder := (_Service as Script).resource_path.get_base_dir()
		var script: GDScript = load(folder.path_join(file))
		_services[file] = script.new()
		_services[file].clock = _clock
	return _services[file]
