// Installs the npm package as a user does, into a project outside the checkout.

import { execFileSync } from "node:child_process";
import { cpSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { ROOT, readJson, WINDOWS } from "../tools/lib/shell.mjs";

const run = (cwd, program, ...args) =>
  execFileSync(program, args, {
    cwd,
    encoding: "utf8",
    shell: WINDOWS && program === "npm",
  }).trim();

/** Each makes something that `npm install` takes, from a folder that holds the package. */
const SOURCES = {
  tarball: (folder) => join(folder, run(folder, "npm", "pack", "--silent")),
  git(folder) {
    const git = (...args) =>
      run(folder, "git", "-c", "user.name=Test", "-c", "user.email=test@example.org", ...args);
    git("init", "--quiet");
    git("add", ".");
    git("commit", "--quiet", "--no-gpg-sign", "--message=Release");
    return `git+${pathToFileURL(folder)}`;
  },
};

/** Gives the project's folder. The package has no sources here, so any build on install would fail. */
export function installFrom(source) {
  const scratch = mkdtempSync(join(tmpdir(), "masume-"));
  process.on("exit", () => rmSync(scratch, { recursive: true, force: true }));
  const [folder, project] = [join(scratch, "masume"), join(scratch, "project")];
  for (const name of ["package.json", ...readJson("package.json").files]) {
    const built = name === "pkg" && !process.env.MASUME_RELEASE;
    cpSync(join(ROOT, built ? "build/pkg" : name), join(folder, name), { recursive: true });
  }
  mkdirSync(project);
  writeFileSync(join(project, "package.json"), '{ "type": "module" }');
  run(project, "npm", "install", "--offline", "--no-audit", SOURCES[source](folder));
  return project;
}
