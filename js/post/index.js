/** Bundled apart, with its libraries, and loaded only for a shared table. */
export { encode as qrCode } from "uqr";
export { Mailbox } from "./mailbox.js";
