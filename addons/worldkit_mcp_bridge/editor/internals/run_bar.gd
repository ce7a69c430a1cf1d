@tool
extends RefCounted
## The editor's Play and Stop controls, and the Game view's choice to embed the game.

const EditorNodes := preload("editor_nodes.gd")

const STOP_SIGNAL := &"stop_pressed"
## Menus keep their items in English, and translate them as they are drawn.
const EMBED_ITEM := "Embed Game on Next Play"


## False if this editor does not say when a game is stopped.
static func listen_for_stop(listener: Callable) -> bool:
	var bar := EditorNodes.find("EditorRunBar")
	return bar != null and bar.has_signal(STOP_SIGNAL) and bar.connect(STOP_SIGNAL, listener) == OK


## Calls [param play] so that the game gets a window of its own. Embedding resizes the game, gives
## a headless one a window, and releases held input as the focus moves. False if it may be embedded.
static func play_unembedded(play: Callable) -> bool:
	var toggle := Callable()
	var is_found := not DisplayServer.has_feature(DisplayServer.FEATURE_WINDOW_EMBEDDING)
	for menu: PopupMenu in [] if is_found else _game_view_menus():
		for index in menu.item_count:
			if menu.get_item_text(index) == EMBED_ITEM:
				is_found = true
				if menu.is_item_checked(index):
					toggle = menu.emit_signal.bind(&"id_pressed", menu.get_item_id(index))
	for action: Callable in [toggle, play, toggle]:
		if action.is_valid():
			action.call()
	return is_found


static func _game_view_menus() -> Array:
	var view := EditorNodes.find("GameView")
	return [] if view == null else view.find_children("*", "PopupMenu", true, false)
