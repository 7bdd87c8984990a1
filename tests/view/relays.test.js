import assert from "node:assert/strict";
import { beforeEach, test } from "node:test";
import { encrypt } from "nostr-tools/nip44";
import { hexToBytes } from "nostr-tools/utils";
import { checkRelay } from "../../js/relays/check.js";
import { PAGE, PRESENCE, seal, tagOf } from "../../js/relays/envelope.js";
import { Post } from "../../js/relays/post.js";
import { FakeRelay, fakeClock, settle, socketsTo } from "./fake-relay.js";

const START = 1_800_000_000;
const hex = (number) => number.toString(16).padStart(64, "0");
const channel = (device, table = 1) => ({ topic: hex(table), secret: hex(100 + table), key: hex(device) });
/** A page's text is "ADDRESS:ANYTHING", and is its own digest. */
const page = (text, is_own = false) => ({
  address: text.split(":")[0],
  text,
  digest: text,
  days: 30,
  is_own,
});
const own = (text) => page(text, true);
const wanted = (address) => ({ address, text: null, digest: null, days: 30, is_own: false });
const many = (count) => Array.from({ length: count }, (_, index) => `p${index}:1`);
const sealed = (text, device = 9, date = START) => seal(channel(device), text, date, page(text));
const addresses = (relay) => relay.sent.map((event) => tagOf(event, "d"));
const gaps = (times) => times.slice(1).map((time, index) => (time - times[index]) / 1000);

let relay, other, outside, tick;

beforeEach(() => {
  tick = fakeClock(START * 1000);
  [relay, other] = [new FakeRelay(), new FakeRelay()];
  outside = { WebSocket: socketsTo([relay, other]), now: () => Date.now(), random: () => 0 };
});

async function pass(seconds) {
  await settle();
  for (let second = 0; second < seconds; second++) {
    tick(1000);
    await settle();
  }
}

/** A device with one table open. It keeps whatever it reads, unless told how to `read`. */
async function device(number, pages, { urls = [0], read, ...rest } = {}) {
  const post = new Post({ urls, ...outside, ...rest });
  const [texts, closer] = [[], new AbortController()];
  const keepAll = (batch) => {
    box.keep(batch.filter((text) => text.includes(":")).map((text) => page(text)));
    return batch;
  };
  const record = async (batch) => texts.push(...batch) && (read ?? keepAll)(batch, box);
  const box = post.open(channel(number), record, closer.signal);
  box.keep(pages);
  await settle();
  return { post, box, texts, closer };
}

test("a turn waits for no timer, and costs one event, the same at each relay", async () => {
  const ann = await device(1, [wanted("game")], { urls: [0, 1] });
  const bob = await device(2, [], { urls: [0, 1] });
  let changes = 0;
  ann.post.addEventListener("change", () => changes++);
  ann.box.keep([own("game:1")]);
  assert.equal(ann.box.isHeld("game"), false);
  await settle();
  assert.deepEqual([ann.texts, bob.texts, changes], [[], ["game:1"], 1]);
  assert.ok(ann.box.isHeld("game") && bob.box.isHeld("game"));
  bob.box.keep([own("game:2")]);
  await pass(200);
  assert.equal(relay.sent.length, 2);
  assert.deepEqual(relay.sent, other.sent);
  assert.deepEqual([relay.sent[0].kind, +tagOf(relay.sent[0], "expiration")], [PAGE, START + 30 * 86_400]);
});

test("another's page goes after a grace, and only where it is lacking", async () => {
  relay.add(sealed("a:1"));
  await device(1, [page("a:1"), page("b:1"), page("c:1")]);
  await pass(2);
  assert.deepEqual(relay.sent, []);
  relay.add(sealed("b:1"));
  await pass(2);
  assert.deepEqual(addresses(relay), ["c"]);
});

test("a box is reached once the pages that its pages name have been read", async () => {
  for (const text of ["table:1", "game:1"]) relay.add(sealed(text));
  other.isDown = true;
  let finish;
  const read = async (texts, box) => {
    if (texts[0] === "table:1") box.keep([wanted("game")]);
    else await new Promise((resolve) => (finish = resolve));
    return texts;
  };
  const { box } = await device(1, [wanted("table")], { urls: [0, 1], read });
  const status = () => [box.isReached, box.isCalling, box.haveAllAnswered];
  assert.deepEqual(status(), [false, true, false]);
  finish();
  await settle();
  assert.deepEqual(status(), [true, false, false]);
  other.isDown = false;
  await pass(1);
  assert.deepEqual(status(), [true, false, true]);
  box.keep([own("round:1")]);
  assert.ok(box.isReached);
  box.keep([wanted("round 2")]);
  assert.deepEqual([...status(), box.isComplete], [true, false, false, false]);
  await settle();
  assert.ok(box.isComplete);
});

test("catching up gets every version from a relay that caps its answers", async () => {
  relay.mostResults = 100;
  for (const text of many(30)) {
    for (let author = 0; author < 10; author++) {
      const content = encrypt(`${text}.${author}`, hexToBytes(channel(1).secret));
      relay.add({
        kind: PAGE,
        pubkey: hex(author),
        created_at: 1,
        tags: [["d", page(text).address]],
        content,
      });
    }
  }
  let reads = 0;
  const pages = many(30).map((text) => wanted(page(text).address));
  const { box, texts } = await device(1, pages, { read: (batch) => ++reads && batch });
  assert.deepEqual([box.isReached, texts.length, texts[0]], [true, 300, "p0:1.0"]);
  assert.ok(reads < 20 && relay.mostSubscriptions <= 3);
});

test("a page that was dropped before it was named, or whose reading failed, is read again", async () => {
  const answers = [() => [null], () => Promise.reject(new Error("stopped")), (texts) => texts];
  const { box, texts } = await device(1, [], { read: (batch) => answers.shift()(batch) });
  relay.add(sealed("game:1"));
  await settle();
  box.keep([wanted("game")]);
  await pass(130);
  assert.deepEqual([texts.length, box.isReached], [3, true]);
});

test("many tables share one socket, which closes with the last", async () => {
  const post = new Post({ urls: [0], ...outside });
  await pass(1);
  assert.equal(relay.calls.length, 0);
  const [heard, closer] = [[], new AbortController()];
  for (let table = 1; table <= 10; table++) {
    post.open(channel(1, table), async (texts) => heard.push([table, ...texts]) && texts, closer.signal);
    await settle();
  }
  relay.add(seal(channel(2, 7), "here", START));
  await settle();
  assert.deepEqual(heard, [[7, "here"]]);
  assert.deepEqual([relay.calls.length, [...relay.sockets][0].subscriptions.size], [1, 1]);
  closer.abort();
  await pass(100);
  assert.deepEqual([relay.calls.length, relay.sockets.size], [1, 0]);
});

test("calls back off by doubling to five minutes, with jitter", async () => {
  relay.isDown = other.isDown = true;
  await device(1, []);
  await device(2, [], { urls: [1], random: () => 1 });
  await pass(1200);
  assert.deepEqual(gaps(relay.calls), [1, 2, 4, 8, 16, 32, 64, 128, 256, 300, 300]);
  assert.equal(gaps(other.calls).at(-1), 150);
});

test("a relay that answers and then hangs up is backed off from too", async () => {
  relay.refuseFilter = (filter) => filter["#d"] && "error: shutting down";
  await device(1, [wanted("a")]);
  await pass(20);
  assert.deepEqual(gaps(relay.calls), [1, 2, 4, 8]);
});

test("hurrying calls at once, but not twice running", async () => {
  relay.isDown = true;
  const { post } = await device(1, []);
  await pass(70);
  relay.calls.length = 0;
  for (const _ of [1, 2, 3]) {
    post.hurry();
    await pass(1);
  }
  assert.equal(relay.calls.length, 1);
});

for (const [how, rouse] of [
  ["at once on waking", (post) => post.wake() ?? settle()],
  ["in about a minute otherwise", () => pass(70)],
]) {
  test(`a dead socket is replaced ${how}`, async () => {
    const { post, box, texts } = await device(1, [own("a:1")]);
    for (const socket of relay.sockets) socket.isDead = true;
    relay.add(sealed("a:2"));
    await rouse(post);
    assert.deepEqual([texts, box.isReached, relay.sockets.size, relay.sent.length], [["a:2"], true, 1, 1]);
  });
}

test("an event that is acknowledged and dropped is not held, and goes again ever more slowly", async () => {
  relay.dropsEvents = true;
  const { box } = await device(1, [own("a:1")]);
  await pass(20);
  assert.deepEqual([box.isHeld("a"), relay.sent.length], [false, 4]);
  relay.dropsEvents = false;
  await pass(10);
  assert.ok(box.isHeld("a"));
});

test("a relay that drops everything is not sent a whole table over and over", async () => {
  relay.dropsEvents = true;
  await device(
    1,
    many(30).map((text) => page(text)),
  );
  await pass(120);
  assert.ok(relay.sent.length < 40);
});

test("a relay that forgets is noticed by one small query, and given everything again", async () => {
  await device(
    1,
    many(30).map((text) => page(text)),
  );
  await pass(5);
  relay.filters.length = 0;
  await pass(60);
  assert.deepEqual(
    relay.filters.map((filter) => filter["#d"].length),
    [2],
  );
  relay.stored.clear();
  await pass(65);
  assert.deepEqual([relay.stored.size, relay.sent.length], [30, 60]);
});

for (const is_own of [false, true]) {
  test(`a move passes a whole table of ${is_own ? "own" : "others'"} pages`, async () => {
    const { box } = await device(1, []);
    relay.refuseEvent = () => {
      if (relay.sent.length !== 1) return;
      tick(1);
      box.keep([own("game:1")]);
    };
    box.keep(many(40).map((text) => page(text, is_own)));
    await pass(4);
    assert.equal(relay.stored.size, 41);
    assert.equal(addresses(relay).indexOf("game"), is_own ? 8 : 2);
  });
}

test("reviving a table leaves room for moves at a relay that takes 8 events a minute", async () => {
  const taken = [];
  relay.refuseEvent = () => {
    if (taken.filter((time) => time > Date.now() - 60_000).length >= 8) return "rate-limited: slow down";
    taken.push(Date.now());
  };
  const { box } = await device(
    1,
    many(400).map((text) => page(text)),
  );
  await pass(130);
  for (let move = 0; move < 8; move++) {
    box.keep([own(`game:${move}`)]);
    await settle();
    assert.ok(box.isHeld("game"));
    await pass(15);
  }
  assert.ok(relay.stored.size > 12);
});

test("rate-limited waits longer, and presence waits behind the page", async () => {
  relay.refuseEvent = () => "rate-limited: slow down";
  const { box } = await device(1, [own("a:1")]);
  box.announce("here");
  await pass(15);
  assert.equal(relay.sent.length, 1);
  relay.refuseEvent = ({ kind }) => kind === PRESENCE && "error: no";
  await pass(100);
  assert.deepEqual(
    relay.sent.map(({ kind }) => kind),
    [PAGE, PAGE, PRESENCE],
  );
});

test("a subscription that is rate-limited waits longer too", async () => {
  relay.refuseFilter = () => "rate-limited: slow down";
  await device(1, []);
  await pass(50);
  assert.deepEqual(gaps(relay.calls), [16, 32]);
});

for (const prefix of ["blocked", "restricted", "auth-required", "pow"]) {
  for (const refuse of ["refuseEvent", "refuseFilter"]) {
    test(`${prefix} from ${refuse} leaves the relay alone for the visit`, async () => {
      relay[refuse] = () => `${prefix}: no`;
      const { post, box } = await device(1, [own("a:1")], { urls: [0, 1] });
      post.wake();
      post.hurry();
      await pass(400);
      assert.deepEqual([relay.calls.length, relay.sockets.size], [1, 0]);
      assert.deepEqual([box.isHeld("a"), box.isCalling, box.haveAllAnswered], [true, false, false]);
    });
  }
}

test("an invalid event is not sent again, but the page's next is", async () => {
  relay.refuseEvent = () => "invalid: no";
  const { post, box } = await device(1, [own("a:1")]);
  post.wake();
  await pass(700);
  assert.equal(relay.sent.length, 1);
  box.keep([own("a:2")]);
  await settle();
  assert.equal(relay.sent.length, 2);
});

for (const reason of ["invalid: event too large", "blocked: content is too long"]) {
  test(`"${reason}" costs the relay for that page only`, async () => {
    relay.refuseEvent = ({ content }) => content.length > 4096 && reason;
    const { box } = await device(1, [own(`big:${"1".repeat(5000)}`)]);
    box.keep([own(`big:${"2".repeat(5001)}`), own("small:1")]);
    await pass(100);
    assert.deepEqual([addresses(relay), box.isHeld("small")], [["big", "small"], true]);
  });
}

test("each event is dated later than the last, and never 900 s ahead", async () => {
  relay.add(sealed("a:0", 1, START + 797));
  const { box } = await device(1, [wanted("a")]);
  for (let move = 1; move <= 6; move++) {
    box.keep([own(`a:${move}`)]);
    await settle();
  }
  await pass(2);
  assert.deepEqual(
    relay.sent.map((event) => event.created_at - START),
    [798, 799, 800, 801],
  );
  assert.ok(box.isHeld("a"));
});

test("a move that lost to the date of an earlier visit goes again with a later one", async () => {
  relay.add(sealed("a:0", 1, START + 50));
  const { box } = await device(1, [own("a:1")], { read: (texts) => texts });
  await pass(2);
  assert.deepEqual([box.isHeld("a"), relay.sent.at(-1).created_at], [true, START + 51]);
});

test("rubbish changes nothing, and a forged id hides nothing", async () => {
  const { box, texts } = await device(1, [wanted("a")]);
  const [socket] = relay.sockets;
  const [live] = socket.subscriptions.keys();
  const [first, second] = [sealed("a:1", 1, START - 1), sealed("a:2")];
  for (const message of ["", "{", "null", "[]", '["OK"]', '["CLOSED","x","blocked:"]', '["EOSE",{}]']) {
    socket.tell(message);
  }
  for (const event of [
    null,
    { ...first, tags: [null] },
    { ...first, content: 7 },
    { ...second, content: second.content.replace(/.{8}/, "AgAAAAAA") },
    seal({ ...channel(9), secret: hex(5) }, "a:stranger", START, page("a:")),
    sealed(`a:${"long".repeat(11_000)}`),
    first,
    { ...first, id: hex(3), created_at: START + 700 },
    { ...second, id: first.id },
  ]) {
    socket.tell(["EVENT", live, event]);
  }
  await settle();
  box.keep([own("a:3")]);
  await settle();
  assert.deepEqual([texts, relay.calls.length, relay.sent[0].created_at], [["a:1", "a:2"], 1, START]);
});

for (const [verdict, fault, reason = null] of [
  ["works", {}],
  ["unreachable", { isDown: true }],
  ["silent", { isMute: true }],
  ["forgets", { dropsEvents: true }],
  ["refuses", { refuseEvent: () => "pow: ".padEnd(999, "x") }, "pow: ".padEnd(120, "x")],
  ["refuses", { refuseFilter: () => "auth-required: who?" }, "auth-required: who?"],
]) {
  test(`a check says "${verdict}" of a relay with ${Object.keys(fault)[0] ?? "no fault"}`, async () => {
    Object.assign(relay, fault);
    const check = checkRelay(0, outside);
    await pass(10);
    const { milliseconds, ...found } = await check;
    assert.deepEqual([found, relay.sockets.size], [{ verdict, reason }, 0]);
    if (verdict === "works") assert.equal(relay.calls.length, 2);
  });
}
