/** Two devices take turns through the relays in the arguments, and a third catches up. See test_relays.py. */
import { once } from "node:events";
import { checkRelay } from "../../js/relays/check.js";
import { Post } from "../../js/relays/post.js";

const TURNS = 20;
const urls = process.argv.slice(2);
const outside = { WebSocket, now: Date.now, random: Math.random };
const closer = new AbortController();
const page = (turn, is_own) => ({ address: "game", text: `${turn}`, digest: `${turn}`, days: 1, is_own });

function device(digit) {
  const post = new Post({ urls, ...outside });
  const self = { turn: 0, greetings: [] };
  const read = async (texts) => {
    self.greetings.push(...texts.filter((text) => text === "here"));
    self.turn = Math.max(self.turn, ...texts.map((text) => Number(text) || 0));
    if (self.turn) box.keep([page(self.turn, false)]);
    post.dispatchEvent(new Event("change"));
    return texts;
  };
  const channel = { topic: "a".repeat(64), secret: "b".repeat(64), key: digit.repeat(64) };
  const box = post.open(channel, read, closer.signal);
  box.keep([{ ...page(0, false), text: null, digest: null }]);
  const until = async (isSo) => {
    while (!isSo()) await once(post, "change");
  };
  return Object.assign(self, { box, until });
}

const players = [device("1"), device("2")];
for (const { box, until } of players) await until(() => box.haveAllAnswered);
const milliseconds = [];
for (let turn = 1; turn <= TURNS; turn++) {
  const [mover, waiter] = turn % 2 ? players : players.toReversed();
  const start = performance.now();
  mover.turn = turn;
  mover.box.keep([page(turn, true)]);
  await waiter.until(() => waiter.turn === turn);
  milliseconds.push(Math.round(performance.now() - start));
}
for (const { box, until } of players) await until(() => box.isHeld("game"));
players[0].box.announce("here");
await players[1].until(() => players[1].greetings.length);

const latecomer = device("3");
await latecomer.until(() => latecomer.box.haveAllAnswered);
const checks = await Promise.all(urls.map((url) => checkRelay(url, outside)));
closer.abort();
console.log(
  JSON.stringify({ turn: latecomer.turn, verdicts: checks.map(({ verdict }) => verdict), milliseconds }),
);
