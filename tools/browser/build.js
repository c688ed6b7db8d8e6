// Bundles the pinned libraries, and writes beside them the licence of every package that went in.
import { build } from "esbuild";
import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";

const SITE = "../../labapp/web/static/vendor";
const TESTS = "../../tests/vendor";

const BUNDLES = {
  xterm: `
    import "@xterm/xterm/css/xterm.css";
    export { Terminal } from "@xterm/xterm";
    export { FitAddon } from "@xterm/addon-fit";
    export { Unicode11Addon } from "@xterm/addon-unicode11";`,
  codemirror: `
    export { defaultKeymap, history, historyKeymap, indentWithTab } from "@codemirror/commands";
    export { yaml } from "@codemirror/lang-yaml";
    export { bracketMatching, syntaxHighlighting } from "@codemirror/language";
    export { searchKeymap } from "@codemirror/search";
    export { EditorState } from "@codemirror/state";
    export { drawSelection, EditorView, highlightActiveLine, highlightSpecialChars, keymap, lineNumbers } from "@codemirror/view";
    export { classHighlighter } from "@lezer/highlight";`,
};

function licences(packages) {
  const text = (name) => {
    const folder = `node_modules/${name}`;
    const { version } = JSON.parse(readFileSync(`${folder}/package.json`));
    const files = readdirSync(folder).filter((file) => /^licen[cs]e/i.test(file));
    if (!files.length) throw new Error(`${name} has no licence file`);
    return [`==== ${name} ${version}`, ...files.map((file) => readFileSync(`${folder}/${file}`, "utf8").trim())].join("\n\n");
  };
  return [...new Set(packages)].sort().map(text).join("\n\n") + "\n";
}

function copy(from, to) {
  writeFileSync(to, readFileSync(`node_modules/${from}`));
}

for (const folder of [SITE, TESTS]) {
  rmSync(folder, { recursive: true, force: true });
  mkdirSync(folder, { recursive: true });
}

const packages = ["htmx.org"];
for (const [name, contents] of Object.entries(BUNDLES)) {
  const options = { bundle: true, minify: true, format: "esm", metafile: true, legalComments: "none" };
  const { metafile } = await build({ ...options, stdin: { contents, resolveDir: "." }, outfile: `${SITE}/${name}.js` });
  packages.push(...Object.keys(metafile.inputs).flatMap((path) => path.match(/node_modules\/((?:@[^/]+\/)?[^/]+)/)?.[1] ?? []));
}
copy("htmx.org/dist/htmx.min.js", `${SITE}/htmx.js`);
writeFileSync(`${SITE}/LICENCES.txt`, licences(packages));

copy("axe-core/axe.min.js", `${TESTS}/axe.js`);
writeFileSync(`${TESTS}/LICENCES.txt`, licences(["axe-core"]));
