import { read } from "./files.js";

export function notices() {
  return String(read("LICENSE"));
}
