@tool
extends RefCounted
## The Game view's choice of whether the next game is embedded in the editor. Embedding resizes the
## game, gives a headless one a window, and releases held input as the focus moves.

const EditorNodes := preload("editor_nodes.gd")

## Menus keep their items in English, and translate them as they are drawn.
const MENU_ITEM := "Embed Game on Next Play"
## From 4.8 there is a button with each of these icons in its place.
const ICON_OFF := &"EmbedDisabled"
const ICONS_ON: Array[StringName] = [&"EmbedFused", &"EmbedFloating"]


static func can_turn_off() -> bool:
	return not _switches().is_empty()


## Calls [param play] so that the game gets a window of its own. False if it may be embedded.
static func play_without(play: Callable) -> bool:
	var switches := _switches()
	for action: Callable in [switches[0], play, switches[1]] if switches else [play]:
		if action.is_valid():
			action.call()
	return not switches.is_empty()


## What turns embedding off and what turns it on again, both invalid if it is off already.
## Empty if [param view] has no controls that are known.
static func switches_in(view: Control) -> Array[Callable]:
	for menu: PopupMenu in view.find_children("*", "PopupMenu", true, false):
		for index in menu.item_count:
			if menu.get_item_text(index) == MENU_ITEM:
				var press := menu.emit_signal.bind(&"id_pressed", menu.get_item_id(index))
				var toggle := press if menu.is_item_checked(index) else Callable()
				return [toggle, toggle]
	var off := _button(view, ICON_OFF)
	if off == null:
		return []
	if off.button_pressed:
		return [Callable(), Callable()]
	for icon in ICONS_ON:
		var chosen := _button(view, icon)
		if chosen != null and chosen.button_pressed:
			return [_click.bind(off), _click.bind(chosen)]
	return []


static func _switches() -> Array[Callable]:
	if not DisplayServer.has_feature(DisplayServer.FEATURE_WINDOW_EMBEDDING):
		return [Callable(), Callable()]
	var view := EditorNodes.find("GameView") as Control
	if view == null:
		return []
	return switches_in(view)


static func _button(view: Control, icon: StringName) -> Button:
	if view.has_theme_icon(icon, &"EditorIcons"):
		for button: Button in view.find_children("*", "Button", true, false):
			if button.toggle_mode and button.icon == view.get_theme_icon(icon, &"EditorIcons"):
				return button
	return null


static func _click(button: Button) -> void:
	button.button_pressed = true
	button.pressed.emit()
