@tool
extends RefCounted
## The editor's proof, and the check of the server's.

const CanonicalRoot := preload("canonical_root.gd")
const ProjectPaths := preload("../../core/project_paths.gd")
const Protocol := preload("../../generated/protocol.gd")

var _crypto := Crypto.new()
var _nonce := _crypto.generate_random_bytes(32).hex_encode()
var _root := CanonicalRoot.of(ProjectPaths.real_root())
var _secret: String
var _server_nonce: String


func _init(secret: String, server_nonce: String) -> void:
	_secret = secret
	_server_nonce = server_nonce


func hello() -> Dictionary:
	return {
		"type": "hello",
		"protocol_version": Protocol.VERSION,
		"nonce": _nonce,
		"proof": _proof("editor").hex_encode(),
	}


func is_server_proof(proof: String) -> bool:
	return _crypto.constant_time_compare(_proof("server"), proof.hex_decode())


func _proof(role: String) -> PackedByteArray:
	var lines := [Protocol.PROOF_DOMAIN, role, str(Protocol.VERSION), _server_nonce, _nonce, _root]
	var message := "\n".join(PackedStringArray(lines)).to_utf8_buffer()
	return _crypto.hmac_digest(HashingContext.HASH_SHA256, _secret.to_utf8_buffer(), message)
