/**
 * What a file or an open scene holds, as key → serial. A scene's key is "Node/Path:what". A node's
 * name ends in the serial of whoever gave it, as in "Body_120", which its key leaves out.
 */
export type Facts = Map<string, number>;

export interface NodeValues {
  path: string;
  values: Record<string, number>;
  /** What its script does not declare at the moment. */
  lacks?: string[];
}

export const plainPath = (path: string) => path.replace(/_\d+/g, "");

export const keyOf = (path: string, what: string) => `${plainPath(path)}:${what}`;

export function factsOfNodes(nodes: NodeValues[]): Facts {
  return new Map(
    nodes.flatMap(({ path, values }) => {
      const name = /_(\d+)$/.exec(path)?.[1];
      const entries = Object.entries(name ? { ...values, name: Number(name) } : values);
      return entries.map(([what, serial]) => [keyOf(path, what), serial] as const);
    }),
  );
}

const serialsIn = (text: string, line: RegExp) =>
  [...text.matchAll(line)].map(([, what = "", serial]) => [what, Number(serial)] as const);

const propertiesIn = (text: string) => serialsIn(text, /^([\w/]+) = (\d{3,})(?:\.0)?$/gm);

/** Reads a file's text with none of the product's code, and none of Godot's. */
export function factsOfFile(name: string, text: string): Facts {
  if (name.endsWith(".gd")) return new Map(serialsIn(text, /^# (\w+) (\d+)$/gm));
  if (name.endsWith(".tres")) return new Map(propertiesIn(text));
  const nodes = text.split(/^(?=\[)/m).flatMap((section): NodeValues[] => {
    const field = (pattern: string) => new RegExp(` ${pattern}`).exec(section)?.[1];
    if (section.startsWith("[connection")) {
      const values = { [`${field('signal="(.*?)"')}`]: Number(field("binds= ?\\[(\\d+)")) };
      return [{ path: plainPath(field('from="(.*?)"') ?? ""), values }];
    }
    if (!section.startsWith("[node")) return [];
    const parent = field('parent="(.*?)"');
    const path = parent ? `${parent}/${field('name="(.*?)"')}`.replace(/^\.\//, "") : ".";
    const group = field('groups=\\["g(\\d+)"');
    return [
      { path, values: { ...Object.fromEntries(propertiesIn(section)), ...(group && { group: +group }) } },
    ];
  });
  return factsOfNodes(nodes);
}

/** The keys at which two sets of facts differ. */
export const differences = (left: Facts, right: Facts) =>
  [...new Set([...left.keys(), ...right.keys()])].filter((key) => left.get(key) !== right.get(key));

export function put(facts: Facts, key: string, serial: number | undefined): void {
  if (serial === undefined) facts.delete(key);
  else facts.set(key, serial);
}
