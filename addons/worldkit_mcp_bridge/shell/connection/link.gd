@tool
extends RefCounted
## One socket to one server. Nothing is passed on until the server has proved itself.

signal authenticated
signal frame_received(frame: Dictionary)

const _Client := preload("../../editor/state/client.gd")
const _Enums := preload("../../generated/types/enums.gd")
const _Handshake := preload("handshake.gd")
const JsonText := preload("../../core/json_text.gd")
const Limits := preload("../../generated/limits.gd")
const Protocol := preload("../../generated/protocol.gd")
const _Reply := preload("../../core/reply.gd")
const Validator := preload("../../core/validator.gd")

var url: String
var is_authenticated := false
var is_closed := false
var client: _Client

var _socket := WebSocketPeer.new()
var _secret: String
var _handshake: _Handshake
var _own_close_code := 0
var _dialled_msec := Time.get_ticks_msec()


func _init(server_url: String, secret: String) -> void:
	url = server_url
	client = _Client.new(url)
	_secret = secret
	_socket.inbound_buffer_size = Limits.FRAME_BYTES
	_socket.outbound_buffer_size = 0
	is_closed = _socket.connect_to_url(url) != OK


## Reads all that has arrived, so that a cancellation is known before its request runs.
func poll() -> void:
	while not is_closed:
		_socket.poll()
		if _socket.get_available_packet_count() == 0:
			break
		while not is_closed and _socket.get_available_packet_count() > 0:
			_receive(_socket.get_packet())
	if _socket.get_ready_state() >= WebSocketPeer.STATE_CLOSING:
		is_closed = true
	elif not is_authenticated and Time.get_ticks_msec() - _dialled_msec > Limits.HANDSHAKE_MS:
		close(Protocol.CLOSE_TOO_SLOW)


func send(frame: Dictionary) -> void:
	send_text(JsonText.stringify(frame))


func send_text(text: String) -> void:
	if not is_closed and _socket.get_ready_state() == WebSocketPeer.STATE_OPEN:
		_socket.send_text(text)


## The code with which either side ended the connection.
func close_code() -> int:
	return _own_close_code if _own_close_code != 0 else _socket.get_close_code()


func close(code := 1001) -> void:
	is_closed = true
	_own_close_code = code
	_socket.close(code)


func _receive(packet: PackedByteArray) -> void:
	var frame := _parse(packet)
	var type: String = frame.get("type", "")
	if is_authenticated and type not in ["", "challenge", "welcome"]:
		frame_received.emit(frame)
	elif type == "challenge" and _handshake == null:
		# Answered at any version, so that the server can tell its user about a mismatch.
		var nonce: String = frame.nonce
		_handshake = _Handshake.new(_secret, nonce)
		send(_handshake.hello())
		if frame.protocol_version != Protocol.VERSION:
			close(Protocol.CLOSE_WRONG_VERSION)
	elif type == "welcome" and _handshake != null and not is_authenticated:
		var proof: String = frame.proof
		if _handshake.is_server_proof(proof):
			client.access = _Enums.ACCESS_WORDS.find(str(frame.access)) as _Enums._Access
			is_authenticated = true
			authenticated.emit()
		else:
			close(Protocol.CLOSE_WRONG_PROOF)
	else:
		close(Protocol.CLOSE_MALFORMED)


func _parse(packet: PackedByteArray) -> Dictionary:
	if not _socket.was_string_packet():
		return {}
	var parsed: Variant = JsonText.parse(packet.get_string_from_utf8())
	if parsed is not Dictionary:
		return {}
	var fields: Dictionary = parsed
	var type := str(fields.get("type"))
	if not Protocol.SERVER_FRAMES.has(type):
		return {}
	fields.erase("type")
	var reply := _Reply.new()
	var shape: Dictionary = Protocol.SERVER_FRAMES[type]
	var frame: Dictionary = Validator.check(shape, fields, reply, type)
	frame.type = type
	return {} if reply.failed else frame
