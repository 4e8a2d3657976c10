import { join } from "node:path";
import process from "node:process";
import { fileURLToPath } from "node:url";

export const root = fileURLToPath(new URL("../../..", import.meta.url));
export const build = process.env.WEND_BUILD ?? join(root, "build");
export const lighthouse = join(root, "tests/player/lighthouse");
