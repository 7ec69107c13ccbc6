import "../search/sudoku-search.ts";
import { startToolPage } from "../tool/tool-page.ts";

startToolPage();
