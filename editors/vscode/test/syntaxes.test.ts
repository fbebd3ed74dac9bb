// Runs the grammars through the tokenizer that VS Code uses.

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { test } from "node:test";
import oniguruma from "vscode-oniguruma";
import textmate from "vscode-textmate";
import manifest from "../package.json" with { type: "json" };

await oniguruma.loadWASM(await readFile(new URL(import.meta.resolve("vscode-oniguruma/release/onig.wasm"))));

const options: textmate.RegistryOptions = {
  onigLib: Promise.resolve(oniguruma),
  async loadGrammar(scope) {
    const grammar = manifest.contributes.grammars.find(({ scopeName }) => scopeName === scope);
    return grammar && JSON.parse(await readFile(new URL(`../${grammar.path}`, import.meta.url), "utf8"));
  },
};

/** The innermost scope of a word in the last line of a text. */
async function scopeOf(language: string, text: string, word: string): Promise<string | undefined> {
  // A fresh registry shows whether a grammar loads the others that it needs.
  const grammar = await new textmate.Registry(options).loadGrammar(language);
  assert(grammar);
  const lines = text.split("\n");
  const last = lines.pop() ?? "";
  const state = lines.reduce((before, line) => grammar.tokenizeLine(line, before).ruleStack, textmate.INITIAL);
  const { tokens } = grammar.tokenizeLine(last, state);
  return tokens.find(({ endIndex }) => endIndex > last.indexOf(word))?.scopes.at(-1);
}

for (const [language, text, word, scope] of [
  ["source.rhai", "fn ring() {}", "ring", "entity.name.function.rhai"],
  ["source.rhai", 'say("if // so")', "so", "string.quoted.double.rhai"],
  ["source.rhai", 'say("one \\\n two")', "two", "string.quoted.double.rhai"],
  ["source.rhai", "`a ${if lit { 1 } else { 2 }} lamp`", "else", "keyword.control.rhai"],
  ["source.rhai", "`a ${if lit { 1 } else { 2 }} lamp`", "lamp", "string.template.rhai"],
  ["source.rhai", "/* a /* b */ still */", "still", "comment.block.rhai"],
  ["source.questline-play", '@assert player.has("lamp")', "has", "entity.name.function.rhai"],
  ["source.questline-play", "@expect if only", "if", "string.unquoted.play"],
  ["source.questline-play", '@assert "unclosed\ntake lamp', "take", "source.questline-play"],
] as const) {
  test(`${word} in ${JSON.stringify(text)} is ${scope}`, async () => {
    assert.equal(await scopeOf(language, text, word), scope);
  });
}
