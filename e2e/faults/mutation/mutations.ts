import { count, escaped, type Texts } from "./texts.ts";

/** One thing renamed or retyped where it is declared, while something else still refers to it. */
export interface Mutation {
  kind: string;
  label: string;
  /** The new text of each file; null removes it. */
  changes: Record<string, string | null>;
}

/** Like no name that it replaces, so that a likeness gives nothing away. */
const fresh = "zq_other";
const spliced = (text: string, at: number, old: string, next: string) =>
  text.slice(0, at) + next + text.slice(at + old.length);
const firstGroup = (found: RegExpMatchArray) => (found.indices?.[1]?.[0] ?? 0) as number;

/** `engineNames` are all members of the engine's classes, whose uses could mean those. */
export function mutationsOf(texts: Texts, engineNames: Set<string>): Mutation[] {
  return [members(texts, engineNames), nodes(texts), names(texts), settings(texts), files(texts)].flatMap(
    (found) => [...found],
  );
}

function* members(texts: Texts, engineNames: Set<string>): Generator<Mutation> {
  for (const [path, text] of texts.own(".gd")) {
    const code = texts.code.get(path) ?? "";
    const declarations = /^(?:@\w+(?:\(.*\))? +)*(?:static )?(?:func|var|signal|const|class_name) (\w+)/dgm;
    for (const found of code.matchAll(declarations)) {
      const [whole, name = ""] = found;
      const word = /(\w+) \w+$/.exec(whole)?.[1] ?? "";
      const declared = texts.inCode(`\\b(func|var|signal|const|class_name|class|enum|for) ${name}\\b`).count;
      if (engineNames.has(name) || declared > 1) continue;
      const at = firstGroup(found);
      const mutation = (kind: string, next: string, old = name, from = at) => ({
        kind,
        label: `${path}: ${name}`,
        changes: { [path]: spliced(text, from, old, next) },
      });
      const stored = storedUses(texts, path, name);
      const isCalled = texts.inCode(`(?<!func )\\b${name}\\(`).files.length > 0;
      const outside = texts.inCode(word === "class_name" ? `\\b${name}\\b` : `\\.${name}\\b`).files;
      const byString = texts.inCode(
        `(call|call_deferred|connect|emit_signal|call_group)\\(.*"${name}"`,
      ).files;
      const isUsedOutside = [...outside, ...byString, ...stored].some((file) => file !== path);
      const kind = { func: "method", var: "variable", const: "constant", class_name: "class" }[word] ?? word;
      // The compiler alone would find a use in the same script, so those are renamed too.
      if (isUsedOutside) {
        const changed = text.replace(new RegExp(`(?<![$%/])\\b${name}\\b`, "g"), fresh);
        yield { ...mutation(`rename ${kind}`, fresh), changes: { [path]: changed } };
      } else if (count(code, `(?<![."$%/])\\b${name}\\b(?!")`) > 1 && !isParameter(code, name)) {
        yield mutation(`rename ${kind}, used in its script`, fresh);
      }
      const isConnected = texts.inCode(`connect\\(${name}\\)`).count > 0 || stored.length > 0;
      if (word === "func" && (isCalled || isConnected) && !/^[^)]*=/.test(code.slice(at))) {
        const isEmpty = /^\w+\(\s*\)/.test(code.slice(at));
        yield mutation("add a parameter", `${name}(_${fresh}${isEmpty ? "" : ", "}`, `${name}(`);
      }
      const typed = /^\w+ *(: *(?:float|int|String|bool)|:=) *(= *)?[\w."-]*$/.exec(
        code.slice(at).split("\n")[0] ?? "",
      );
      if (whole.includes("@export ") && typed && stored.length > 0) {
        yield mutation("retype an export", `${name}: Rect2`, typed[0]);
      }
    }
  }
}

const isParameter = (code: string, name: string) => count(code, `func\\b.*[(,] *${name}\\b`) > 0;

function storedUses(texts: Texts, script: string, name: string): string[] {
  const using = texts.inScenes(`path="res://${escaped(script)}"`);
  const naming = texts.inScenes(`^${name} = |(method|signal)="${name}"|"method": &"${name}"|:${name}"\\)`);
  return naming.filter((file) => using.includes(file));
}

function* nodes(texts: Texts): Generator<Mutation> {
  for (const [path, text] of texts.own(".tscn")) {
    const root = /^\[node name="[^"]*" type=(?:(?!\n\[)[\s\S])*?^script = ExtResource\("([^"]*)"\)/m.exec(
      text,
    );
    const isRoots = root && !root[0].split("\n")[0]?.includes("parent=");
    const script = isRoots && new RegExp(`path="res://([^"]*)" id="${root[1]}"`).exec(text)?.[1];
    const code = texts.code.get(script || "") ?? "";
    for (const found of text.matchAll(/^\[node name="(\w+)" type="(\w+)" parent="([^"]*)".*/gm)) {
      const [heading, name, type, parent] = found;
      const full = escaped(parent === "." ? `${name}` : `${parent}/${name}`);
      const isUnique = /^unique_name_in_owner = true/m.test(text.slice(found.index).split("\n[")[0] ?? "");
      const spelt = `(\\$"?${full}|get_node\\([\\^&]?"${full}${isUnique ? `|%${name}` : ""})\\b`;
      const isOptional = count(code, `(has_node|get_node_or_null)\\([\\^&]?"%?${full}`) > 0;
      const isHeld = count(text, `(from|to)="${full}"|^tracks/\\d+/path = NodePath\\("${full}[:"]`) > 0;
      const label = `${path}: ${name}`;
      if ((count(code, spelt) > 0 && !isOptional) || isHeld) {
        const start = parent === "." ? "" : `${parent}/`;
        const changed = text
          .replace(heading, heading.replace(`"${name}"`, `"${fresh}"`))
          .replace(new RegExp(`parent="${full}(?=["/])`, "g"), `parent="${start}${fresh}`);
        yield { kind: "rename node", label, changes: { [path]: changed } };
      }
      const used = /(text|play|start|stop|texture|value|emitting|disabled|pressed|timeout)\b/.source;
      if (count(code, `${spelt}("\\)?)?\\.${used}`) > 0) {
        // Without its stored values, which would give it away.
        const section = `${text.slice(found.index).split("\n[")[0]}`;
        const bare = `${heading.replace(`"${type}" parent`, '"Node" parent')}\n${isUnique ? "unique_name_in_owner = true\n" : ""}`;
        if (!section.includes("\nscript = ")) {
          yield {
            kind: "retype node",
            label,
            changes: { [path]: spliced(text, found.index, section, bare) },
          };
        }
      }
    }
  }
}

function* names(texts: Texts): Generator<Mutation> {
  const everywhere = (paths: string[], pattern: string, next: string) =>
    Object.fromEntries(
      paths.map((path) => [path, texts.files.get(path)?.replace(new RegExp(pattern, "gm"), next) ?? ""]),
    );
  const seen = new Set<string>();
  for (const [path, text] of texts.own(".tscn", ".tres")) {
    for (const [, one, other] of text.matchAll(/^&?"(\w+)": SubResource|^"name": &"(\w+)",\n"speed"/gm)) {
      const name = one ?? other;
      const declared = `^(&?")${name}(": SubResource)|^("name": &")${name}(")`;
      const isPlayed = texts.inCode(`(play\\(|animation = )&?"${name}"`).files.length > 0;
      if (
        !seen.has(`animation ${name}`) &&
        (isPlayed || count(text, `^(autoplay|animation) = &?"${name}"`))
      ) {
        seen.add(`animation ${name}`);
        const changes = everywhere(texts.inScenes(declared), declared, `$1$3${fresh}$2$4`);
        yield { kind: "rename animation", label: `${path}: ${name}`, changes };
      }
    }
    for (const [, name] of text.matchAll(/^(?:states|nodes)\/(?!Start|End|output)(\w+)\/node = /gm)) {
      if (texts.inCode(`travel\\(&?"${name}"|"parameters/(\\w+/)*${name}/`).files.length > 0) {
        const changes = everywhere(
          [path],
          `(?<=^(states|nodes|parameters)/)${name}(?=/)|(?<=^(transitions|node_connections) = .*")${name}(?=")`,
          fresh,
        );
        yield { kind: "rename state", label: `${path}: ${name}`, changes };
      }
    }
    for (const [, name] of text.matchAll(/groups=\["(\w+)"/g)) {
      const isAsked = texts.inCode(`(_in_group|call_group)\\(&?"${name}"`).files.length > 0;
      if (isAsked && !texts.inCode(`add_to_group\\(&?"${name}"`).count && !seen.has(`group ${name}`)) {
        seen.add(`group ${name}`);
        const listed = `(?<=groups=\\[.*")${name}(?=")`;
        yield {
          kind: "rename group",
          label: `${name}`,
          changes: everywhere(texts.inScenes(listed), listed, fresh),
        };
      }
    }
    for (const [line, name] of text.matchAll(/^bus\/[1-9]\d*\/name = &"(\w+)"/gm)) {
      if (
        texts.inScenes(`bus = &"${name}"`).length + texts.inCode(`bus(_index\\(| = )&?"${name}"`).count >
        0
      ) {
        const changed = text.replace(line, line.replace(`"${name}"`, `"${fresh}"`));
        yield { kind: "rename bus", label: `${name}`, changes: { [path]: changed } };
      }
    }
  }
  for (const [path, text] of texts.own(".gdshader")) {
    for (const [, name] of text.matchAll(/^uniform (?:\w+ )+(\w+)/gm)) {
      const users = texts.inScenes(`path="res://${escaped(path)}"`);
      if (texts.inScenes(`^shader_parameter/${name} = (?!null)`).some((file) => users.includes(file))) {
        yield {
          kind: "rename uniform",
          label: `${path}: ${name}`,
          changes: everywhere([path], `\\b${name}\\b`, fresh),
        };
      }
    }
  }
  for (const [path, text] of texts.own(".csv")) {
    for (const [, key] of text.matchAll(/^([A-Z]+_[A-Z_]+),/gm)) {
      if (texts.inScenes(`^text = "${key}"`).length + texts.inCode(`tr\\(&?"${key}"`).count > 0) {
        yield {
          kind: "rename translation key",
          label: `${key}`,
          changes: everywhere([path], `^${key},`, "ZQ_OTHER,"),
        };
      }
    }
  }
}

function* settings(texts: Texts): Generator<Mutation> {
  const text = texts.files.get("project.godot") ?? "";
  for (const [section, kind, use] of [
    ["input", "rename action", (name: string) => `(action\\w*|get_axis|get_vector)\\(.*"${name}"`],
    ["autoload", "rename autoload", (name: string) => `(?<![\\w$%/."])${name}\\.`],
  ] as const) {
    const start = text.indexOf(`\n[${section}]\n`);
    const body = start < 0 ? "" : (text.slice(start + 1).split("\n[")[0] ?? "");
    for (const found of body.matchAll(/^(?!ui_)(\w+)=/gm)) {
      const name = found[1] ?? "";
      if (texts.inCode(use(name)).files.length > 0) {
        yield {
          kind,
          label: name,
          changes: { "project.godot": spliced(text, start + 1 + found.index, name, fresh) },
        };
      }
    }
  }
}

// Only those that code names by path, since Godot follows the others by their uids.
function* files(texts: Texts): Generator<Mutation> {
  for (const [path, text] of texts.own(".tscn", ".tres")) {
    if (texts.inCode(`(load|change_scene_to_file)\\("res://${escaped(path)}"\\)`).files.length > 0) {
      const changes = { [path]: null, [path.replace(/[^/]*(?=\.\w+$)/, fresh)]: text };
      yield { kind: "rename file", label: path, changes };
    }
  }
}
