// Runs every test in browser/ in one browser. Each of those files also runs alone.
import { readdirSync } from "node:fs";

for (const file of readdirSync(new URL("browser", import.meta.url)).sort()) {
  await import(`./browser/${file}`);
}
