@tool
extends RefCounted
## One thing that happened in a game that runs GUT or gdUnit4. Events reach the editor as lines of a
## file: the debugger link drops its last messages in a crash, and those name the test that crashed.

enum _Type {
	## The file at `path` is being compiled, or with no path the framework starts or ends.
	LOADING,
	## The test `name` begins, or with no name the file's own set-up.
	BEGUN,
	PASSED,
	FAILED,
	SKIPPED,
	## Nothing more is to run of the file at `path`.
	FILE_DONE,
	## The game has outlived the frame of the verdicts so far, so those tests did not call quit().
	FRAME_PASSED,
	WARNING,
	## The framework cannot run, and `message` says why.
	BROKEN,
	ALL_DONE,
}

const Disk := preload("../core/disk.gd")
const JsonText := preload("../core/json_text.gd")
const _TestEvent := preload("test_event.gd")
const Wire := preload("wire.gd")

const LINE_END := 10

var type := _Type.LOADING
var path := ""
var name := ""
var message := ""
## Zero if it is not known.
var line := 0
var msec := 0


## Names a test among those of all files.
static func key_of(file: String, test: String) -> String:
	return "%s::%s" % [file, test]


static func is_named(test: String, filter: String) -> bool:
	return filter.is_empty() or test.containsn(filter)


## Adds the whole lines from [param offset] on to [param events], and returns where they end.
static func read(file_path: String, offset: int, events: Array[_TestEvent]) -> int:
	var file := FileAccess.open(file_path, FileAccess.READ)
	if file == null or file.get_length() <= offset:
		return offset
	file.seek(offset)
	var bytes := file.get_buffer(file.get_length() - offset)
	var size := bytes.rfind(LINE_END) + 1
	for text in bytes.slice(0, size).get_string_from_utf8().split("\n", false):
		events.append(Wire.unpack(JsonText.parse(text), new()))
	return offset + size


func append_to(file_path: String) -> void:
	var text := JsonText.stringify(Wire.pack(self, _TestEvent))
	Disk.append(file_path, (text + "\n").to_utf8_buffer())
