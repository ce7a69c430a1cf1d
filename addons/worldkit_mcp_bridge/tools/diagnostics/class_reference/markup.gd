@tool
extends RefCounted
## Turns the reference's BBCode into plain text, with code in backticks.

const CODE := r"(?s)\[(?<tag>code|codeblock|gdscript|csharp|kbd)(?: [^\]]*)?\](?<code>.*?)\[/\1\]"
const LINKS := "method|member|signal|constant|enum|param|annotation|constructor|operator|theme_item"
const STYLES := r"\[/?(?:b|i|u|s|center|codeblocks|url(?:=[^\]]*)?)\]"
const LITERALS: Dictionary[String, String] = {"[br]": "\n", "[lb]": "[", "[rb]": "]"}

static var _tags := RegEx.create_from_string(
	CODE + r"|\[(?:(?:%s) |(?=[A-Z@]|(?:int|float|bool)\]))(?<link>[^\]\n]+)\]|" % LINKS + STYLES
)
static var _blank_lines := RegEx.create_from_string(r"\n\s*\n")


static func plain(text: String) -> String:
	var pieces := PackedStringArray()
	var done := 0
	for tag in _tags.search_all(text):
		pieces.append(text.substr(done, tag.get_start() - done))
		pieces.append(_replacement(tag))
		done = tag.get_end()
	var result := "".join(pieces) + text.substr(done)
	for literal in LITERALS:
		result = result.replace(literal, LITERALS[literal])
	return _blank_lines.sub(result, "\n", true).strip_edges()


static func _replacement(tag: RegExMatch) -> String:
	match tag.get_string("tag"):
		"code", "kbd":
			return "`%s`" % tag.get_string("code")
		"codeblock", "gdscript":
			return "```%s```" % tag.get_string("code")
	return tag.get_string("link")
