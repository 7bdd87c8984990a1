/** Keeps the pages of shared tables at Nostr relays. It knows nothing of what is in them. */
export { checkRelay } from "./check.js";
export { Post } from "./post.js";
