# Generated from schema/ by `bun run codegen`. Do not edit.
@tool
extends RefCounted
## The schema's named enums. Each table of words spells its enum's members as JSON does.

enum _Access { CORE, READ, EDIT, FULL }
const ACCESS_WORDS: Array[String] = ["core","read","edit","full"]

enum _Effect { READ, SELECT, SCENE_EDIT, PROJECT_EDIT, GAME }
const EFFECT_WORDS: Array[String] = ["read","select","scene_edit","project_edit","game"]

enum _TokenUse { REQUIRED, OPTIONAL, NONE }
const TOKEN_USE_WORDS: Array[String] = ["required","optional","none"]

enum _GameRoute { NONE, PROBE, EDITOR }
const GAME_ROUTE_WORDS: Array[String] = ["none","probe","editor"]

enum _Target { EDITOR, GAME }
const TARGET_WORDS: Array[String] = ["editor","game"]

enum _Severity { INFO, WARNING, ERROR }
const SEVERITY_WORDS: Array[String] = ["info","warning","error"]

enum _Role { DECLARES, OVERRIDES, CALLS, READS, WRITES, EMITS, CONNECTS, STORED_VALUE, TRACK, TEXT }
const ROLE_WORDS: Array[String] = ["declares","overrides","calls","reads","writes","emits","connects","stored_value","track","text"]

enum _ImportState { READY, PENDING, FAILED, SKIPPED }
const IMPORT_STATE_WORDS: Array[String] = ["ready","pending","failed","skipped"]

enum _UseKind { RESOURCE, PRELOAD, PATH, SETTING, IMPORT, CLASS, AUTOLOAD, NODE, LINK, PATTERN, TEXT }
const USE_KIND_WORDS: Array[String] = ["resource","preload","path","setting","import","class","autoload","node","link","pattern","text"]

enum _UserData { COPY, EMPTY, REAL }
const USER_DATA_WORDS: Array[String] = ["copy","empty","real"]

enum _SnapshotOutcome { STORED, SAME, DIFFERS }
const SNAPSHOT_OUTCOME_WORDS: Array[String] = ["stored","same","differs"]

enum _FindingKind { ERROR, CRASH, HANG, FALL, GROWTH, NEVER }
const FINDING_KIND_WORDS: Array[String] = ["error","crash","hang","fall","growth","never"]

enum _Ending { QUIT, CRASHED, STOPPED, UNKNOWN }
const ENDING_WORDS: Array[String] = ["quit","crashed","stopped","unknown"]

enum _View { ANGLED, FRONT, SIDE, TOP, CAMERA }
const VIEW_WORDS: Array[String] = ["angled","front","side","top","camera"]

