@tool
extends RefCounted
## The project's translations. An imported table cannot list its keys, so each key is asked for.

const TypedSettings := preload("../../core/typed_settings.gd")

const SETTINGS := "internationalization/locale/"

var translations: Array[Translation] = []
## The language in which texts without a translation are taken to be.
var fallback := TypedSettings.text(SETTINGS + "fallback")
## The game's locale; in the editor, the one that the project is tested or written in.
var current := TranslationServer.get_locale()


func _init() -> void:
	if not Engine.is_editor_hint():
		translations = TranslationServer.get_or_add_domain(&"").get_translations()
		return
	var test := TypedSettings.text(SETTINGS + "test").strip_edges()
	current = test if test else (fallback if fallback else "en")
	var listed: Variant = ProjectSettings.get_setting(SETTINGS + "translations")
	for path: String in listed if listed is PackedStringArray else []:
		var loaded := load(path) as Translation if ResourceLoader.exists(path) else null
		if loaded != null:
			translations.append(loaded)


static func are_alike(locale: String, other: String) -> bool:
	return TranslationServer.compare_locales(locale, other) > 0


func locales() -> PackedStringArray:
	var found := PackedStringArray()
	for translation in translations:
		if not found.has(translation.locale):
			found.append(translation.locale)
	return found


func has_locale(locale: String) -> bool:
	return Array(locales()).any(are_alike.bind(locale))


## The locales that translate [param key].
func locales_of(key: String) -> Array[String]:
	var found: Array[String] = []
	for translation in translations:
		if translation.get_message(key):
			found.append(translation.locale)
	return found


## The paths of the resources that take the place of others in this locale.
func remaps(locale: String) -> PackedStringArray:
	var paths := PackedStringArray()
	var table: Variant = ProjectSettings.get_setting(SETTINGS + "translation_remaps")
	for original: Variant in table if table is Dictionary else {}:
		for entry: String in table[original] if table[original] is PackedStringArray else []:
			var parts := entry.rsplit(":", true, 1)
			if parts.size() == 2 and are_alike(parts[1], locale):
				paths.append(parts[0])
	return paths
