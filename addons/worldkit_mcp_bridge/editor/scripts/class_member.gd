@tool
extends RefCounted
## One member of a script or of an engine class, as the class reference shows it.

## Such as "property", "method" or "signal".
var kind: String
var name: String
var signature: String
## In BBCode.
var description: String
## The setter and the getter of an engine property.
var accessors := PackedStringArray()
var is_enum_value := false


func _init(p_kind: String, p_name: String, p_signature: String, p_description: String) -> void:
	kind = p_kind
	name = p_name
	signature = p_signature
	description = p_description
