extends "service.gd"
## godot_screenshot of the game.

const _Filming := preload("filming.gd")
const Uplink := preload("../runtime/uplink.gd")

var _filmings: Dictionary[int, _Filming] = {}


func start(id: int, _name: String, args: Dictionary, _deadline_msec: int) -> void:
	_filmings[id] = _Filming.new(args)
	_filmings[id].start(clock.is_held())


func cancel(id: int) -> void:
	_filmings.erase(id)


func note_frame(_seconds: Vector3) -> void:
	for filming: _Filming in _filmings.values():
		filming.advance()


func settle() -> void:
	for id: int in _filmings.keys():
		if clock.is_held() or _filmings[id].is_done():
			Uplink.answer(id, _filmings[id].finish())
			_filmings.erase(id)
