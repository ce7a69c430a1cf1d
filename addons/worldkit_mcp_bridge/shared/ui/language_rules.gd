@tool
extends RefCounted
## Finds texts that a locale does not translate, and letters that no font has.

const _Kind := preload("../../generated/tools/get_ui.gd")._Kind
const _Languages := preload("languages.gd")
const _Pace := preload("../../core/pace.gd")
const _Piece := preload("piece.gd")
const _Problems := preload("problems.gd")
const _Reply := preload("../../core/reply.gd")
const ShownText := preload("shown_text.gd")
const TextFit := preload("text_fit.gd")
const Wording := preload("../../core/wording.gd")

const MAX_LETTERS := 2000
## That one control's problem names.
const MAX_KEYS := 3

var _languages: _Languages
var _problems: _Problems
var _reply: _Reply
var _locale: String
var _remapped_fonts: Array[Font] = []
var _plain_key := RegEx.create_from_string(r"^[A-Z][A-Z\d]*(?:_[A-Z\d]+)+$")
var _key := RegEx.create_from_string(r"^\w+(?:[_.]\w+)+$")
var _word := RegEx.create_from_string(r"\p{L}{2}")
var _unusual := RegEx.create_from_string(r"[^\p{C}\p{Z}\p{M}]")
var _by_system := PackedStringArray()


func _init(languages: _Languages, locale: String, problems: _Problems, reply: _Reply) -> void:
	_languages = languages
	_locale = locale
	_problems = problems
	_reply = reply
	for path in languages.remaps(locale):
		var is_font := (
			path.get_extension() in ResourceLoader.get_recognized_extensions_for_type("Font")
		)
		var font := load(path) as Font if is_font and ResourceLoader.exists(path) else null
		if font != null:
			_remapped_fonts.append(font)


## [param is_asked] is false for the locale that the game happens to run in.
func check(pieces: Array[_Piece], is_asked: bool, pace: _Pace) -> void:
	var sentences := 0
	var unknown: Array[Array] = []
	for piece in pieces:
		if pace.is_due() and not await pace.pause():
			return
		if piece.control == null or piece.origin.is_window:
			continue
		var text := piece.text + ShownText.of_menu(piece.control)
		if text.is_empty():
			continue
		_check_glyphs(piece, text)
		if _languages.translations and _is_in_main_domain(piece.control):
			var faults := PackedStringArray()
			for key in ShownText.keys_of(piece.control):
				var known := _languages.locales_of(key)
				if known or _plain_key.search(key):
					faults.append_array(_faults_of(key, known, is_asked))
					sentences += int(_key.search(key) == null)
				elif _word.search(key):
					unknown.append([piece, key])
			if faults:
				var more := faults.size() - MAX_KEYS
				var told := " ".join(faults.slice(0, MAX_KEYS))
				told += " So it is with %d more." % more if more > 0 else ""
				_problems.add(_Kind.MISSING_TRANSLATION, piece, told)
	if is_asked and not _Languages.are_alike(_locale, _languages.fallback):
		_report_unknown(unknown, sentences)
	if _by_system:
		var text := (
			"Letters in %s come from a font of this computer, which a player may lack."
		)
		_reply.warn(text % Wording.listed(_by_system, 3))


# On a stage, the viewport's domain stands in for the main one.
static func _is_in_main_domain(control: Control) -> bool:
	return control.get_translation_domain() == control.get_viewport().get_translation_domain()


# A sentence, or none.
func _faults_of(key: String, known: Array[String], is_asked: bool) -> PackedStringArray:
	if known.any(_Languages.are_alike.bind(_locale)):
		return []
	var has_fallback := known.any(_Languages.are_alike.bind(_languages.fallback))
	var shows_key := not has_fallback and _key.search(key) != null
	var is_foreign := not _Languages.are_alike(_locale, _languages.fallback)
	if shows_key or (is_foreign and (is_asked or _languages.has_locale(_locale))):
		var text := "%s has no translation for %s."
		if known.is_empty():
			text = "%s is in no translation, so %s shows the key."
		return [text % [Wording.quoted(key), _locale]]
	return []


# A text that no translation knows may be a name, or a script's own translation. It counts as
# missing only where the texts themselves are the keys, and most of them are translated.
func _report_unknown(unknown: Array[Array], translated_sentences: int) -> void:
	var paths := PackedStringArray()
	for entry in unknown:
		var piece: _Piece = entry[0]
		if translated_sentences >= unknown.size() and Engine.is_editor_hint():
			var text := "%s is in no translation." % Wording.quoted(entry[1])
			_problems.add(_Kind.MISSING_TRANSLATION, piece, text)
		elif piece.origin.is_asked and not paths.has(piece.origin.path):
			paths.append(piece.origin.path)
	if paths:
		var text := (
			"No translation has the text of %s. It stays as it is, unless a script translates it."
		)
		_reply.warn(text % Wording.listed(paths, 5))


func _check_glyphs(piece: _Piece, shown: String) -> void:
	var font := TextFit.font_of(piece.control)
	var rich := piece.control as RichTextLabel
	if rich != null and ("[font" in rich.atr(rich.text) or rich.text.is_empty()):
		return
	var lacking := ""
	var tried := {}
	for letter in shown.left(MAX_LETTERS):
		if not tried.has(letter):
			tried[letter] = true
			if not _has_letter(font, letter) and not _remapped_fonts.any(_has_letter.bind(letter)):
				lacking += letter if _unusual.search(letter) else ""
	var missing := _without_glyph(font, lacking) if lacking else ""
	if missing:
		var text := "Its font has no %s, so boxes are drawn. Add a fallback font."
		_problems.add(_Kind.MISSING_GLYPH, piece, text % Wording.quoted(missing.left(12)))
	elif lacking and piece.origin.is_asked:
		_by_system.append(piece.origin.path)


static func _has_letter(font: Font, letter: String) -> bool:
	return font.has_char(letter.unicode_at(0))


# Only shaping the text tells whether a font of the system steps in.
func _without_glyph(font: Font, letters: String) -> String:
	var line := TextLine.new()
	var spaced := " ".join(letters.split())
	line.add_string(spaced, font, 16, _locale)
	var missing := ""
	for glyph in TextServerManager.get_primary_interface().shaped_text_get_glyphs(line.get_rid()):
		var source: RID = glyph.font_rid
		var at: int = glyph.start
		if not source.is_valid() and spaced[at] != " ":
			missing += spaced[at]
	return missing
