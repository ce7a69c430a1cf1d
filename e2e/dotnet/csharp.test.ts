import { afterAll, beforeAll, expect, test } from "bun:test";
import { symlinkSync } from "node:fs";
import { delimiter, join } from "node:path";
import type { Envelope } from "../../server/generated/frames.ts";
import { Assistant } from "../harness/assistant.ts";
import { tempFolder } from "../harness/cleanup.ts";
import { dotnet } from "../harness/dotnet.ts";
import { sharedWorkbench } from "../harness/shared-workbench.ts";
import type { Workbench } from "../harness/workbench.ts";

// A plain project for the SDK's own framework needs no package, so nothing is downloaded.
const csproj = (sdk = "Microsoft.NET.Sdk") =>
  `<Project Sdk="${sdk}"><PropertyGroup><UseSharedCompilation>false</UseSharedCompilation>` +
  "<TargetFramework>net$(BundledNETCoreAppTargetFrameworkVersion)</TargetFramework></PropertyGroup></Project>\n";
const hero = "res://src/Hé ro (1).cs";
const heroCode = (speed: string) => `class Hero\r\n{\r\n  int Speed() { return ${speed}; }\r\n}\r\n`;

let bench: Workbench;
let ownPath: string;
const setPath = (path: string) => bench.editor.run(`OS.set_environment("PATH", ${JSON.stringify(path)})`);
const inCSharp = ({ data }: Envelope) =>
  (data.diagnostics as { kind: string }[]).filter(({ kind }) => kind === "csharp");

beforeAll(async () => {
  bench = await sharedWorkbench();
  ownPath = await bench.editor.run('return OS.get_environment("PATH")');
  const folder = tempFolder();
  symlinkSync(dotnet(), join(folder, "dotnet"));
  await setPath(folder + delimiter + ownPath);
  bench.project.write({
    [hero]: heroCode("sped"),
    "Idle.cs": "class Idle\n{\n  void Wait()\n  {\n    int unused;\n  }\n}\n",
    "plain.gd": "extends Node\n",
    "nuget.config": "<configuration><packageSources><clear /></packageSources></configuration>\n",
  });
});
afterAll(() => setPath(ownPath));

/** Asks again while the build outlasts a call, as it may on a busy machine. */
async function check(args = {}): Promise<Envelope> {
  const reply = await bench.assistant.call("godot_check", args);
  return reply.data.unchecked ? check(args) : reply;
}

async function expectNotCompiled(reply: Promise<Envelope>, why: string) {
  const { data, message, warnings } = await reply;
  expect(data.csharp_compiled).toBeFalse();
  expect(message).toContain("C# was not compiled");
  expect(warnings?.join()).toContain(why);
}

test("says why C# is not compiled: too low a level, or no fitting SDK", async () => {
  bench.project.write({ "Game.csproj": csproj() });
  const reader = await Assistant.connect(bench.project, { args: ["--access", "read"] });
  await expectNotCompiled(reader.call("godot_check"), 'needs access "edit"');
  await reader.close();
  expect((await check({ path: "res://plain.gd" })).data).not.toHaveProperty("csharp_compiled");
  expect(bench.project.has("obj")).toBeFalse();
  bench.project.write({ "global.json": '{"sdk": {"version": "99.0.100"}}' });
  await expectNotCompiled(check(), "99.0.100");
  bench.project.write({ "global.json": "{}" });
});

test("a project whose packages cannot be had is an error of its project file", async () => {
  bench.project.write({ "Game.csproj": csproj("Godot.NET.Sdk/4.6.3") });
  const reply = check({ path: hero });
  await expectNotCompiled(reply, "Godot.NET.Sdk");
  expect(inCSharp(await reply)[0]).toMatchObject({ path: "res://Game.csproj", severity: "error" });
  bench.project.write({ "Game.csproj": csproj() });
});

test("gives the compiler's findings with file and line, and builds again only after a change", async () => {
  const unused = { path: "res://Idle.cs", line: 5, severity: "warning" };
  const message = "CS0103: The name 'sped' does not exist in the current context";
  const broken = await check();
  expect(broken.data.csharp_compiled).toBeTrue();
  expect(inCSharp(broken)).toMatchObject([{ path: hero, line: 3, severity: "error", message }, unused]);
  const narrow = await check({ path: "res://Idle.cs" });
  expect(inCSharp(narrow)).toMatchObject([unused]);
  expect(narrow.warnings?.join()).toContain("1 error(s) are in files that this check leaves out");

  await bench.ok("godot_write_script", { path: hero, source: heroCode("1") });
  expect(inCSharp(await check())).toMatchObject([unused]);
  const assembly = () => [...new Bun.Glob("obj/Debug/*/Game.dll").scanSync(bench.project.root)][0];
  const built = Bun.file(bench.project.path(assembly())).lastModified;
  expect(inCSharp(await check())).toMatchObject([unused]);
  expect(Bun.file(bench.project.path(assembly())).lastModified).toBe(built);
});

test("a build that outlasts the call is taken up by the next one", async () => {
  const wait = `<Target Name="Wait" BeforeTargets="Build"><Exec Command="until [ -e go ]; do sleep 0.1; done" /></Target>`;
  bench.project.write({ "Game.csproj": csproj().replace("</Project>", `${wait}</Project>`) });
  const early = bench.assistant.call("godot_check");
  await expectNotCompiled(early, "not done yet");
  expect((await early).data.unchecked).toBe(3);
  bench.project.write({ go: "" });
  expect((await check()).data).toMatchObject({ csharp_compiled: true, errors: 0 });
});
