/** Text as it travels in a link: deflated with zlib's checksum, then in URL-safe Base64. */

const MOST_CHARACTERS = 200_000;
const MOST_BYTES = 1_000_000;
// A browser inflates all that it is handed in one go, and a byte can grow a thousandfold.
const SLICE_BYTES = 256;

/** A link that cannot be opened. Its message is for the player. */
export class BadLink extends Error {}

export const DAMAGED =
  "It has been cut short or changed on its way here. Ask for it again, and copy all of it.";

/** @param {string} text */
export async function pack(text) {
  const deflated = new Blob([text]).stream().pipeThrough(new CompressionStream("deflate"));
  const bytes = new Uint8Array(await new Response(deflated).arrayBuffer());
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  return base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

/**
 * @param {string} packed
 * @returns {Promise<string>} Rejects with a BadLink.
 */
export async function unpack(packed) {
  if (packed.length > MOST_CHARACTERS)
    throw new BadLink("It is too long. A game’s link has at most 200,000 characters.");
  try {
    const binary = atob(packed.replaceAll("-", "+").replaceAll("_", "/"));
    return await inflate(Uint8Array.from(binary, (character) => character.charCodeAt(0)));
  } catch (error) {
    throw error instanceof BadLink ? error : new BadLink(DAMAGED);
  }
}

/** @param {Uint8Array} bytes */
async function inflate(bytes) {
  let fed = 0;
  const slices = new ReadableStream({
    pull(controller) {
      if (fed >= bytes.length) return controller.close();
      controller.enqueue(bytes.slice(fed, fed + SLICE_BYTES));
      fed += SLICE_BYTES;
    },
  });
  const reader = slices.pipeThrough(new DecompressionStream("deflate")).getReader();
  const decoder = new TextDecoder("utf-8", { fatal: true });
  let text = "";
  let size = 0;
  for (let part = await reader.read(); !part.done; part = await reader.read()) {
    size += part.value.length;
    if (size > MOST_BYTES) {
      await reader.cancel();
      throw new BadLink("It holds more than 1 MB, which is more than any game.");
    }
    text += decoder.decode(part.value, { stream: true });
  }
  return text + decoder.decode();
}
