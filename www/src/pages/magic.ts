import "../magic/magic-square.ts";
import { startToolPage } from "../tool/tool-page.ts";

startToolPage();
