import type { Tool } from "../common/tool.ts";

const sentences = [
  "Operates the person's live Godot editor, unsaved changes included.",
  "Files that you edit in other ways are taken in before each call, and godot_check then finds what such an edit broke anywhere in the project.",
  "Look first: godot_get_selection shows what they mean by 'this', godot_get_scene_tree the scene, godot_get_node a node.",
  "godot_get_overview maps the whole game, godot_search finds a symbol's uses, and godot_rename_symbol renames it everywhere.",
  "Node paths are relative to the scene's root, which is '.'. Pass context.scene_token from any reply as expected_scene_token.",
  "Each edit is one step in their undo history, and godot_batch makes many edits one. Scene edits stay unsaved until godot_save_scene.",
  "Each edit's reply has an action_id: godot_get_history shows what was changed, and godot_revert takes back any earlier edit.",
  "Scene reads and godot_batch take scene, a file that need not be open; with save, one batch changes a prefab.",
  "They may edit meanwhile: godot_get_changes tells you what changed, without reading everything again.",
  "Check your work: godot_check for scripts, godot_screenshot for looks, godot_play and godot_step for behaviour, godot_get_logs for errors. Call godot_stop before you edit again.",
  "godot_get_ui reads the screen as text and finds its faults; godot_query_space finds floors, and why bodies do not collide.",
  "A failure's message names the next step. After OUTCOME_UNKNOWN, read before you write again.",
  "If nothing connects, worldkit_status says why; pass its fix on to the person.",
];

/** Whether every tool that the text names is among `tools`. */
export const namesOnlyOfferedTools = (text: string, tools: Tool[]) =>
  (text.match(/\b(?:godot|worldkit)_\w+/g) ?? []).every((name) =>
    tools.some(({ listing }) => listing.name === name),
  );

/** The instructions for the model, without the sentences about tools that this server does not offer. */
export const instructionsFor = (tools: Tool[]) =>
  sentences.filter((text) => namesOnlyOfferedTools(text, tools)).join(" ");
