import fc from "fast-check";
import { expect, test } from "vitest";
import { ByteQueue } from "./byte-queue.js";

test("keeps order and its bound, and counts all that it refuses", () => {
  fc.assert(
    fc.property(fc.array(fc.option(fc.integer({ min: 1, max: 150 }), { freq: 2 }), { size: "medium" }), (steps) => {
      const queue = new ByteQueue({ capacityBytes: 100 });
      const model = [];
      const [taken, wanted] = [[], []];
      let dropped = 0;
      for (const [id, size] of steps.entries()) {
        if (size === null) {
          taken.push(queue.shift());
          wanted.push(model.shift()?.id);
          continue;
        }
        const fits = model.length === 0 || model.reduce((sum, item) => sum + item.size, size) <= 100;
        expect(queue.offer(id, size)).toBe(fits);
        if (fits) model.push({ id, size });
        else dropped++;
      }
      expect(taken).toEqual(wanted);
      expect(queue.stats()).toMatchObject({ length: model.length, dropped });
    }),
  );
});

test("a producer that waits loses nothing, and closing lets the rest be taken", async () => {
  const queue = new ByteQueue({ capacityBytes: 8000 });
  const sent = Array.from({ length: 5000 }, (_, i) => i);
  void (async () => {
    for (const item of sent) {
      queue.offer(item, 1);
      if (queue.isFull) await queue.drained();
    }
    queue.close();
  })();
  const taken = [];
  let deepest = 0;
  while (await queue.readable()) {
    deepest = Math.max(deepest, queue.length);
    taken.push(queue.shift());
  }
  expect(taken).toEqual(sent);
  expect(deepest).toBe(2000);
  expect(queue.offer(0, 1)).toBe(false);
});
