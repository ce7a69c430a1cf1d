@tool
extends RefCounted
## What the reply to a write says of the written files' faults, and of what it broke elsewhere.

const Compilers := preload("../../editor/scripts/compilers.gd")
const _Diagnostic := preload("../../generated/types/diagnostic.gd")
const Diagnostics := preload("../../editor/scripts/diagnostics.gd")
const _Page := preload("../../core/page.gd")
const _Reply := preload("../../core/reply.gd")
const Wording := preload("../../core/wording.gd")
const _WriteReport := preload("../../generated/types/write_report.gd")

const SHOWN_DIAGNOSTICS := 32
const DIAGNOSTIC_BYTES := 10_000


static func verdict(path: String, is_compiled: bool) -> String:
	if not Compilers.can_check(path):
		return Compilers.CSHARP_NOTE
	return "It compiles." if is_compiled else "It does not compile; see diagnostics."


static func first_page(diagnostics: Array[_Diagnostic], reply: _Reply) -> Array[_Diagnostic]:
	var shown: Array[_Diagnostic] = []
	var page := _Page.new(SHOWN_DIAGNOSTICS, DIAGNOSTIC_BYTES).into(shown)
	if not diagnostics.all(page.add):
		reply.warn("More diagnostics did not fit; godot_check has them all.")
	return shown


## Fills the report in, and gives the sentences that follow the deed, each after a space.
static func fill(
	report: _WriteReport, own: Array[_Diagnostic], fresh: Array[_Diagnostic], reply: _Reply
) -> String:
	var text := ""
	var errors := own.filter(Diagnostics.is_error).size()
	report.diagnostics = first_page(own, reply)
	if report.path.get_extension() in Compilers.EXTENSIONS:
		text = " " + verdict(report.path, errors == 0)
		if Compilers.can_check(report.path):
			report.compiled = errors == 0
	elif own:
		text = " It has %d error(s) and %d warning(s); see diagnostics."
		text %= [errors, own.size() - errors]
	var told := own.map(Diagnostics.key)
	var is_other := func(it: _Diagnostic) -> bool:
		var is_compilers := it.kind == _Diagnostic._Kind.SCRIPT
		if it.path == report.path and own.any(_is_error_at.bind(it.line)):
			return false
		return Diagnostics.key(it) not in told and (Diagnostics.is_error(it) or not is_compilers)
	var others: Array[_Diagnostic] = fresh.filter(is_other)
	if others:
		report.broke = first_page(others, reply)
		text += " %d place(s) are broken now: %s; see broke." % [others.size(), _places(others)]
	return text


static func _is_error_at(diagnostic: _Diagnostic, line: int) -> bool:
	return diagnostic.line == line and Diagnostics.is_error(diagnostic)


static func _places(diagnostics: Array[_Diagnostic]) -> String:
	var places := {}
	for one in diagnostics:
		places["%s:%d" % [one.path, one.line] if one.line > 0 else one.path] = true
	return Wording.listed(places.keys(), 3)
