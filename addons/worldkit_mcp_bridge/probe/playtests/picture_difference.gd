extends RefCounted
## Where two pictures differ.

## Of 255. Drivers round colours differently.
const SLACK := 2
const MARK := Color.MAGENTA
const DIMMING := 0.35

## Empty if they are alike.
var sentence := ""
## The stored one, the new one, and the new one with the differing pixels marked.
var pictures: Array[Image] = []


## [param tolerance] is the share of the pixels that may differ.
func _init(stored: Image, now: Image, tolerance: float) -> void:
	stored.convert(Image.FORMAT_RGB8)
	pictures = [stored, now]
	if stored.get_size() != now.get_size():
		sentence = "Its size is %s, and was %s." % [now.get_size(), stored.get_size()]
		return
	var marked: Image = now.duplicate()
	marked.adjust_bcs(DIMMING, 1, 0)
	var area := Rect2i()
	var count := 0
	for pixel in _differing(stored.get_data(), now.get_data(), now.get_width()):
		marked.set_pixelv(pixel, MARK)
		area = (
			Rect2i(pixel, Vector2i.ONE) if count == 0 else area.merge(Rect2i(pixel, Vector2i.ONE))
		)
		count += 1
	if count > tolerance * now.get_width() * now.get_height():
		pictures.append(marked)
		var text := (
			"%d pixel(s) differ, within %s. The picture shows before, after, and those pixels."
		)
		sentence = text % [count, var_to_str(area)]


static func _differing(one: PackedByteArray, other: PackedByteArray, width: int) -> Array[Vector2i]:
	var pixels: Array[Vector2i] = []
	var row := width * 3
	for y in floori(float(one.size()) / row):
		var start := y * row
		for x in 0 if one.slice(start, start + row) == other.slice(start, start + row) else width:
			var at := start + x * 3
			var gap := maxi(absi(one[at] - other[at]), absi(one[at + 1] - other[at + 1]))
			if maxi(gap, absi(one[at + 2] - other[at + 2])) > SLACK:
				pixels.append(Vector2i(x, y))
	return pixels
