import { cutShort } from "../words/signs.js";

/** A browser cuts what is typed at a field's `maxlength`, even in the middle of a flag or a family. */
export function refuseHalfSigns() {
  addEventListener("beforeinput", (event) => {
    const { target: field, data } = event;
    if (!(field instanceof HTMLInputElement) || field.maxLength < 0 || !data) return;
    const room =
      field.maxLength - field.value.length + Number(field.selectionEnd) - Number(field.selectionStart);
    if (cutShort(data, room) !== data.slice(0, room)) event.preventDefault();
  });
}
