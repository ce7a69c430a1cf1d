import type { Tool } from "../common/tool.ts";
import { namesOnlyOfferedTools } from "./instructions.ts";
import { ErrorCode, GetPromptRequestSchema, ListPromptsRequestSchema, McpError, type Server } from "./sdk.ts";

interface Prompt {
  name: string;
  description: string;
  /** What the person types; it is put after the steps, as it is. */
  argument: { name: string; description: string; required: boolean };
  /** A prompt is offered only if every tool that these name is. */
  steps: string[];
}

const prompts: Prompt[] = [
  {
    name: "explain_selection",
    description: "Explains what is selected in the editor, and how it is wired up.",
    argument: { name: "question", description: "What you want to know about it.", required: false },
    steps: [
      "Read what I have in hand with godot_get_selection.",
      "Look closer with godot_get_node, and read its scripts with godot_read_resource.",
      "Tell me what it does, what it depends on, and what looks wrong. Change nothing.",
    ],
  },
  {
    name: "fix_errors",
    description: "Finds the project's errors, fixes them, and checks again.",
    argument: { name: "focus", description: "A file, a folder or a symptom.", required: false },
    steps: [
      "Collect the faults with godot_check and godot_get_logs.",
      "Read each faulty script with godot_read_resource, and fix the cause with godot_write_script, in small edits.",
      "Run godot_check again until it is clean, and tell me what you changed and why.",
    ],
  },
  {
    name: "build_feature",
    description: "Builds a feature in the open scene, and proves it in the running game.",
    argument: { name: "feature", description: "What the game should do.", required: true },
    steps: [
      "Read the scene with godot_get_scene_tree. Look up what you are unsure of with godot_get_class.",
      "Write scripts with godot_write_script, and make the scene's edits in one godot_batch, so that I can undo them at once.",
      "Save with godot_save_scene. Start the game frozen with godot_play, drive it with godot_step, and end with godot_stop.",
      "Tell me what you saw happen, not what should happen.",
    ],
  },
];

export function servePrompts(server: Server, tools: Tool[]): void {
  const offered = () => prompts.filter(({ steps }) => namesOnlyOfferedTools(steps.join(), tools));

  server.setRequestHandler(ListPromptsRequestSchema, () => ({
    prompts: offered().map(({ name, description, argument }) => ({
      name,
      description,
      arguments: [argument],
    })),
  }));

  server.setRequestHandler(GetPromptRequestSchema, ({ params }) => {
    const prompt = offered().find(({ name }) => name === params.name);
    if (!prompt)
      throw new McpError(ErrorCode.InvalidParams, "No such prompt is offered. See the prompt list.");
    const { description, argument, steps } = prompt;
    const given = params.arguments?.[argument.name]?.trim();
    if (argument.required && !given) {
      throw new McpError(ErrorCode.InvalidParams, `${argument.name} is missing. ${argument.description}`);
    }
    const lines = steps.map((step, index) => `${index + 1}. ${step}`);
    const text = [...lines, ...(given ? ["", `The ${argument.name}: ${given}`] : [])].join("\n");
    return { description, messages: [{ role: "user", content: { type: "text", text } }] };
  });
}
