@tool
extends RefCounted
## The text that a control shows. Godot keeps the translated text to itself, so this translates as
## each class does.

## Of a list, a tree or a row of tabs.
const MAX_ITEMS := 200


## After translation; empty if there is none. Each item of a list is a line.
static func of(control: Control) -> String:
	if control is RichTextLabel:
		return _revealed(control, (control as RichTextLabel).get_parsed_text())
	if control is SpinBox:
		return (control as SpinBox).get_line_edit().text
	if control is ProgressBar:
		var bar := control as ProgressBar
		var has_number := bar.show_percentage and not bar.indeterminate
		return "%d%%" % roundi(bar.ratio * 100) if has_number else ""
	if _has_typed_text(control):
		return _typed(control)
	var lines := PackedStringArray()
	for item in _items(control):
		lines.append(of_item(control, item))
	var text := "\n".join(lines)
	if control is Label:
		return _revealed(control, text.to_upper() if (control as Label).uppercase else text)
	return text


## [param item] is a text as it is written, and its own Node.AutoTranslateMode if it has one.
static func of_item(control: Control, item: Array) -> String:
	var written: String = item[0]
	return control.tr(written) if _is_translated(control, item) else written


## What a button shows once it is opened. Each item is a line.
static func of_menu(control: Control) -> String:
	var lines := PackedStringArray()
	for item in _menu_items(control):
		lines.append(of_item(control, item))
	return "\n".join(lines)


## Those that are not folded away.
static func rows_of(tree: Tree) -> Array[TreeItem]:
	var rows: Array[TreeItem] = []
	var row := tree.get_root()
	if row != null and tree.hide_root:
		row = row.get_next_visible()
	while row != null and rows.size() * tree.columns < MAX_ITEMS:
		rows.append(row)
		row = row.get_next_visible()
	return rows


## The menu of an OptionButton or a MenuButton; null for any other control.
static func menu_of(control: Control) -> PopupMenu:
	return control.call(&"get_popup") if control is OptionButton or control is MenuButton else null


## The texts that the control looks up in the translations, as they are written.
static func keys_of(control: Control) -> PackedStringArray:
	var keys := PackedStringArray()
	if control.can_translate_messages() and not _has_typed_text(control):
		for item: Array in _items(control) + _menu_items(control):
			if item[0] and _is_translated(control, item) and not keys.has(str(item[0])):
				keys.append(str(item[0]))
	return keys


# Each is as [method of_item] takes it.
static func _items(control: Control) -> Array[Array]:
	var items: Array[Array] = []
	if control is OptionButton and (control as OptionButton).selected >= 0:
		var option := control as OptionButton
		items.append([option.text, option.get_item_auto_translate_mode(option.selected)])
	elif control is Label or control is Button or control is LinkButton or control is RichTextLabel:
		items.append([control.get(&"text")])
	elif control is LineEdit or control is TextEdit:
		items.append([control.get(&"placeholder_text")])
	elif control is FoldableContainer or control is GraphNode or control is GraphFrame:
		items.append([control.get(&"title")])
	elif control is ItemList:
		var list := control as ItemList
		for index in mini(list.item_count, MAX_ITEMS):
			items.append([list.get_item_text(index), list.get_item_auto_translate_mode(index)])
	elif control is Tree:
		items = _tree_items(control as Tree)
	elif control is MenuBar:
		var menus := control as MenuBar
		for index in menus.get_menu_count():
			if not menus.is_menu_hidden(index):
				items.append([menus.get_menu_title(index)])
	elif control is TabBar:
		items = _tabs(control as TabBar)
	elif control is TabContainer and (control as TabContainer).tabs_visible:
		items = _tabs((control as TabContainer).get_tab_bar())
	return items


static func _menu_items(control: Control) -> Array[Array]:
	var items: Array[Array] = []
	var menu := menu_of(control)
	for index in 0 if menu == null else mini(menu.item_count, MAX_ITEMS):
		items.append([menu.get_item_text(index), menu.get_item_auto_translate_mode(index)])
	return items


static func _tabs(bar: TabBar) -> Array[Array]:
	var items: Array[Array] = []
	for index in mini(bar.tab_count, MAX_ITEMS):
		if not bar.is_tab_hidden(index):
			items.append([bar.get_tab_title(index)])
	return items


static func _tree_items(tree: Tree) -> Array[Array]:
	var items: Array[Array] = []
	for row in rows_of(tree):
		for column in tree.columns:
			if row.get_text(column):
				items.append([row.get_text(column), row.get_auto_translate_mode(column)])
	return items


static func _is_translated(control: Control, item: Array) -> bool:
	if item.size() == 1 or item[1] == Node.AUTO_TRANSLATE_MODE_INHERIT:
		return control.can_auto_translate()
	return item[1] == Node.AUTO_TRANSLATE_MODE_ALWAYS


static func _has_typed_text(control: Control) -> bool:
	return (control is LineEdit or control is TextEdit) and control.get(&"text") != ""


static func _typed(control: Control) -> String:
	var field := control as LineEdit
	if field == null or not field.secret:
		return control.get(&"text")
	var mask := field.secret_character.left(1)
	return (mask if mask else "•").repeat(field.text.length())


# A dialogue box reveals its text letter by letter.
static func _revealed(label: Control, text: String) -> String:
	var count: int = label.get(&"visible_characters")
	return text if count < 0 else text.left(count)
