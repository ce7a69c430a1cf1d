@tool
extends RefCounted
## Measures a control's text against the room that it has.

## Pixels that may be lost to rounding.
const SLACK := 1.0


static func font_of(control: Control) -> Font:
	var settings := (control as Label).label_settings if control is Label else null
	if settings != null and settings.font != null:
		return settings.font
	return control.get_theme_font(&"normal_font" if control is RichTextLabel else &"font")


## Where the control has something to read or to press, in its own coordinates.
static func ink_of(control: Control, text: String) -> Rect2:
	var whole := Rect2(Vector2.ZERO, control.size)
	if text.is_empty():
		return whole
	if control is Label:
		return _label_ink(control as Label, text)
	if control is RichTextLabel:
		var rich := control as RichTextLabel
		var content := Vector2(rich.get_content_width(), rich.get_content_height())
		var is_at_start := rich.horizontal_alignment == HORIZONTAL_ALIGNMENT_LEFT
		var has_tags := "[center]" in rich.text or "[right]" in rich.text
		if not is_at_start or has_tags or rich.is_layout_rtl():
			content.x = whole.size.x
		return Rect2(Vector2.ZERO, content.min(whole.size))
	if control is Container:
		# The text is a title, or a row of tabs.
		whole.size.y = minf(whole.size.y, font_of(control).get_height(_font_size(control)))
	return whole


## What the control itself cuts off, in words; empty if all of its text is shown.
static func cut_of(control: Control, text: String) -> String:
	if control is Label:
		return _label_cut(control as Label, text)
	if control is RichTextLabel:
		return _rich_cut(control as RichTextLabel)
	var button := control as Button
	if button != null and button.autowrap_mode == TextServer.AUTOWRAP_OFF:
		# The minimum size of a button that cuts its text is that of all its other parts.
		if button.clip_text or button.text_overrun_behavior != TextServer.OVERRUN_NO_TRIMMING:
			return _too_wide(control, text, control.size.x - control.get_minimum_size().x)
	elif control is LineEdit and (control as LineEdit).text.is_empty():
		return _too_wide(control, text, _room(control).size.x)
	return ""


static func _label_cut(label: Label, text: String) -> String:
	var lines := label.get_line_count() - label.lines_skipped
	var shown := label.get_visible_line_count()
	var trims := label.clip_text or label.text_overrun_behavior != TextServer.OVERRUN_NO_TRIMMING
	if shown < lines and (trims or label.max_lines_visible >= 0):
		return "Only %d of its %d lines are shown." % [shown, lines]
	if trims and label.autowrap_mode == TextServer.AUTOWRAP_OFF:
		return _too_wide(label, text, _room(label).size.x)
	return ""


static func _rich_cut(label: RichTextLabel) -> String:
	if not label.clip_contents:
		return ""
	var room := _room(label).size
	if not label.scroll_active and label.get_content_height() > room.y + SLACK:
		var text := "Its text is %d high, has room for %d, and does not scroll."
		return text % [label.get_content_height(), room.y]
	var wraps := label.autowrap_mode != TextServer.AUTOWRAP_OFF
	if not wraps and label.get_content_width() > room.x + SLACK:
		return "Its text is %d wide, and has room for %d." % [label.get_content_width(), room.x]
	return ""


static func _too_wide(control: Control, text: String, room: float) -> String:
	var width := _width(control, text, -1)
	if width <= room + SLACK:
		return ""
	return "Its text is %d wide, and has room for %d." % [width, maxf(room, 0)]


static func _label_ink(label: Label, text: String) -> Rect2:
	var room := _room(label)
	var wraps := label.autowrap_mode != TextServer.AUTOWRAP_OFF
	var lines := maxi(label.get_visible_line_count(), 1)
	var settings := label.label_settings
	var gap := (
		settings.line_spacing if settings else float(label.get_theme_constant(&"line_spacing"))
	)
	var width := _width(label, text, room.size.x if wraps else -1.0)
	var size := Vector2(width, lines * (label.get_line_height() + gap) - gap).min(room.size)
	if label.horizontal_alignment == HORIZONTAL_ALIGNMENT_FILL:
		size.x = room.size.x
	if label.vertical_alignment == VERTICAL_ALIGNMENT_FILL:
		size.y = room.size.y
	# The alignments count from 0 at the start to 2 at the end.
	var share := Vector2(label.horizontal_alignment, label.vertical_alignment) / 2
	if label.is_layout_rtl():
		share.x = 1 - share.x
	return Rect2(room.position + (room.size - size) * share, size)


static func _width(control: Control, text: String, most: float) -> float:
	var size := _font_size(control)
	return font_of(control).get_multiline_string_size(text, HORIZONTAL_ALIGNMENT_LEFT, most, size).x


static func _font_size(control: Control) -> int:
	var settings := (control as Label).label_settings if control is Label else null
	return control.get_theme_font_size(&"font_size") if settings == null else settings.font_size


static func _room(control: Control) -> Rect2:
	var style := control.get_theme_stylebox(&"normal")
	return Rect2(style.get_offset(), (control.size - style.get_minimum_size()).maxf(0))
