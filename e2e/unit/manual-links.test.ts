import { expect, test } from "bun:test";
import { existsSync, readdirSync } from "node:fs";
import { join, posix } from "node:path";
import { manualPages, type Page, parsePage } from "../harness/manual.ts";
import { repository } from "../harness/project.ts";

/** In this letter case, as GitHub needs it, also on a disk that ignores case. */
function exists(path: string): boolean {
  if (path === ".") return true;
  const folder = posix.dirname(path);
  const isListed = () => readdirSync(join(repository, folder)).includes(posix.basename(path));
  return existsSync(join(repository, path)) && exists(folder) && isListed();
}

function brokenLinks(pages: Page[]): string[] {
  const resolves = (from: Page, link: string) => {
    const [file, anchor] = decodeURI(link).split("#");
    const path = file ? posix.join(posix.dirname(from.path), file) : from.path;
    const target = pages.find((page) => page.path === path);
    if (target) return !anchor || target.anchors.includes(anchor);
    return !anchor && exists(path);
  };
  return pages.flatMap((page) =>
    page.links
      .filter((link) => !/^[a-z]+:/.test(link) && !resolves(page, link))
      .map((link) => `${page.path}: ${link}`),
  );
}

test("every link and picture in the manual leads to a file and a heading that exist", () => {
  const pages = manualPages();
  expect(pages.flatMap((page) => page.links).length).toBeGreaterThan(100);
  expect(brokenLinks(pages)).toEqual([]);
});

test("a missing file, picture or heading is noticed, also in a table", () => {
  const text = [
    "# `godot_undo`: a *b*\n## Twice\n## Twice",
    "[1](#godot_undo-a-b) [2](a.md#twice-1) [3](../LICENSE) [4](https://example.com) `[5](code.md)`",
    "[6](#twice-2) [7](../license) ![8](gone.png)",
    "| A |\n|---|\n| [9](gone.md) |",
  ].join("\n\n");
  expect(brokenLinks([parsePage("docs/a.md", text)])).toEqual(
    ["#twice-2", "../license", "gone.png", "gone.md"].map((link) => `docs/a.md: ${link}`),
  );
});
