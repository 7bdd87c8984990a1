// Fills in index.html.

import { integrity, read } from "./files.js";

/**
 * Nothing may come from, or go to, another host, but for the WebSockets of relays. The engine's worker inherits this policy.
 * @param {string[]} inlineScripts
 * @param {string} scriptSources
 */
function securityPolicy(inlineScripts, scriptSources) {
  const hashes = inlineScripts.map((script) => `'${integrity(script)}'`).join(" ");
  return [
    "default-src 'self' data: blob:",
    "connect-src 'self' data: blob: ws: wss:",
    `script-src ${scriptSources} 'wasm-unsafe-eval' ${hashes}`,
    "worker-src 'self' blob: data:",
    "style-src 'self' 'unsafe-inline'",
    "object-src 'none'",
    "frame-src 'none'",
    "base-uri 'none'",
    "form-action 'none'",
  ].join("; ");
}

/** @param {{inlineScripts: string[], scriptSources?: string, head: string[], body?: string[]}} parts */
export function page({ inlineScripts, scriptSources = "'self' blob:", head, body = [] }) {
  const policy = `<meta http-equiv="Content-Security-Policy" content="${securityPolicy(inlineScripts, scriptSources)}">`;
  const html = String(read("index.html"))
    .replace(/<!-- unbuilt -->.*<!-- \/unbuilt -->/s, "")
    .replace(/\n\s+/g, "\n")
    .replace("</body>", () => [...body, "</body>"].join("\n"))
    .replace("<!-- head -->", () => [policy, ...head].join("\n"));
  return Buffer.from(html);
}
