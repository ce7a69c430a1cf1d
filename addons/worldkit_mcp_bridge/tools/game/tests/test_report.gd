@tool
extends RefCounted
## The verdicts of one run of godot_run_tests so far, and the pages that tell of them.

const Limits := preload("../../../generated/limits.gd")
const _Page := preload("../../../core/page.gd")
const _Reply := preload("../../../core/reply.gd")
const _RunTests := preload("../../../generated/tools/run_tests.gd")
const _Verdict := preload("../../../generated/types/test_verdict.gd")
const Wording := preload("../../../core/wording.gd")

## Some clients cut a reply at 10 KB.
const PAGE_BYTES := 8000
const QUOTED_FAILURE := 300

var failed: Array[_Verdict] = []
var skipped: Array[_Verdict] = []
var passed: Array[_Verdict] = []
var saved := PackedStringArray()
## Holds the warnings that no reply has had yet, and the failure that ended the run early.
var notes := _Reply.new()
## The file or the test that runs now.
var running := ""


func add(verdict: _Verdict) -> void:
	(passed if verdict.passed else skipped if verdict.skipped else failed).append(verdict)


func size() -> int:
	return failed.size() + skipped.size() + passed.size()


## Takes over what a part of the run has saved and warned of.
func take_notes(part: _Reply, files: PackedStringArray, heading := "") -> void:
	for warning in part.warnings:
		notes.warn(heading + warning)
	for path in files:
		if not saved.has(path):
			saved.append(path)


## [param listed] counts the failed, skipped and passed tests of earlier pages, and then this one's.
func page(listed: Array[int], is_done: bool) -> _RunTests._Result:
	var counts := _RunTests._Counts.new(passed.size(), failed.size(), skipped.size())
	var is_pass := is_done and failed.is_empty() and not passed.is_empty() and not notes.failed
	var result := _RunTests._Result.new(is_pass, is_done, counts, [], _Page.first(saved))
	var rows := _Page.new(Limits.RETURNED_NODES, PAGE_BYTES).into(result.tests)
	var lists := [failed, skipped, passed]
	for index in lists.size():
		var list: Array[_Verdict] = lists[index]
		while listed[index] < list.size() and rows.add(list[listed[index]]):
			listed[index] += 1
	return result


func summary() -> String:
	var text := "%d passed, %d failed, %d skipped." % [passed.size(), failed.size(), skipped.size()]
	if failed:
		var first := failed[0]
		var message := Wording.clipped(first.message, QUOTED_FAILURE)
		text += " First: %s at %s:%d: %s" % [first.name, first.path, first.line, message]
	return text
