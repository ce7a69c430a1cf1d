extends "res://unit/test_case.gd"

const ADDON := "res://addons/worldkit_mcp_bridge/"
const Change := preload(ADDON + "core/change.gd")
const ChangeNotes := preload(ADDON + "core/change_notes.gd")
const Entry := preload(ADDON + "editor/record/entry.gd")
const LastingRecord := preload(ADDON + "editor/record/lasting_record.gd")
const Limits := preload(ADDON + "generated/limits.gd")
const RecordFiles := preload(ADDON + "editor/record/record_files.gd")

const LOG := FOLDER + "/history/actions.jsonl"


func open():
	return LastingRecord.new(RecordFiles.new(FOLDER + "/history"))


func add(record, content = ""):
	var notes = ChangeNotes.new()
	notes.of_file(Change._Kind.FILE, "res://a.gd").before.checksum = notes.keep(content.to_utf8_buffer())
	var entry = Entry.new()
	entry.id = record.last_id + 1
	record.add(entry, notes)
	record.flush()
	return entry


func ids(record):
	return record.entries.map(func(entry): return entry.id)


func test_damaged_lines_cost_only_themselves():
	var record = open()
	for count in 4:
		add(record)
	var lines = FileAccess.get_file_as_string(LOG).split("\n")
	lines[1] = '{"number": "one"}\n[1]\n{"of": 3}'
	lines[2] = lines[2].replace('"changes":"', '"changes":"AAAA')
	write_file("history/actions.jsonl", "\n".join(lines).left(-9))
	record = open()
	expect_equal([ids(record), record.files.damaged], [[2, 3], 4])
	expect_equal(record.changes_of(record.action(2)).size(), 0)
	expect_equal(record.changes_of(record.action(3))[0].file, "res://a.gd")
	add(record)
	expect_equal(ids(open()), [2, 3, 5], "the id of the line that was cut off is not given again")


func test_the_record_of_a_later_release_is_set_aside():
	write_file("history/actions.jsonl", '{"version": 2}\n{"number": 1, "id": 1}\n')
	expect_equal(ids(open()), [])
	expect_true(DirAccess.get_directories_at(FOLDER)[0].begins_with("history-"))


func test_old_entries_go_with_their_contents_and_ids_go_on():
	var record = open()
	var old = add(record, "old")
	old.time -= (Limits.HISTORY_DAYS + 2) * 24 * 60 * 60
	var kept = add(record, "kept")
	expect_equal(ids(open()), [2])
	expect_false(record.files.has_content(old.contents[0]))
	expect_equal(record.files.text_of(kept.contents[0]), "kept")


func test_it_is_bounded_in_entries_and_in_bytes():
	var line = '{"number": %d, "id": %d, "time": %d, "bytes": %d}'
	var now = Time.get_unix_time_from_system()
	for size in [[Limits.HISTORY_ENTRIES + 1, 1], [11, Limits.HISTORY_BYTES / 10]]:
		var lines = range(1, size[0] + 1).map(func(id): return line % [id, id, now, size[1]])
		write_file("history/actions.jsonl", "\n".join(lines))
		var record = open()
		expect_equal([record.entries.size(), record.last_id], [int((size[0] - 1) * 0.8), size[0]])


func test_two_editors_that_write_at_once_lose_nothing():
	var first = open()
	add(first)
	var second = open()
	second.last_id += 1
	add(first)
	expect_true(second.files.has_grown_elsewhere())
	add(second)
	expect_equal(ids(open()), [1, 2, 3])
