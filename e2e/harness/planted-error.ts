import { constants } from "../../server/generated/constants.ts";

/** A snippet that causes a script error at line 4 of a script in the addon's folder. */
export const plantedError = `var script = GDScript.new()
script.source_code = "@tool\\nextends RefCounted\\nfunc fail(nothing):\\n\\tnothing.hide()\\n"
script.resource_path = "res://${constants.addon_folder}/planted.gd"
script.reload()
script.new().fail(null)`;
