@tool
extends "rules.gd"
## Whether a name means anything: an animation, a state, a group, a bus and the like. Code and
## scenes ask alike.

const _AnimationNames := preload("../code/animation_names.gd")
const Buses := preload("../audio/buses.gd")
const ThemeKeys := preload("../../shared/values/theme_keys.gd")
const Translations := preload("translations.gd")

static var _uniform := RegEx.create_from_string(r"\buniform\b[^;:=]*?(\w+)\s*(?:\[\w*\]\s*)?[;:=]")


## [param is_played] is false where the name is only compared.
func check_animation(players: Array[_ValueType], name: String, line: int, is_played: bool) -> void:
	var known := []
	for player in players:
		for one: _ValueType in [player] + places.seen_from_outside(player):
			var names: Variant = _AnimationNames.new(members).of_node(one)
			if names == null or name in names:
				return
			for other: String in names:
				known.append(other)
	if players.is_empty() or name.is_empty() or _is_made_here("animation", name):
		return
	var is_replaced := sources.has_fact(Facts.ASSIGNS + "sprite_frames")
	is_replaced = is_replaced or sources.has_fact(Facts.SETS + "sprite_frames")
	var hint := _hint(name, known)
	if is_replaced and not players[0].extends_native("AnimationMixer") and not _near(name, known):
		if sources.has_fact(Facts.ANIMATION + name):
			return
	var is_certain := is_played and not (is_replaced or is_made("animation", "*"))
	is_certain = is_certain and players.all(func(it: _ValueType) -> bool: return it.is_sure)
	var text := '%s has no animation "%s".%s' % [players[0].title(), name, hint]
	report(is_certain, _Kind.ANIMATION, line, text, players[0])


func check_state(playbacks: Array[_ValueType], name: String, line: int) -> void:
	var known := []
	for playback in playbacks:
		var machine := sources.resource(playback.resource)
		if machine == null or machine.parts.has(name.get_slice("/", 0)):
			return
		known.append_array(machine.parts.keys())
	if playbacks and name not in _AnimationNames.FIXED_PARTS and not _is_made_here("state", name):
		var text := 'The state machine has no state "%s".%s' % [name, _hint(name, known)]
		report(not is_made("state", "*"), _Kind.STATE, line, text)
		found[-1].set_meta(CAUSES, [playbacks[0].resource.get_slice("::", 0)])


func check_tree_parameter(trees: Array[_ValueType], parameter: String, line: int) -> void:
	var missing := []
	for tree in trees:
		if tree.view == null or not tree.extends_native("AnimationTree"):
			return
		missing = _AnimationNames.new(members).missing_part(tree, parameter)
		if missing.is_empty():
			return
	if missing and not _is_made_here("state", str(missing[0])):
		var known: Array = missing[1]
		var text := '"%s" is no parameter of %s, which has no "%s" there.%s'
		text %= [parameter, trees[0].title(), missing[0], _hint(str(missing[0]), known)]
		report(false, _Kind.STATE, line, text, trees[0])


func check_group(name: String, line: int) -> void:
	if sources.has_fact(Facts.GROUP + name) or is_made("group", name):
		return
	var known := sources.names_of(Facts.GROUP) + sources.names_of(Facts.MAKES + "group/")
	var is_declared := ProjectSettings.has_setting("global_group/" + name)
	if not is_declared and (_near(name, known) or not _may_be_built("group", name)):
		var text := 'No node is in the group "%s", and no code adds one.%s'
		report(false, _Kind.GROUP, line, text % [name, Wording.did_you_mean(name, known)])


func check_action(name: String, line: int) -> void:
	if ProjectSettings.has_setting("input/" + name) or _is_made_here("action", name):
		return
	var known := Facts.actions()
	if name and (_near(name, known) or not _may_be_built("action", name)):
		var text := 'The input action "%s" is not defined.%s godot_set_setting defines one.'
		report(false, _Kind.INPUT_ACTION, line, text % [name, Wording.did_you_mean(name, known)])


func check_bus(name: String, line: int) -> void:
	var known := PackedStringArray(["Master"])
	var layout := sources.resource(Buses.project_path())
	if layout == null and sources.file_at(Buses.project_path()) != null:
		return
	for property: String in {} if layout == null else layout.values:
		if property.match("bus/*/name"):
			known.append(layout.text_of(property))
	if name and name not in known and not is_made("bus", name) and not is_made("bus", "*"):
		var text := 'There is no audio bus "%s".%s' % [name, _hint(name, known)]
		report(false, _Kind.BUS, line, text)
		found[-1].set_meta(CAUSES, [Buses.project_path()])


func check_shader_parameter(materials: Array[_ValueType], name: String, line: int) -> void:
	var known := PackedStringArray()
	var shader := ""
	for material in materials:
		var value := members.stored_value(material, "shader")
		shader = "" if value == null else value.text
		var code := _shader_code(shader)
		if code.is_empty() or RegEx.create_from_string(r"\b\Q%s\E\b" % name).search(code) != null:
			if code.is_empty() or code.contains("#define") or name in _uniforms(code):
				return
		known.append_array(_uniforms(code))
	if materials:
		var text := 'The shader %s has no uniform "%s".%s' % [shader, name, _hint(name, known)]
		report(false, _Kind.SHADER_PARAMETER, line, text)
		found[-1].set_meta(CAUSES, [shader.get_slice("::", 0)])


## An override or a theme's entry, such as "colors/font_color", for a control of the engine class.
func check_theme_item_is_read(type: String, item: String, line: int) -> void:
	if not ThemeKeys.reads_themes(type) or ThemeKeys.has_item(type, item):
		return
	if not sources.has_fact(Facts.READS_THEME + item.get_file()):
		var text := 'A %s has no theme item "%s", and no script reads it.%s'
		report(false, _Kind.THEME, line, text % [type, item, ThemeKeys.hint(type, item)])


## An item that code asks a control for, with or without a [param theme_type].
func check_theme_item_is_set(type: String, item: String, theme_type: String, line: int) -> void:
	var owner := theme_type if theme_type else type
	if sources.has_fact(Facts.THEME_ITEM + item) or is_made("theme item", item.get_file()):
		return
	var is_known := ThemeKeys.reads_themes(owner)
	if (is_known and ThemeKeys.has_item(owner, item)) or ThemeKeys.has_default(owner, item):
		return
	var own := sources.names_of(Facts.THEME_ITEM + item.get_base_dir() + "/")
	var hint := Wording.did_you_mean(item.get_file(), own)
	hint = ThemeKeys.hint(owner, item) if is_known and hint.is_empty() else hint
	report(false, _Kind.THEME, line, 'No theme has the item "%s" for %s.%s' % [item, owner, hint])


func check_theme_variation(name: String, line: int) -> void:
	var built_in := ThemeDB.get_default_theme().get_type_list()
	if name.is_empty() or name in built_in or sources.has_fact(Facts.THEME_TYPE + name):
		return
	if not is_made("theme type", name) and not is_made("theme type", "*"):
		var hint := Wording.did_you_mean(name, sources.names_of(Facts.THEME_TYPE) + built_in)
		report(false, _Kind.THEME, line, 'No theme has the type "%s".%s' % [name, hint])


## [param is_meant] is false for a text that need not be a key at all, such as a label's.
func check_translation(text: String, line: int, is_meant: bool) -> void:
	var table := Translations.of_project(sources)
	if table.lacks(text, is_meant) and not is_made("translation", text):
		var hint := Wording.did_you_mean(text, table.keys.keys())
		report(false, _Kind.TRANSLATION, line, 'No translation has the key "%s".%s' % [text, hint])
		found[-1].set_meta(CAUSES, table.files)


# Code that makes things with names that it works out is trusted to make those that it uses itself.
func _is_made_here(kind: String, name: String) -> bool:
	var makers := sources.providers("%s%s/*" % [Facts.MAKES, kind])
	return is_made(kind, name) or makers.has(file.get_slice("::", 0))


# Whether code that works out such names may make this one. It would come from a string.
func _may_be_built(kind: String, name: String) -> bool:
	var makers := sources.providers("%s%s/*" % [Facts.MAKES, kind])
	if makers.is_empty():
		return false
	var holders := sources.providers(Facts.STRING + name) + sources.providers(Facts.VALUE + name)
	return makers.any(holders.has) or sources.has_fact(Facts.VALUE + name) or name.to_int() != 0


# With its includes, and without comments. Empty if it is not known.
func _shader_code(path: String) -> String:
	var code := ""
	var model := (
		sources.model(path.get_slice("::", 0)) if path.contains("::") else null as _SceneModel
	)
	if model != null and model.built_ins.has(path):
		code = model.built_ins[path].text
		return "" if code.contains("#include") else code
	var files := [path] if path.get_extension() == "gdshader" else []
	for one: String in files:
		if sources.file_at(one) == null:
			return ""
		code += sources.text_of(one) + "\n"
		for other in sources.index.last_dependencies(one):
			if other.get_extension() == "gdshaderinc" and not files.has(other):
				files.append(other)
	return code


static func _uniforms(code: String) -> PackedStringArray:
	var names := PackedStringArray()
	var bare := RegEx.create_from_string(r"//.*|/\*[\s\S]*?\*/").sub(code, "", true)
	for one in _uniform.search_all(bare):
		names.append(one.get_string(1))
	return names


static func _near(name: String, known: PackedStringArray) -> bool:
	return not Wording.misspelt(name, known).is_empty()


static func _hint(name: String, known: PackedStringArray) -> String:
	var names := {}
	for one in known:
		names[one] = true
	var hint := Wording.did_you_mean(name, names.keys())
	return hint if hint or known.is_empty() else " It has %s." % Wording.listed(names.keys(), 6)
