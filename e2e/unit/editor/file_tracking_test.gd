extends "res://unit/test_case.gd"

const Dependencies := preload("res://addons/worldkit_mcp_bridge/editor/files/dependencies.gd")
const Disk := preload("res://addons/worldkit_mcp_bridge/core/disk.gd")
const DiskScan := preload("res://addons/worldkit_mcp_bridge/editor/files/disk_scan.gd")
const FileStamp := preload("res://addons/worldkit_mcp_bridge/core/file_stamp.gd")
const HeldVersions := preload("res://addons/worldkit_mcp_bridge/editor/files/held_versions.gd")

const OLD := "202001010000"
const OLDER := "201001010000"


# Godot cannot set a file's time.
func write_at(time, name, text):
	var path = write_file(name, text)
	assert(OS.execute("touch", ["-t", time, ProjectSettings.globalize_path(path)]) == 0)
	return path


func names(paths):
	var inside = Array(paths).filter(func(path): return path.begins_with(FOLDER))
	inside.sort()
	return inside.map(func(path): return path.trim_prefix(FOLDER + "/"))


func changes(scan, earlier):
	return names(scan.changes_since(earlier))


func test_a_file_that_is_left_alone_has_not_changed():
	for path in [write_file("new", "a"), write_at(OLD, "old", "a"), FOLDER + "/missing"]:
		for kind in [FileStamp._Kind.FILE, FileStamp._Kind.CONTENT]:
			var stamp = FileStamp.new(path, kind)
			expect_false(stamp.has_changed(), path)
			expect_equal(stamp.renewed(), stamp, path)


func test_a_second_write_within_the_second_is_a_change():
	var stamp = FileStamp.new(write_file("a", "one")).renewed()
	write_file("a", "two")
	expect_true(stamp.has_changed())
	expect_false(stamp.renewed().has_changed())


func test_an_older_time_or_another_size_is_a_change():
	for version in [[OLDER, "two"], [OLD, "three"]]:
		var stamp = FileStamp.new(write_at(OLD, "a", "one"))
		write_at(version[0], "a", version[1])
		expect_true(stamp.has_changed(), version)


func test_coming_and_going_are_changes():
	for kind in [FileStamp._Kind.FILE, FileStamp._Kind.CONTENT]:
		var before = FileStamp.new(FOLDER + "/a", kind)
		var after = FileStamp.new(write_file("a", ""), kind)
		expect_true(before.has_changed(), kind)
		DirAccess.remove_absolute(FOLDER + "/a")
		expect_true(after.has_changed(), kind)


func test_a_stamp_of_content_goes_by_nothing_else():
	var stamp = FileStamp.new(write_at(OLD, "a", "one"), FileStamp._Kind.CONTENT).renewed()
	write_file("a", "one")
	expect_false(stamp.has_changed())
	write_at(OLD, "a", "two")
	expect_true(stamp.has_changed())


func test_a_scan_tells_what_was_added_changed_and_removed_since_any_earlier_one():
	for name in ["same", "edited", "deep/gone", "a.png.import"]:
		write_file(name, "one")
	write_at(OLD, "put_back", "one")
	var first = DiskScan.new().next()
	write_file("edited", "two")
	write_file("a.png.import", "two")
	write_at(OLDER, "put_back", "two")
	var second = first.next()
	write_file("deep/er/new", "")
	DirAccess.remove_absolute(FOLDER + "/deep/gone")
	var third = second.next()
	var changed = ["a.png.import", "edited", "put_back"]
	expect_equal(changes(second, first), changed)
	expect_equal(changes(third, second), ["deep/er/new", "deep/gone"])
	var all = ["a.png.import", "deep/er/new", "deep/gone", "edited", "put_back"]
	expect_equal(changes(third, first), all)
	expect_equal(changes(third.next(), third), [])


func test_a_quick_scan_leaves_changes_in_assets_for_the_next_full_one():
	write_file("a.gd", "one")
	write_at(OLD, "a.png", "one")
	OS.execute("touch", ["-t", OLD, ProjectSettings.globalize_path(FOLDER)])
	var first = DiskScan.new().next(true)
	for name in ["a.gd", "a.png"]:
		write_file(name, "two")
	var quick = first.next(true)
	expect_equal(changes(quick, first), ["a.gd"])
	expect_equal(changes(quick.next(), first), ["a.gd", "a.png"])


func test_a_scan_on_a_thread_leaves_out_what_the_editor_does():
	var unseen = [".hidden", ".dot/a", "ignored/a", "game/a", "link/a"]
	for name in ["real/a", "real/a.uid", "real/a.import", "ignored/.gdignore", "game/project.godot"]:
		write_file(name, "")
	DirAccess.open(FOLDER).create_link(ProjectSettings.globalize_path(FOLDER + "/real"), "link")
	for name in unseen:
		expect_false(DiskScan.covers(write_file(name, "")), name)
	var thread = Thread.new()
	var empty = DiskScan.new()
	thread.start(empty.next)
	expect_equal(names(thread.wait_to_finish().files), ["real/a"])
	expect_true(DiskScan.covers(FOLDER + "/real/a"))
	expect_true(DiskScan.covers("res://project.godot"))
	DirAccess.remove_absolute(FOLDER + "/link")


func test_a_scan_knows_that_the_addon_wrote_after_it():
	var scan = DiskScan.new().next()
	expect_false(scan.has_missed_a_write())
	Disk.write(FOLDER + "/a", PackedByteArray())
	expect_true(scan.has_missed_a_write())
	expect_false(scan.next().has_missed_a_write())


func test_dependencies_follow_the_scans():
	var path = write_at(OLD, "a.gd", 'const A = preload("res://one.gd")')
	var dependencies = Dependencies.new()
	var scan = DiskScan.new().next()
	dependencies.update(scan)
	expect_equal(dependencies.certain.targets_of(path), ["res://one.gd"])
	write_at(OLDER, "a.gd", 'const A = preload("res://two.gd")')
	scan = scan.next()
	dependencies.update(scan)
	expect_equal(dependencies.certain.targets_of(path), ["res://two.gd"])
	DirAccess.remove_absolute(path)
	dependencies.update(scan.next())
	expect_equal(dependencies.certain.targets_of(path), [])


func test_the_first_scan_gives_the_held_version_of_files_older_than_the_session():
	var kept = write_at(OLD, "first/kept", "one")
	var put_back = write_at(OLD, "first/put_back", "one")
	var newer = write_at("209901010000", "first/newer", "one")
	HeldVersions.note_first_scan(DiskScan.new().next())
	write_at(OLDER, "first/put_back", "two")
	var copied_in = write_at(OLD, "first/copied_in", "one")
	write_file("first/ignored/.gdignore", "")
	var ignored = write_at(OLD, "first/ignored/a", "one")
	var all = [kept, put_back, newer, copied_in, ignored]
	expect_equal(all.filter(HeldVersions.may_have_changed), [put_back, newer, copied_in])
	expect_equal(all.filter(HeldVersions.has_changed), [put_back])


func test_each_place_holds_its_own_version():
	var path = write_file("places", "one")
	HeldVersions.note(path, HeldVersions._Place.TAB)
	write_file("places", "two")
	HeldVersions.note(path)
	expect_false(HeldVersions.may_have_changed(path))
	expect_true(HeldVersions.has_changed(path, HeldVersions._Place.TAB))
	expect_true(HeldVersions.may_have_changed(path, HeldVersions._Place.CODE))


func test_a_moved_file_keeps_its_held_version():
	var from = write_at(OLD, "from", "one")
	var to = FOLDER + "/to"
	HeldVersions.note(from)
	DirAccess.rename_absolute(from, to)
	HeldVersions.note_move(from, to)
	expect_false(HeldVersions.may_have_changed(to))
	write_at(OLDER, "to", "two")
	expect_true(HeldVersions.has_changed(to))
