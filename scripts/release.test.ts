import { execSync, spawnSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { expect, it } from "vitest";
import { temporaryFolder } from "../test/folders.js";

/** Stands in for npm: it knows the names and versions in $KNOWN, and prints what would change the registry. */
const NPM = `#!/usr/bin/env bash
case $1 in
  view) [[ " $KNOWN " == *" $2 "* ]] && echo 1.0.0 || { echo "npm error code $FAULT" >&2; exit 1; } ;;
  publish | trust) echo "$*" ;;
esac`;

function release(known, variables = {}) {
  const cwd = temporaryFolder({
    "bin/npm": NPM,
    "scripts/release.sh": fs.readFileSync(new URL("release.sh", import.meta.url)),
    "packages/a/package.json": '{ "name": "a", "version": "2.0.0" }',
    "packages/b/package.json": '{ "name": "@a/b", "version": "2.0.0" }',
  });
  execSync("chmod +x bin/npm && git init -q && git add -A && git -c user.name=A -c user.email=a@b commit -qm A", {
    cwd,
  });
  const env = { PATH: `${path.join(cwd, "bin")}:${process.env.PATH}`, KNOWN: known, FAULT: "E404", ...variables };
  const { status, stdout, stderr } = spawnSync("bash", ["scripts/release.sh", "o/r"], { cwd, env, encoding: "utf8" });
  return { status, calls: stdout.split("\n").filter(Boolean), stderr };
}

it("publishes a new package by hand, and then has npm trust the workflow", () => {
  expect(release("a a@2.0.0").calls).toEqual([
    "publish ./tarballs/a-b-2.0.0.tgz --access public",
    "trust github @a/b --repository o/r --file release.yml --allow-publish --yes",
  ]);
});

it("publishes only the missing versions in the workflow", () => {
  expect(release("a @a/b @a/b@2.0.0", { GITHUB_ACTIONS: "true" })).toMatchObject({
    status: 0,
    calls: ["publish ./tarballs/a-2.0.0.tgz --access public"],
  });
});

it.each([
  ["the workflow meets a new package", { GITHUB_ACTIONS: "true" }, /@a\/b is not on npm yet/],
  ["the registry fails", { FAULT: "E503" }, /E503/],
])("publishes nothing when %s", (_name, variables, message) => {
  expect(release("a", variables)).toEqual({ status: 1, calls: [], stderr: expect.stringMatching(message) });
});
