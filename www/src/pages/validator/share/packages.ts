/** The two ways to hand out a puzzle with no host: one HTML file, and that file as a SCORM 1.2 package. */

import script from "text:one-file";
import { strToU8, zipSync } from "fflate";
import { buildsAsText } from "../../../engine/assets/as-text.ts";
import type { Link } from "../../../site/link.ts";
import { encodeLink } from "../../../site/link-writer.ts";
import { panelsOf } from "../../../validator/index.ts";
import { escapeHtml } from "./markup.ts";

export async function oneFileOf(link: Link, title: string, isScorm = false): Promise<string> {
  const opensFiles = !link.exercise && !link.readonly && panelsOf(link.panels).has("text");
  const builds = await buildsAsText(opensFiles ? ["plain", "tools", "files"] : ["plain", "tools"]);
  // Inside a script element these two would end it early, or keep it from ending.
  const code = `self.sudoku27Builds = ${JSON.stringify(builds)};\n${script}`.replace(
    /<(?=\/script|!--)/gi,
    "\\x3c",
  );
  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${escapeHtml(title)}</title>
<link rel="icon" href="data:,">
<style>
body { max-width: ${link.panels === "grid" ? "min(35rem, max(22rem, 100vh - 15rem))" : "80rem"}; margin: 0 auto; font-family: system-ui, sans-serif; }
h1 { margin: 0; padding: 0.6rem; font-size: 1.1rem; overflow-wrap: anywhere; }
</style>
</head>
<body data-link="${escapeHtml(encodeLink(link))}"${isScorm ? " data-scorm" : ""}>
<main>
<h1>${escapeHtml(title)}</h1>
<sudoku-validator><p>This puzzle needs JavaScript. If this is a preview, download the file and open it in a browser.</p></sudoku-validator>
</main>
<script>${code}</script>
</body>
</html>
`;
}

export async function scormZipOf(link: Link, title: string): Promise<Blob> {
  const files = {
    "imsmanifest.xml": strToU8(manifestOf(title)),
    "index.html": strToU8(await oneFileOf(link, title, true)),
  };
  return new Blob([zipSync(files)]);
}

/** One item, which is one SCO. It has no mastery score, so the platform takes the status as it is sent. */
function manifestOf(title: string): string {
  // XML has no place for control characters.
  const name = escapeHtml(title.replace(/\p{Cc}/gu, " "));
  return `<?xml version="1.0" encoding="UTF-8"?>
<manifest identifier="sudoku27-exercise" version="1"
  xmlns="http://www.imsproject.org/xsd/imscp_rootv1p1p2"
  xmlns:adlcp="http://www.adlnet.org/xsd/adlcp_rootv1p2">
  <metadata>
    <schema>ADL SCORM</schema>
    <schemaversion>1.2</schemaversion>
  </metadata>
  <organizations default="course">
    <organization identifier="course">
      <title>${name}</title>
      <item identifier="exercise" identifierref="page" isvisible="true">
        <title>${name}</title>
      </item>
    </organization>
  </organizations>
  <resources>
    <resource identifier="page" type="webcontent" adlcp:scormtype="sco" href="index.html">
      <file href="index.html"/>
    </resource>
  </resources>
</manifest>
`;
}
