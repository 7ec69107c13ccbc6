import "../puzzles/sudoku-puzzles.ts";
import { startToolPage } from "../tool/tool-page.ts";

startToolPage();
