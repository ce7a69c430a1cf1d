extends RefCounted
## Plays the game's sounds on by exactly one frame at a time. The engine's own mixer keeps real
## time, so the clock holds it still while the game is frozen or stepped.

const _Clock := preload("../runtime/clock.gd")
const _Reply := preload("../../core/reply.gd")

const PLAYERS: Array[String] = ["AudioStreamPlayer", "AudioStreamPlayer2D", "AudioStreamPlayer3D"]
## They count time by themselves, also while the mixer is held still.
const SELF_TIMED: Array[String] = ["AudioStreamPlaylist", "AudioStreamInteractive"]

var _clock: _Clock
## By the instance id of each player, that of the playback that it had in the last frame, or 0.
var _playbacks: Dictionary[int, int] = {}
var _samples_due := 0.0


func _init(clock: _Clock) -> void:
	_clock = clock


func note(node: Node) -> void:
	if node.get_class() in PLAYERS:
		_playbacks.get_or_add(node.get_instance_id(), 0)


func has_players() -> bool:
	return not _playbacks.is_empty()


func play_frame(reply: _Reply) -> void:
	_clock.pace_sound()
	_samples_due += AudioServer.get_mix_rate() / _clock.fixed_fps
	var samples := floori(_samples_due)
	_samples_due -= samples
	for id: int in _playbacks.keys():
		var player := instance_from_id(id) as Node
		if player == null or not player.is_inside_tree():
			_playbacks.erase(id)
		elif player.call(&"has_stream_playback") and not player.get(&"stream_paused"):
			if player.can_process() and _play(player, samples, reply):
				_playbacks[id] = 0
				player.call(&"stop")
				player.emit_signal(&"finished")


# True if the sound has ended.
func _play(player: Node, samples: int, reply: _Reply) -> bool:
	var playback: AudioStreamPlayback = player.call(&"get_stream_playback")
	var stream: AudioStream = player.get(&"stream")
	var previous := _playbacks[player.get_instance_id()]
	var is_new := previous != playback.get_instance_id()
	_playbacks[player.get_instance_id()] = playback.get_instance_id()
	var is_self_timed := stream != null and stream.get_class() in SELF_TIMED
	var is_polyphonic: bool = player.get(&"max_polyphony") > 1
	var overlaps := is_polyphonic and is_new and is_instance_id_valid(previous)
	if (is_self_timed or overlaps) and player.has_connections(&"finished"):
		var cause := "its audio keeps real time" if is_self_timed else "its sounds overlap"
		reply.warn("%s does not emit finished at the right frames: %s." % [player.name, cause])
	if is_self_timed:
		return false
	if not playback.is_playing():
		# A player with a position starts its sound only in the next physics frame.
		return not is_new
	var pitch: float = player.get(&"pitch_scale")
	AudioServer.lock()
	AudioServer.playback_speed_scale = _clock.sound_speed
	playback.mix_audio(pitch, samples)
	_clock.pace_sound()
	AudioServer.unlock()
	return not playback.is_playing()
