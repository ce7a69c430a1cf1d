@tool
extends RefCounted
## One place where a file has a symbol's name, or a text.

const _Match := preload("../../../generated/types/symbol_match.gd")
const _Role := preload("../../../generated/types/enums.gd")._Role

const SHOWN_BEFORE := 60
const SHOWN := 160

var path: String
## Where the name starts in the file's text, and that line.
var offset: int
var line: int
var role: _Role
## Why it may mean something else; empty if it is certain.
var doubt := ""
## False where only a part of the name is written.
var is_whole := true
## In a script: its path, which may be that of a built-in one, and the token.
var script_path := ""
var token := -1
## The function that it is in, or the one that a connection leads to.
var method := ""
## Of a connection: the script that has that method.
var hearer := ""


## [param text] is the file's. Without [param has_lines], the lines of that mean nothing to a
## client.
func to_match(text: String, has_lines: bool) -> _Match:
	var start := text.rfind("\n", offset - 1) + 1 if offset > 0 else 0
	var end := text.find("\n", offset)
	end = text.length() if end < 0 else end
	var from := start if end - start <= SHOWN else maxi(start, offset - SHOWN_BEFORE)
	var shown := text.substr(from, mini(end - from, SHOWN)).strip_edges()
	shown = ("…" if from > start else "") + shown + ("…" if from + SHOWN < end else "")
	var row := _Match.new(path, line if has_lines else 0, role, doubt.is_empty(), shown)
	if doubt:
		row.reason = doubt
	return row
