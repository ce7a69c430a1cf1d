@tool
extends RefCounted
## One file of tests, as its text shows it before anything runs.

const Conversation := preload("../../../editor/play/conversation.gd")
const _Outline := preload("../../../editor/scripts/outline.gd")
const _TestEvent := preload("../../../shared/test_event.gd")
const _TestKind := preload("../../../generated/types/enums.gd")._TestKind
const _Verdict := preload("../../../generated/types/test_verdict.gd")

const TEST_PREFIX := "test_"

var path: String
var kind: _TestKind
## By a test's name: the class that declares it, which may be in a base script.
var declarers: Dictionary[String, _Outline] = {}
## Why it cannot be run, and where; empty if nothing is known against it.
var fault := ""
var fault_line := 0


func _init(file: String, test_kind: _TestKind) -> void:
	path = file
	kind = test_kind


## [param lineage] is a class of the file, and its bases.
func add_tests_of(lineage: Array[_Outline]) -> void:
	var prefix := lineage[0].inner_name + "." if lineage[0].inner_name else ""
	for outline in lineage:
		for member in outline.members:
			if member.kind == "method" and member.name.begins_with(TEST_PREFIX):
				declarers.get_or_add(prefix + member.name, outline)


## The name of a verdict on the whole file.
func title() -> String:
	return path.get_file().get_basename()


## As far as the text tells: a test with parameters counts once.
func count_named(filter: String) -> int:
	var names := declarers.keys() if declarers else [title()]
	return names.filter(_TestEvent.is_named.bind(filter.get_slice(":", 0))).size()


## With no [param test], it is on the whole file. [param line] is zero if it is not known.
func verdict(test: String, has_passed: bool, message: String, line := 0) -> _Verdict:
	# By the time that this is read, the log is that of a later game.
	message = message.replace(Conversation.LOG_ADVICE, "")
	var declared := test.get_slice(":", 0)
	var declarer: _Outline = declarers.get(declared)
	if declarer != null:
		if line == 0:
			line = declarer.tokens.line(
				declarer.by_name[declared.get_slice(".", declared.count("."))].at
			)
		if declarer.path != path:
			message += "\nIt is inherited: see %s:%d." % [declarer.path, line] if message else ""
			line = 0
	return _Verdict.new(test if test else title(), path, line, kind, has_passed, message, 0)
