/**
 * The set `lean`, for an assistant that has file tools of its own. It takes tools from other sets, and
 * only those that do what reading and writing files cannot.
 */
export const leanTools = [
  // What only the open editor knows or holds.
  "worldkit_status",
  "godot_get_selection",
  "godot_get_node",
  "godot_get_logs",
  "godot_get_class",
  "godot_open_scene",
  "godot_save_scene",
  "godot_get_history",
  "godot_revert",
  // What refers to what, and what is broken.
  "godot_check",
  "godot_get_overview",
  "godot_search",
  "godot_rename_symbol",
  "godot_move_file",
  // What is on screen.
  "godot_screenshot",
  "godot_get_ui",
  "godot_query_space",
  // What the game does.
  "godot_playtest",
  "godot_run_tests",
  "godot_explore",
  "godot_stop",
];
