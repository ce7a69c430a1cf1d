@tool
extends RefCounted
## The one spelling of a resolved project root that enters the proofs; the server's
## canonical-root.ts is its twin. Windows and WSL name one folder differently, and drive paths
## ignore case.


static func of(path: String) -> String:
	var slashed := path.replace("\\", "/").rstrip("/")
	var share := RegEx.create_from_string(r"(?i)^//wsl(?:\$|\.localhost)/[^/]+")
	var mount := RegEx.create_from_string(r"^/mnt/([a-z])(?=/|$)")
	var on_drive := mount.sub(share.sub(slashed, ""), "$1:")
	var is_on_drive := RegEx.create_from_string("^[A-Za-z]:").search(on_drive) != null
	return on_drive.to_lower() if is_on_drive else on_drive
