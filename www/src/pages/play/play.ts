import { compiled } from "../../engine/assets/compile.ts";
import { serveDownloadLink } from "../../site/footer.ts";
import { installServiceWorker, reloadUnlessBegun } from "../../site/isolation.ts";
import { SudokuPlay } from "./sudoku-play.ts";

serveDownloadLink();

// The service worker's downloads must not slow the page's own.
const play = document.querySelector("sudoku-play");
if (play instanceof SudokuPlay) {
  void Promise.allSettled([play.started, compiled("tools")]).then(async () => {
    if (await installServiceWorker()) reloadUnlessBegun();
  });
}
