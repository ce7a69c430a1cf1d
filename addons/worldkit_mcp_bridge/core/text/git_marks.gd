@tool
extends RefCounted
## What Git leaves in a file in place of its content. Godot reads past some of it without a word.

const LFS_START := "version https://git-lfs.github.com/spec/"
const LFS_ADVICE := "It is a Git LFS pointer, and not the file itself. Run git lfs pull."
const CONFLICT_ADVICE := "It has the markers of a merge conflict. Resolve that."

static var _conflict := RegEx.create_from_string(
	r"(?m)^<{7}(?: .*)?\r?\n(?:.*\n)*?={7}\r?\n(?:.*\n)*?>{7}(?: |\r?$)"
)


## The line at which the first unresolved conflict starts; 0 if there is none.
static func conflict_line(text: String) -> int:
	var found := _conflict.search(text) if text.contains("<<<<<<<") else null as RegExMatch
	return 0 if found == null else text.left(found.get_start()).count("\n") + 1


static func is_lfs_pointer(path: String) -> bool:
	var file := FileAccess.open(path, FileAccess.READ)
	return file != null and file.get_buffer(LFS_START.length()) == LFS_START.to_ascii_buffer()
