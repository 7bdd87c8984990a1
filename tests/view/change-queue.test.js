import assert from "node:assert/strict";
import { test } from "node:test";
import { ChangeQueue } from "../../js/screens/setup/change-queue.js";

/** A queue whose engine adds each change's value to the draft, once it has been let start. */
function beforeTheEngineIsUp() {
  let letStart;
  const started = new Promise((resolve) => (letStart = resolve));
  const ask = async (draft, { value }) => {
    await started;
    if (value === "bad") throw new Error("Refused.");
    return { form: { draft: [...(draft ?? []), value] }, confirmation: null };
  };
  return [new ChangeQueue(ask, () => {}), letStart];
}

test("changes show at once, and reach the engine in order when it is up", async () => {
  const [queue, letStart] = beforeTheEngineIsUp();
  for (const value of [12, 13]) queue.send({ kind: "rule", key: "target", value });
  queue.send({ kind: "level", key: 1, value: null });
  assert.equal(queue.shown({ kind: "rule", key: "target" }, 11), 13);
  assert.equal(queue.shown({ kind: "level", key: 1 }, "normal"), null);
  assert.equal(queue.shown({ kind: "level", key: 2 }, "normal"), "normal");
  letStart();
  await queue.settled();
  assert.deepEqual(queue.form.draft, [12, 13, null]);
  assert.equal(queue.shown({ kind: "rule", key: "target" }, 11), 11);
});

test("a refused change holds up no other", async () => {
  const [queue, letStart] = beforeTheEngineIsUp();
  const refused = queue.send({ kind: "keep", value: "bad" });
  queue.send({ kind: "players", value: 3 });
  letStart();
  await assert.rejects(refused);
  await queue.settled();
  assert.deepEqual(queue.form.draft, [3]);
});
