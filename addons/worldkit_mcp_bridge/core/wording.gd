@tool
extends RefCounted
## Pieces of messages.

const MAX_QUOTED := 80
const MIN_SIMILARITY := 0.45


## A client's value, short enough for a message.
static func quoted(value: Variant) -> String:
	var text := JSON.stringify(value, "", false)
	return text if text.length() <= MAX_QUOTED else text.left(MAX_QUOTED) + "…"


## At most [param most] characters. The cut is marked, and spares the end, where the advice is.
static func clipped(text: String, most: int) -> String:
	if text.length() <= most:
		return text
	var end := floori(most / 3.0)
	return text.left(most - end - 1) + "…" + text.right(end)


## A sentence with the near matches, with a leading space; empty if there are none.
static func did_you_mean(wrong: String, known: PackedStringArray) -> String:
	var near := near_matches(wrong, known)
	return "" if near.is_empty() else " Did you mean %s?" % ", ".join(near)


static func near_matches(wrong: String, known: PackedStringArray) -> PackedStringArray:
	var typed := wrong.left(MAX_QUOTED).to_lower()
	var ranked: Array[Array] = []
	for name in known:
		var lower := name.to_lower()
		var score := typed.similarity(lower)
		if lower.contains(typed) or _is_swap(typed, lower):
			score += MIN_SIMILARITY
		if score >= MIN_SIMILARITY and not ranked.has([-score, name]):
			ranked.append([-score, name])
	ranked.sort()
	var names := PackedStringArray()
	for entry: Array in ranked.slice(0, 3):
		names.append(str(entry[1]))
	return names


## The known name that [param typed] is but for its case, one letter or one swap; otherwise empty.
## For names that a project may also make up, where a mere likeness means nothing.
static func misspelt(typed: String, known: PackedStringArray) -> String:
	var wrong := typed.to_lower()
	for name in PackedStringArray() if typed in known else known:
		var right := name.to_lower()
		var at := 0
		while at < mini(wrong.length(), right.length()) and wrong[at] == right[at]:
			at += 1
		var is_one_off := wrong.substr(at + 1) in [right.substr(at), right.substr(at + 1)]
		if is_one_off or wrong.substr(at) == right.substr(at + 1) or _is_swap(wrong, right):
			return name
	return ""


## The first few of [param items], and how many more there are.
static func listed(items: PackedStringArray, most := 8) -> String:
	var text := ", ".join(items.slice(0, most))
	return text if items.size() <= most else "%s and %d more" % [text, items.size() - most]


# Two swapped letters break up to three of the pairs that similarity() counts.
static func _is_swap(typed: String, name: String) -> bool:
	if typed.length() != name.length():
		return false
	var at := 0
	while at < typed.length() and typed[at] == name[at]:
		at += 1
	return typed.left(at) + typed.substr(at, 2).reverse() + typed.substr(at + 2) == name
