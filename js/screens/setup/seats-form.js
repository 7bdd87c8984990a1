/** @import { Setup } from "../../engine/bridge.js" */
/** @import { GameInfo } from "../../engine/games.js" */
import { html, nothing } from "lit-html";
import { relays } from "../../connection/relays.js";
import { gameUi } from "../../games/index.js";
import { ON_TRUST, PRIVACY } from "../../together/words.js";
import { inputOf, segments, select, switchField } from "../../ui/fields.js";
import { defaultName, INVITED, nameTag } from "../../ui/seats.js";
import { inList } from "../../words/legacy.js";
import { plain } from "../../words/messages.js";

/**
 * How many play, and for each seat a name and a choice of person, bot or someone invited.
 * @param {GameInfo} info
 * @param {Setup} setup Changed in place.
 * @param {number[][] | undefined} sides Once the engine has said what they are.
 * @param {() => void} changed
 * @param {(players: number) => void} resize
 */
export function seatsForm(info, setup, sides, changed, resize) {
  const { seats } = setup;
  const invites = seats.some(({ level }) => level === INVITED);
  /** @type {[string | null, string][]} */
  const kinds = [[null, "Person"], ...info.levels.map(([level, words]) => [level, plain(words)])];
  if (invites || (info.has.turns && !relays.status.isOff))
    kinds.splice(0, 1, [null, "Person here"], [INVITED, "Someone invited"]);
  /** @param {Partial<Setup>} fields */
  const set = (fields) => {
    Object.assign(setup, fields);
    changed();
  };
  /** @type {(index: number, fields: Partial<Setup["seats"][number]>) => void} */
  const setSeat = (index, fields) => set({ seats: seats.with(index, { ...seats[index], ...fields }) });
  /** @param {number} index Guests give their own names, and a shared table's bots have the usual ones. */
  const isNamedElsewhere = (index) => invites && seats[index].level !== null;
  /** @param {number} index */
  const nameOf = (index) =>
    nameTag((!isNamedElsewhere(index) && seats[index].name.trim()) || defaultName(seats, index));
  const teams = sides?.flat().length === seats.length && sides.length < seats.length ? sides : [];
  const isShared = seats.filter(({ level }) => level === null).length > 1 && info.has.hands && !invites;

  return html`
    ${
      info.players.length > 1
        ? segments(
            { id: "players", label: "Players" },
            info.players.map((count) => /** @type {const} */ ([count, String(count)])),
            seats.length,
            resize,
          )
        : nothing
    }
    <ol class="seats">
      ${seats.map(
        ({ name, level }, index) => html`<li>
          <input type="text" translate="no" aria-label="Name for seat ${index + 1}" maxlength=${PAGE_DATA.longest_name} autocomplete="off"
            placeholder=${invites && level === null ? "Your name" : defaultName(seats, index)}
            .value=${isNamedElsewhere(index) ? "" : name} ?disabled=${isNamedElsewhere(index)}
            @input=${(/** @type {Event} */ event) => setSeat(index, { name: inputOf(event).value })} />
          ${select({ id: `seat-${index}`, name: `Who plays seat ${index + 1}` }, kinds, level, (level) => setSeat(index, { level }))}
        </li>`,
      )}
    </ol>
    ${teams.length ? html`<p class="quiet">Teams: ${teams.map((team, index) => html`${index ? " against " : ""}${inList(team.map(nameOf))}`)}.</p>` : nothing}
    ${invites ? html`<p class="quiet">${PRIVACY} ${ON_TRUST}</p>` : nothing}
    ${
      isShared
        ? switchField(
            {
              id: "open-hands",
              label: "Play with open hands",
              help: "Otherwise a cover hides each hand until its owner has the device.",
            },
            setup.open_hands,
            (open_hands) => set({ open_hands }),
          )
        : nothing
    }
    ${gameUi(info.name).setupFields?.(setup, changed, info)}`;
}
