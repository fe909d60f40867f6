import fc from "fast-check";
import { expect, test } from "vitest";
import { LuaFactory } from "wasmoon";
import { PATTERNS } from "./patterns.js";
import { SANDBOX } from "./sandbox.js";

/** Gives a function that evaluates Lua in the stock library and in ours, and shows each one's results as text. */
async function createPair() {
  const factory = new LuaFactory();
  const engines = [await factory.createEngine(), await factory.createEngine()];
  for (const code of [PATTERNS, SANDBOX]) engines[1]!.doStringSync(code);
  const show = `function show(...) local all = table.pack(...)
    for i = 1, all.n do all[i] = tostring(all[i]) end return table.concat(all, "|") end`;
  for (const engine of engines) engine.doStringSync(show);
  return (code) =>
    engines.map((engine) => {
      engine.doStringSync(`local ok, text = pcall(function() ${code} end) result = ok and text or "error"`);
      const result = engine.global.get("result");
      engine.global.setTop(0);
      return result;
    });
}

const evaluate = await createPair();

test("the pattern functions agree with Lua's own", () => {
  const atom = fc.constantFrom("a", "b", ".", "%a", "%d", "%(", "[ab]", "[^a]", "[]%-]", "[a-c1]", " ");
  const item = fc.oneof(
    {
      weight: 4,
      arbitrary: fc.tuple(atom, fc.constantFrom("", "", "*", "+", "-", "?")).map((parts) => parts.join("")),
    },
    fc.constantFrom("()", "%b()", "%f[%a]", "$", "^", "(a*)", "(.-)", "((%a)b?)"),
  );
  const pattern = fc
    .tuple(fc.constantFrom("", "", "^", "(.)%1"), fc.array(item, { maxLength: 4 }))
    .map(([head, items]) => head + items.join(""));
  const subject = fc.string({ unit: fc.constantFrom(..."aaabb1 ()-]$^".split("")), maxLength: 10 });
  const property = fc.property(subject, pattern, fc.integer({ min: -12, max: 12 }), (s, p, n) => {
    for (const call of [
      "return show(s:find(p, n))",
      "return show(s:find(p))",
      "return show(s:match(p))",
      "return show(s:gsub(p, '<%0%1%%>'))",
      "return show(s:gsub(p, show, n))",
      "return show(s:gsub(p, {a = 1, b = false}))",
      "local all = '' for a, b in s:gmatch(p, n) do all = all .. show(a, b) .. ';' end return all",
    ]) {
      const [stock, ours] = evaluate(`local s, p, n = "${s}", "${p}", ${n} ${call}`);
      expect(ours, call).toBe(stock);
    }
  });
  fc.assert(property);
});

test("the table functions agree with Lua's own, also across pieces", () => {
  const place = fc.oneof(fc.integer({ min: -1, max: 5 }), fc.integer({ min: 4000, max: 9000 }));
  const call = fc.constantFrom(
    "insert(t, a, 0)",
    "insert(t, 0)",
    "remove(t, a)",
    "remove(t)",
    "move(t, a, b, c)[c]",
    "sort(t)",
  );
  const property = fc.property(fc.constantFrom(0, 3, 8500), call, place, place, place, (size, text, a, b, c) => {
    const [stock, ours] = evaluate(`local t, a, b, c, sum = {}, ${a}, ${b}, ${c}, 0
      for i = 1, ${size} do t[i] = i * 7 % 11 end
      local result = table.${text}
      for key, value in pairs(t) do sum = sum + key * key * (value + 1) end
      return show(result, sum)`);
    expect(ours).toBe(stock);
  });
  fc.assert(property);
});
