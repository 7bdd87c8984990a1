/** What the forms and buttons on the way to a table have in common. */
/** @import { Content } from "../../ui/types.js" */
import { html, nothing } from "lit-html";
import { Directive, directive } from "lit-html/directive.js";
import { repeat } from "lit-html/directives/repeat.js";
import { EngineError } from "../../engine/client.js";
import { msg } from "../../words/catalogue.js";

/** Does one thing at a time, and holds the engine's reason if it is refused. */
export class Attempts {
  isBusy = false;
  /** @type {{message: string, code?: string} | undefined} */
  refusal;
  #redraw;

  /** @param {() => void} redraw */
  constructor(redraw) {
    this.#redraw = redraw;
  }

  /** @param {() => Promise<unknown>} work */
  async run(work) {
    if (this.isBusy) return;
    [this.isBusy, this.refusal] = [true, undefined];
    this.#redraw();
    try {
      await work();
    } catch (error) {
      const isRefused = error instanceof EngineError && ["bad", "illegal"].includes(error.kind);
      if (!isRefused) console.error(error);
      this.refusal = isRefused
        ? error
        : { message: msg("Card Table hit a fault of its own. It was nothing that you did.") };
    }
    this.isBusy = false;
    this.#redraw();
  }

  /** @param {(typed: FormData, form: HTMLFormElement) => Promise<unknown>} work */
  onSubmit(work) {
    return (/** @type {SubmitEvent} */ event) => {
      event.preventDefault();
      const form = /** @type {HTMLFormElement} */ (event.target);
      this.run(() => work(new FormData(form), form));
    };
  }

  get problem() {
    return this.refusal ? html`<p class="problem" role="alert">${this.refusal.message}</p>` : nothing;
  }
}

/** @type {<T extends {id: string}>(items: T[], show: (item: T) => Content) => unknown} Each keeps its own elements. */
export const byId = (items, show) => repeat(items, ({ id }) => id, show);

class Lasting extends Directive {
  /** @type {(() => Content) | undefined} */
  #part;

  /** @param {() => () => Content} make */
  render(make) {
    this.#part ??= make();
    return this.#part();
  }
}

/** A part of a page that is made once, and remembers what was done in it for as long as it is on show. */
export const lasting = directive(Lasting);

/** @type {(field: {label: string, value?: string, name?: string, isOwn?: boolean, longest?: number, example?: string}) => Content} */
export const nameField = ({ label, value = "", name = "name", isOwn, longest, example }) =>
  html`<label class="typed-field">${label}
    <input name=${name} type="text" translate="no" value=${value} maxlength=${longest ?? PAGE_DATA.longest_name}
      placeholder=${example ?? nothing} autocapitalize="words" autocomplete=${isOwn ? "given-name" : "off"} />
  </label>`;
