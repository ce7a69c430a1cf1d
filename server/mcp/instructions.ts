import type { Tool } from "../common/tool.ts";

// Clients cut the whole at 2,048 characters, so what matters most comes first.
const sentences = [
  "Operates the user's live Godot editor, unsaved changes included.",
  "If you have file tools, edit scripts and scene text with them: the editor reloads those files before each call. Then run godot_check, which finds what an edit broke anywhere in the project.",
  "Prove behaviour with godot_playtest: its source is GDScript with func run(game), which presses inputs, awaits frames and expects. Keep it with save_path; godot_run_tests runs all kept tests.",
  "Start with godot_get_overview; godot_get_selection shows what the user means by 'this'.",
  "Text search misses uses in scenes: godot_search finds a symbol's uses, godot_rename_symbol renames it, godot_move_file moves a file and its references.",
  "godot_explore plays by itself, to reach a goal or find crashes.",
  "In godot_playtest, a watch with trace tells which line changed a value.",
  "godot_get_ui reads the screen as text and finds its faults; godot_screenshot shows it; godot_query_space tells why bodies do not collide.",
  "For a scene with unsaved changes, or values that Godot should check, edit through godot_batch: one undo step. With scene and save it needs no open tab.",
  "Node paths are relative to the scene's root, which is '.'. Pass context.scene_token from any reply as expected_scene_token.",
  "Scene edits stay unsaved until godot_save_scene.",
  "The user may edit meanwhile: godot_get_changes tells what changed.",
  "godot_get_history lists edits made through these tools, and godot_revert takes any of them back.",
  "To look around in a game, use godot_play and godot_step, and godot_stop before you edit again.",
  "godot_get_logs has the errors; godot_get_class has this Godot version's API.",
  "A failure's message names the next step. After OUTCOME_UNKNOWN, read before you write again.",
  "If nothing connects, worldkit_status says why; pass its fix on to the user.",
];

/** Whether every tool that the text names is among `tools`. */
export const namesOnlyOfferedTools = (text: string, tools: Tool[]) =>
  (text.match(/\b(?:godot|worldkit)_\w+/g) ?? []).every((name) =>
    tools.some(({ listing }) => listing.name === name),
  );

/** The instructions for the model, without the sentences about tools that this server does not offer. */
export const instructionsFor = (tools: Tool[]) =>
  sentences.filter((text) => namesOnlyOfferedTools(text, tools)).join(" ");
