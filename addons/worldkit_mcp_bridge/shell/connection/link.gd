@tool
extends RefCounted
## One socket to one server. Nothing is passed on until the server has proved itself.

const _Client := preload("../../editor/state/client.gd")
const _Enums := preload("../../generated/types/enums.gd")
const JsonText := preload("../../core/json_text.gd")
const Limits := preload("../../generated/limits.gd")
const Pairing := preload("pairing.gd")
const ProjectPaths := preload("../../core/project_paths.gd")
const Protocol := preload("../../generated/protocol.gd")
const _Reply := preload("../../core/reply.gd")
const Validator := preload("../../core/validator.gd")

var url: String
var is_authenticated := false
var is_closed := false
## The code with which either side ended the connection.
var close_code := 0
var client: _Client

var _socket := WebSocketPeer.new()
var _secret: String
var _crypto := Crypto.new()
var _nonce := _crypto.generate_random_bytes(32).hex_encode()
## Empty until the server's challenge has come.
var _server_nonce := ""
var _dialled_msec := Time.get_ticks_msec()


func _init(server_url: String, secret: String) -> void:
	url = server_url
	client = _Client.new(url)
	_secret = secret
	_socket.inbound_buffer_size = Limits.FRAME_BYTES
	_socket.outbound_buffer_size = 0
	is_closed = _socket.connect_to_url(url) != OK


## All frames that have arrived, so that a cancellation is known before its request runs. The first
## one ever is the welcome.
func poll() -> Array[Dictionary]:
	var frames: Array[Dictionary] = []
	while not is_closed:
		if _socket.get_available_packet_count() == 0:
			_socket.poll()
		if _socket.get_available_packet_count() == 0:
			break
		_receive(_parse(_socket.get_packet()), frames)
	if not is_closed and _socket.get_ready_state() >= WebSocketPeer.STATE_CLOSING:
		is_closed = true
		close_code = _socket.get_close_code()
	elif not is_authenticated and Time.get_ticks_msec() - _dialled_msec > Limits.HANDSHAKE_MS:
		close(Protocol.CLOSE_TOO_SLOW)
	return frames


func send(frame: Dictionary) -> void:
	send_text(JsonText.stringify(frame))


func send_text(text: String) -> void:
	if not is_closed and _socket.get_ready_state() == WebSocketPeer.STATE_OPEN:
		_socket.send_text(text)


func close(code := 1001) -> void:
	is_closed = true
	close_code = code
	_socket.close(code)


func _receive(frame: Dictionary, frames: Array[Dictionary]) -> void:
	var type: String = frame.get("type", "")
	if is_authenticated and type not in ["", "challenge", "welcome"]:
		frames.append(frame)
	elif type == "challenge" and _server_nonce.is_empty():
		# Answered at any version, so that the server can tell its user about a mismatch.
		_server_nonce = frame.nonce
		var hello := {"type": "hello", "protocol_version": Protocol.VERSION, "nonce": _nonce}
		send(hello.merged({"proof": _proof("editor").hex_encode()}))
		if frame.protocol_version != Protocol.VERSION:
			close(Protocol.CLOSE_WRONG_VERSION)
	elif type != "welcome" or _server_nonce.is_empty() or is_authenticated:
		close(Protocol.CLOSE_MALFORMED)
	elif _crypto.constant_time_compare(_proof("server"), str(frame.proof).hex_decode()):
		client.access = _Enums.ACCESS_WORDS.find(str(frame.access)) as _Enums._Access
		is_authenticated = true
		frames.append(frame)
	else:
		close(Protocol.CLOSE_WRONG_PROOF)


func _proof(role: String) -> PackedByteArray:
	var root := Pairing.canonical_root(ProjectPaths.real_root())
	var lines := [Protocol.PROOF_DOMAIN, role, str(Protocol.VERSION), _server_nonce, _nonce, root]
	var message := "\n".join(PackedStringArray(lines)).to_utf8_buffer()
	return _crypto.hmac_digest(HashingContext.HASH_SHA256, _secret.to_utf8_buffer(), message)


# Empty for anything but a valid frame.
func _parse(packet: PackedByteArray) -> Dictionary:
	var text := packet.get_string_from_utf8() if _socket.was_string_packet() else ""
	var parsed: Variant = JsonText.parse(text)
	var fields: Dictionary = parsed if parsed is Dictionary else {}
	var type := str(fields.get("type"))
	if not Protocol.SERVER_FRAMES.has(type):
		return {}
	fields.erase("type")
	var reply := _Reply.new()
	var shape: Dictionary = Protocol.SERVER_FRAMES[type]
	var frame: Dictionary = Validator.check(shape, fields, reply, type)
	return {} if reply.failed else frame.merged({"type": type})
