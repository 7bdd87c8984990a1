/** A board with no screen and no engine, which notes what a layout asks of it. */
import "./window.js";
import { prose } from "../../js/board/prose.js";
import { Scene } from "../../js/board/scene.js";
import { spoken } from "../../js/words/catalogue.js";

export const codes = (text) => text.split(" ").filter(Boolean);

export function standInBoard({ names = ["You", "Ana"], zones = {}, view = {}, ...others }) {
  const scene = new Scene();
  scene.reconcile(Object.fromEntries(Object.entries(zones).map(([name, cards]) => [name, codes(cards)])));
  const seats = names.map((name) => ({ name }));
  const sides = names.map((_, seat) => [seat]);
  const board = {
    scene,
    seats,
    view: { seat: 0, turn: 0, sides, legal_moves: [], ...view },
    snapshot: {},
    bottom: 0,
    canAct: true,
    isOpen: true,
    staged: "",
    handOrder: [],
    isYou: (seat) => names[seat] === "You",
    nameTag: (seat) => names[seat],
    prose: (message) => prose(message, { seats, sides }),
    ...others,
  };
  const [played, said, questions] = [[], [], []];
  const nothing = () => {};
  const actions = {
    play: async (move) => played.push(move) > 0,
    takeBack: () => played.push("(taken back)"),
    say: (words) => said.push(spoken(words)),
    query: (_, asked) => new Promise((answer) => questions.push({ asked, answer })),
    stage: (move, picture) => Object.assign(board, { staged: move, stagedPicture: picture }),
    catchUp: nothing,
    dropHint: nothing,
    redraw: nothing,
    showChoice: nothing,
  };
  return { board, actions, played, said, questions };
}

/** The words of a template, without its markup. A card's label is read by its name. */
export function textOf(content) {
  const markup = (part) => {
    if (Array.isArray(part)) return part.map(markup).join("");
    if (!part?.strings || Object.hasOwn(part, "toString"))
      return ["function", "symbol", "undefined"].includes(typeof part) ? "" : String(part);
    return part.strings.map((text, index) => text + markup(part.values[index])).join("");
  };
  return markup(content)
    .replace(/<[^>]*>/g, "")
    .replace(/\s+/g, " ")
    .trim();
}
