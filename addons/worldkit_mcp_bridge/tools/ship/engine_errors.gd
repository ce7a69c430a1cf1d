@tool
extends RefCounted
## Reads the errors out of what another Godot has printed.

const _GameError := preload("../../generated/types/game_error.gd")
const Wording := preload("../../core/wording.gd")

const MAX_ERRORS := 8
const MAX_MESSAGE := 600
## The engine prints these headings in English, whatever the editor's language.
const HEADING := r"(?m)^(?:USER |SCRIPT |SHADER )?(ERROR|WARNING): "
const PLACE := r"\((res://.+):(\d+)\)"
## Ending a game in mid-play leaves things behind, which is no fault of the game.
const LEAK := r"(in use|leaked) at exit|leaked \d+ bytes|Pages in use exist at exit"


## The first few different ones, repeats folded. With [param severity] "WARNING", the warnings.
static func read(printed: String, severity := "ERROR") -> Array[_GameError]:
	var text := RegEx.create_from_string(r"\x1b\[[\d;]*m").sub(printed, "", true)
	var headings := RegEx.create_from_string(HEADING).search_all(text)
	var places := RegEx.create_from_string(PLACE)
	var leaks := RegEx.create_from_string(LEAK)
	var found: Dictionary[String, _GameError] = {}
	for index in headings.size():
		var end := headings[index + 1].get_start() if index + 1 < headings.size() else text.length()
		var entry := text.substr(headings[index].get_end(), end - headings[index].get_end())
		if headings[index].get_string(1) != severity or leaks.search(entry) != null:
			continue
		var message := entry.get_slice("  at: ", 0).strip_edges().replace("\n", " ")
		var place := places.search(entry, message.length())
		var error := _GameError.new(Wording.clipped(message, MAX_MESSAGE), "", 0, 1)
		if place != null:
			error.path = place.get_string(1)
			error.line = place.get_string(2).to_int()
		var key := "%s:%d %s" % [error.path, error.line, error.message]
		if found.has(key):
			found[key].count += 1
		elif found.size() < MAX_ERRORS:
			found[key] = error
	return found.values()


static func summary(errors: Array[_GameError]) -> String:
	return " ".join(errors.map(func(it: _GameError) -> String: return it.message))
