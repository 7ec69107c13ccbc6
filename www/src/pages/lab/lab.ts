import { serveDownloadLink } from "../../site/footer.ts";
import { tellHeight } from "../../site/frame-height.ts";
import { installServiceWorker, reloadUnlessBegun } from "../../site/isolation.ts";
import { SudokuLab } from "./sudoku-lab.ts";

serveDownloadLink();
if (parent !== window) {
  document.body.classList.add("framed");
  tellHeight();
}

// The service worker's downloads must not slow the page's own.
const lab = document.querySelector("sudoku-lab");
if (lab instanceof SudokuLab) {
  void lab.started.then(async () => {
    lab.reloadHelps = await installServiceWorker();
    if (lab.reloadHelps) reloadUnlessBegun();
  });
}
