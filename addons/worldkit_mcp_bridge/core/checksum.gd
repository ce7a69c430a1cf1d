@tool
extends RefCounted
## The checksum of bytes in memory, as [method FileAccess.get_md5] gives that of a file.


static func of(bytes: PackedByteArray) -> String:
	var hashing := HashingContext.new()
	hashing.start(HashingContext.HASH_MD5)
	if bytes:
		hashing.update(bytes)
	return hashing.finish().hex_encode()
