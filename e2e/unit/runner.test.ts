import { expect, test } from "bun:test";
import { runUnitTests } from "../harness/unit-tests.ts";

const head = 'extends "res://unit/test_case.gd"\n';
const planted = {
  "broken_test.gd": `${head}func test_a():\n\tmissing()\n`,
  "empty_test.gd": head,
  "mixed_test.gd": `${head}func test_unequal():
	expect_equal({"a": [1]}, {"a": [1.0]}, "the note")
func test_no_field():
	expect_fields({}, {"a": null})
func test_silent():
	pass
func test_late_error():
	expect_true(true)
	await get_tree().process_frame
	[][get_child_count()].free()
func test_planted_error():
	expect_script_error("Out of bounds")
	[][get_child_count()].free()
func test_no_planted_error():
	expect_script_error("Out of bounds")
func test_writes():
	print("a line")
	expect_equal(FileAccess.get_file_as_string(write_file("a/b.txt", "text")), "text")
func test_finds_no_file():
	expect_false(DirAccess.dir_exists_absolute(FOLDER))
func test_ends_the_engine():
	OS.kill(OS.get_process_id())
`,
};

test("a unit test fails in each way that it should, and says where and why", async () => {
  const results = await runUnitTests(Object.keys(planted), planted);
  expect(results.map(({ name, failure }) => [name, failure])).toEqual([
    ["compiles", expect.stringContaining('e2e/unit/broken_test.gd:3 Parse Error: Function "missing()"')],
    ["compiles", "The file has no test_ method."],
    ["unequal", 'e2e/unit/mixed_test.gd:3 the note\n  expected { "a": [1] }\n  to equal { "a": [1.0] }'],
    ["no field", expect.stringContaining("expected {}")],
    ["silent", "The test expects nothing."],
    ["late error", expect.stringContaining("Script error: e2e/unit/mixed_test.gd:11 Out of bounds")],
    ["planted error", ""],
    ["no planted error", "No script error said: Out of bounds"],
    ["writes", ""],
    ["finds no file", ""],
    ["ends the engine", expect.stringContaining("Godot crashed or hung")],
  ]);
  expect(results.find(({ name }) => name === "writes").printed).toBe("a line\n");
});
