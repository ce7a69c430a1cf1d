extends "res://unit/test_case.gd"

const Disk := preload("res://addons/worldkit_mcp_bridge/core/disk.gd")

var failures_left := 0


# As Godot renames on Windows while another program holds the file.
func rename_as_windows(from, to):
	DirAccess.remove_absolute(to)
	failures_left -= 1
	return FAILED if failures_left >= 0 else DirAccess.rename_absolute(from, to)


func names():
	var folder = DirAccess.open(FOLDER)
	folder.include_hidden = true
	return Array(folder.get_files())


func text_of(path):
	return FileAccess.get_file_as_string(path)


func test_a_rename_that_fails_is_tried_again_and_never_loses_both_files():
	for count in [2, 1000]:
		failures_left = count
		var target = write_file("a", "old")
		expect_equal(Disk.replace(write_file("draft", "new"), target, rename_as_windows), OK, count)
		expect_equal(text_of(target), "new", count)


func test_a_draft_that_can_take_no_name_is_the_copy_that_stays():
	failures_left = 1000
	var draft = write_file("draft", "new")
	expect_equal(Disk.replace(draft, FOLDER + "/gone/a", rename_as_windows), Disk.ERR_ONLY_DRAFT)
	expect_equal(text_of(draft), "new")


func test_a_target_that_cannot_be_replaced_stays():
	var target = write_file("a", "old")
	var refuse = func(_from, _to): return FAILED
	expect_equal(Disk.replace(write_file("draft", "new"), target, refuse), ERR_FILE_CANT_WRITE)
	expect_equal(text_of(target), "old")


func test_one_file_that_is_cut_short_brings_all_back():
	for cut in [["b.tres", "[resource]\nwid"], ["b.tres", ""], ["b.res", "RSRC and no end"]]:
		var paths = [write_file("a.import", "old"), write_file(cut[0], "old"), FOLDER + "/new"]
		var writer = func():
			write_file("a.import", "new")
			write_file("new", "new")
			write_file(cut[0], cut[1])
		expect_equal(Disk.guard(paths, writer), Disk.ERR_NO_ROOM, cut)
		expect_equal([text_of(paths[0]), text_of(paths[1])], ["old", "old"], cut)
		expect_equal(names(), ["a.import", cut[0]], cut)
		DirAccess.remove_absolute(paths[1])


func test_a_whole_file_of_a_round_size_passes():
	var text = "a".repeat(4095) + "\n"
	var path = write_file("a.tres", "old")
	expect_equal(Disk.guard([path], func(): write_file("a.tres", text)), OK)
	expect_equal([text_of(path), names()], [text, ["a.tres"]])
