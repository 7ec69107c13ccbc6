/** Turns www and the wasm builds into dist. */

import { bundleBuilds } from "./bundle/builds.ts";
import { writeFolder } from "./bundle/files.ts";
import { bundlePackage } from "./bundle/package.ts";
import { bundleSite } from "./bundle/site.ts";

const builds = await bundleBuilds();
await writeFolder("dist/site", await bundleSite(builds));
await writeFolder("dist/package", await bundlePackage(builds));
console.error("==> Built dist/site and dist/package");
