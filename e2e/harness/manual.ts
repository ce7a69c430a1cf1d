import { readFileSync } from "node:fs";
import { join } from "node:path";
import { repository } from "./project.ts";

export interface Block {
  /** A code block's language, or "comment" for an HTML comment. */
  language: string;
  text: string;
}

export interface Page {
  /** From the repository's root, with forward slashes. */
  path: string;
  blocks: Block[];
  /** The targets of links and pictures. */
  links: string[];
  anchors: string[];
}

/** README.md and every page under docs/. */
export function manualPages(): Page[] {
  const paths = [...new Bun.Glob("docs/**/*.md").scanSync(repository)].map((it) => it.replaceAll("\\", "/"));
  return ["README.md", ...paths.sort()].map((path) =>
    parsePage(path, readFileSync(join(repository, path), "utf8")),
  );
}

export function parsePage(path: string, markdown: string): Page {
  const page: Page = { path, blocks: [], links: [], anchors: [] };
  // A callback gives the text that stands for its element, of which a heading's anchor is made.
  const noteLink = (text: string, target: string) => {
    page.links.push(target);
    return text;
  };
  Bun.markdown.render(markdown.replaceAll("\r\n", "\n"), {
    code(text, { language = "" } = {}) {
      page.blocks.push({ language, text: language === "gdscript" ? withTabs(text) : text });
      return "";
    },
    html(html) {
      const text = /^<!--(.*)-->\s*$/s.exec(html)?.[1];
      if (text) page.blocks.push({ language: "comment", text: text.trim() });
      return "";
    },
    heading(text) {
      page.anchors.push(anchorOf(text, page.anchors));
      return "";
    },
    link: (text, { href }) => noteLink(text, href),
    image: (text, { src }) => noteLink(text, src),
  });
  return page;
}

/** The parser turns the tabs that indent a line into spaces. */
const withTabs = (code: string) => code.replace(/^( {4})+/gm, (indent) => "\t".repeat(indent.length / 4));

/** As GitHub makes it. Bun's own ids differ: they drop underscores. */
function anchorOf(heading: string, taken: string[]): string {
  const plain = heading
    .toLowerCase()
    .replace(/[^\p{L}\p{N}_ -]/gu, "")
    .replaceAll(" ", "-");
  let anchor = plain;
  for (let count = 1; taken.includes(anchor); count++) anchor = `${plain}-${count}`;
  return anchor;
}
