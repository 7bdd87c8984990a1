/** Imported lazily, with its libraries, and only for a shared table. */
export { encode as qrCode } from "uqr";
export { Mailbox } from "./mailbox.js";
