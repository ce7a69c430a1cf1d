export const pascal = (name: string) =>
  name.replace(/(?:^|_)(.)/g, (_, letter: string) => letter.toUpperCase());

/** A tool's name without the prefix, as its generated script is called. */
export const shortName = (tool: string) => tool.replace(/^(godot|worldkit)_/, "");
