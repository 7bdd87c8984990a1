/** For operations that change nothing in the engine, and so may be asked twice. */
import { EngineError, engine } from "./client.js";

/** @type {typeof engine.call} Asks once more if the worker dies, since a new one takes its place. */
export const ask = (op, args) =>
  engine.call(op, args).catch((error) => {
    if (error instanceof EngineError && error.kind === "crashed") return engine.call(op, args);
    throw error;
  });

/** @type {Map<string, {reply?: any, waiting: Set<() => void>}>} */
const questions = new Map();

/**
 * For a screen that is drawn without waiting for the engine.
 * @template {keyof import("./bridge.js").Operations} Op
 * @param {Op} op
 * @param {import("./bridge.js").Operations[Op]["request"]} args
 * @param {() => void} redraw Called when the reply has come.
 * @returns {import("./bridge.js").Operations[Op]["reply"] | undefined} Undefined until then.
 */
export function replySoFar(op, args, redraw) {
  const key = JSON.stringify([op, args]);
  const question = questions.get(key) ?? { waiting: new Set() };
  if (!questions.has(key)) {
    questions.set(key, question);
    ask(op, args).then((reply) => {
      question.reply = reply;
      for (const waiting of question.waiting) waiting();
      question.waiting.clear();
    }, console.error);
  }
  if (question.reply === undefined) question.waiting.add(redraw);
  return question.reply;
}
