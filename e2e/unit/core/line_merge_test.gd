extends "res://unit/test_case.gd"

const LineDiff := preload("res://addons/worldkit_mcp_bridge/core/text/line_diff.gd")
const LineMerge := preload("res://addons/worldkit_mcp_bridge/core/text/line_merge.gd")


# Lines are written with "|". Gives the merged text, or the lines that clash.
func merged(before, after, current, has_sections = false):
	var texts = [before, after, current].map(func(it): return it.replace("|", "\n"))
	var merge = LineMerge.new(texts[0], texts[1], texts[2], has_sections)
	return Array(merge.clashes) if merge.clashes else merge.text.replace("\n", "|")


func test_the_hunks_of_random_texts_make_the_one_of_the_other():
	seed(1)
	for turn in 300:
		var texts = []
		for side in 2:
			var length = 1500 if turn == 0 else randi() % 12
			texts.append(range(length).map(func(_line): return str(randi() % (4 if turn else 400))))
		var lines = texts[0].duplicate()
		var hunks = LineDiff.hunks(texts[0], texts[1])
		hunks.reverse()
		for hunk in hunks:
			lines = lines.slice(0, hunk.start) + Array(hunk.lines) + lines.slice(hunk.end)
		expect_equal(lines, texts[1], turn)


func test_a_unified_diff_has_context_and_counts_lines():
	var old = "a\nb\nc\nd\ne\nf\ng\nh\ni\n"
	var lines = LineDiff.unified(old, old.replace("a\n", "").replace("h\n", "x\ny\n"))
	expect_equal("|".join(lines), "@@ -1,3 +1,2 @@|-a| b| c|@@ -6,4 +5,5 @@| f| g|-h|+x|+y| i")
	expect_equal("|".join(LineDiff.unified("", "a\n")), "@@ -0,0 +1,1 @@|+a")


func test_later_edits_stay_also_in_neighbouring_lines():
	expect_equal(merged("a|b|c", "a|B|c", "0|A|B|C"), "0|A|b|C")
	expect_equal(merged("a|b|c", "a|B|c", "a|B|C"), "a|b|C")
	expect_equal(merged("a|b|c", "a|c", "0|a|c|d"), "0|a|b|c|d")
	expect_equal(merged("a|", "a|f:|\t1|", "a|f:|\t1|g:|\t1|"), "a|g:|\t1|")
	expect_equal(merged("a|b|c", "a|B|c", "0|a|b|c"), "0|a|b|c")


func test_a_line_is_not_taken_for_its_like_in_another_block():
	var blocks = ["a:|\tp|\t1|b:|\tp|\t1|", "a:|\tp|\t2|b:|\tp|\t1|"]
	expect_equal(merged(blocks[0], blocks[1], "z:|\tp|\t2|b:|\tp|\t1|a:|\tp|\t2|"), [3])
	expect_equal(merged(blocks[0], blocks[1], "z:|\tp|\t2|b:|\tp|\t1|"), "z:|\tp|\t1|b:|\tp|\t1|")


func test_the_same_lines_clash_and_so_do_those_that_continue_a_block():
	expect_equal(merged("a|b|c", "a|B|c", "0|a|X|c"), [3])
	expect_equal(merged("a|b|c", "a|c", "a|X|c"), [2])
	expect_equal(merged("a|", "a|f:|\t1|", "a|f:|\t1|\t2|"), [4])
	expect_equal(merged("[a]|", "[a]|[b]|", "[a]|[b]|x = 1|", true), [3])
	expect_equal(merged("[a]|x = 1|", "[a]|", "[a]|y = 1|", true), "[a]|y = 1|x = 1|")
