@tool
extends RefCounted
## Reads an engine class from its "doc": the dictionary in which the editor keeps its page of the
## class reference. Each member has a smaller dictionary of the same sort.

const _ClassMember := preload("../../../editor/scripts/outline.gd")._ClassMember

const CALLABLE_KINDS: Dictionary[String, String] = {
	"constructors": "constructor",
	"methods": "method",
	"operators": "operator",
	"signals": "signal",
	"annotations": "annotation",
}
## The tags of the BBCode in which descriptions are written.
const CODE := r"(?s)\[(?<tag>code|codeblock|gdscript|csharp|kbd)(?: [^\]]*)?\](?<code>.*?)\[/\1\]"
const LINKS := "method|member|signal|constant|enum|param|annotation|constructor|operator|theme_item"
const STYLES := r"\[/?(?:b|i|u|s|center|codeblocks|url(?:=[^\]]*)?)\]"
const LITERALS: Dictionary[String, String] = {"[br]": "\n", "[lb]": "[", "[rb]": "]"}

static var _tags := RegEx.create_from_string(
	CODE + r"|\[(?:(?:%s) |(?=[A-Z@]|(?:int|float|bool)\]))(?<link>[^\]\n]+)\]|" % LINKS + STYLES
)
static var _blank_lines := RegEx.create_from_string(r"\n\s*\n")


static func members(doc: Dictionary) -> Array[_ClassMember]:
	var found: Array[_ClassMember] = []
	for entry: Dictionary in doc.get("properties", []):
		if not entry.get("overridden", false):
			found.append(_member("property", entry, _typed(entry)))
			found[-1].accessors = [entry.get("setter", ""), entry.get("getter", "")]
	for key in CALLABLE_KINDS:
		for entry: Dictionary in doc.get(key, []):
			found.append(_member(CALLABLE_KINDS[key], entry, _call(entry, key)))
	_add_constants(doc, found)
	for entry: Dictionary in doc.get("theme_properties", []):
		found.append(_member("theme_%s" % entry.get("data_type"), entry, _typed(entry)))
	return found


static func about(entry: Dictionary) -> String:
	var parts := PackedStringArray()
	for key: String in ["deprecated", "experimental"]:
		if entry.has(key):
			parts.append("%s. %s" % [key.capitalize(), entry[key]])
	for key: String in ["brief_description", "description"]:
		parts.append(str(entry.get(key, "")).dedent())
	return "\n".join(parts).strip_edges()


## A description without its tags, with code in backticks, cut to [param length].
static func plain(text: String, length: int) -> String:
	var result := ""
	var done := 0
	for tag in _tags.search_all(text):
		result += text.substr(done, tag.get_start() - done) + _replacement(tag)
		done = tag.get_end()
	result += text.substr(done)
	for literal in LITERALS:
		result = result.replace(literal, LITERALS[literal])
	result = _blank_lines.sub(result, "\n", true).strip_edges()
	return result if result.length() <= length else result.left(length) + "…"


## A doc without descriptions, for a class that the reference lacks, such as a GDExtension's.
static func doc_from_class_db(name: String) -> Dictionary:
	var doc := {"name": name, "inherits": String(ClassDB.get_parent_class(name))}
	doc.properties = []
	for info in ClassDB.class_get_property_list(name, true):
		if info.type != TYPE_NIL:
			doc.properties += [_variable(info)]
	doc.methods = ClassDB.class_get_method_list(name, true).map(_function)
	doc.signals = ClassDB.class_get_signal_list(name, true).map(_function)
	doc.constants = []
	for constant in ClassDB.class_get_integer_constant_list(name, true):
		var entry := {"name": constant, "value": ClassDB.class_get_integer_constant(name, constant)}
		entry.enumeration = String(ClassDB.class_get_integer_constant_enum(name, constant, true))
		doc.constants += [entry]
	return doc


static func _variable(info: Dictionary) -> Dictionary:
	var type: int = info.type
	var type_name: String = info["class_name"]
	if type_name.is_empty():
		var is_variant: bool = info.usage & PROPERTY_USAGE_NIL_IS_VARIANT
		type_name = type_string(type) if type != TYPE_NIL else ("Variant" if is_variant else "void")
	return {"name": info.name, "type": type_name}


static func _function(info: Dictionary) -> Dictionary:
	var arguments: Array = info.args
	var result: Dictionary = info["return"]
	var type: String = _variable(result).type
	return {"name": info.name, "arguments": arguments.map(_variable), "return_type": type}


static func _member(kind: String, entry: Dictionary, signature: String) -> _ClassMember:
	var shown := signature + " deprecated" if entry.has("deprecated") else signature
	return _ClassMember.new(kind, str(entry.get("name", "")), shown, about(entry))


static func _add_constants(doc: Dictionary, found: Array[_ClassMember]) -> void:
	var enums: Dictionary[String, _ClassMember] = {}
	for entry: Dictionary in doc.get("constants", []):
		var member := _member("constant", entry, "%s = %s" % [entry.name, entry.get("value")])
		var name: String = entry.get("enumeration", "")
		found.append(member)
		if name:
			member.is_enum_value = true
			var whole: _ClassMember = enums.get_or_add(name, _ClassMember.new("enum", name, "", ""))
			whole.signature += member.name + ", "
			whole.description += "%s: %s\n" % [member.signature, member.description]
	for whole: _ClassMember in enums.values():
		whole.signature = "%s {%s}" % [whole.name, whole.signature.trim_suffix(", ")]
		found.append(whole)


static func _call(entry: Dictionary, key: String) -> String:
	var arguments: Array = entry.get("arguments", [])
	var text := "%s(%s)" % [entry.name, ", ".join(PackedStringArray(arguments.map(_typed)))]
	if key in ["methods", "operators"]:
		text += " -> " + _type(str(entry.get("return_enum", entry.get("return_type", "void"))))
	return ("%s %s" % [text, entry.get("qualifiers", "")]).strip_edges()


static func _typed(entry: Dictionary) -> String:
	var type: String = entry.get("enumeration", entry.get("type", "Variant"))
	var text := "%s: %s" % [entry.name, _type(type)]
	return "%s = %s" % [text, entry.default_value] if entry.has("default_value") else text


static func _type(name: String) -> String:
	return "Array[%s]" % name.trim_suffix("[]") if name.ends_with("[]") else name


static func _replacement(tag: RegExMatch) -> String:
	match tag.get_string("tag"):
		"code", "kbd":
			return "`%s`" % tag.get_string("code")
		"codeblock", "gdscript":
			return "```%s```" % tag.get_string("code")
	return tag.get_string("link")
