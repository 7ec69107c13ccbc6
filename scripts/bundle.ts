/** Turns www and the wasm builds into dist. */

import { bundleBuilds } from "./bundle/builds.ts";
import { writeFolder } from "./bundle/files.ts";
import { bundleSite } from "./bundle/site.ts";

const builds = await bundleBuilds();
await writeFolder("dist/site", await bundleSite(builds));
console.error("==> Built dist/site");
