import "../course/sudoku-course.ts";
import { startToolPage } from "../tool/tool-page.ts";

startToolPage();
