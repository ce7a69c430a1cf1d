@tool
extends RefCounted
## Gives the shapes of one picture their colours, and counts them, so that the reply can say what
## each colour means and what is missing.

const Limits := preload("../../../generated/limits.gd")

enum _Kind { BODY, AREA, DISABLED, RAY, NAVIGATION, LINK, OBSTACLE, ROUTE }

const COLORS: Array[Color] = [
	Color.CYAN,
	Color.YELLOW,
	Color(0.7, 0.7, 0.7),
	Color.RED,
	Color.GREEN,
	Color.MAGENTA,
	Color.ORANGE,
	Color.WHITE,
]
const MEANINGS: Array[String] = [
	"cyan: %d solid shape(s)",
	"yellow: %d shape(s) of areas",
	"grey: %d disabled",
	"red: %d ray(s)",
	"green: %d navigation region(s) or cell(s)",
	"magenta: %d link(s)",
	"orange: %d obstacle(s)",
	"white: %d agent's path(s)",
]

## The names of the navigation regions that have no polygons.
var unbaked := PackedStringArray()
var is_cut := false

var _counts: Dictionary[_Kind, int] = {}
var _left := Limits.PICTURE_SHAPES


## Counts one. False if there is no room for it.
func add(kind: _Kind) -> bool:
	_left -= 1
	is_cut = _left < 0
	if not is_cut:
		_counts[kind] = _counts.get(kind, 0) + 1
	return not is_cut


func legend() -> String:
	var parts := PackedStringArray()
	for kind: _Kind in _Kind.values():
		if _counts.has(kind):
			parts.append(MEANINGS[kind] % _counts[kind])
	return "Overlaid in %s." % "; ".join(parts) if parts else "There are no such shapes to overlay."
