import { serveDownloadLink } from "../../site/footer.ts";
import { remember } from "../../site/remember.ts";
import { examples } from "../../validator/index.ts";
import { runBatches } from "./batches.ts";
import { putOnPaper } from "./on-paper.ts";
import { solveUnfinished } from "./solutions.ts";
import "./sudoku-share.ts";
import { installWhenAnswered, pageValidator } from "../../site/validator-page.ts";
import { showThreadsWhenOpened } from "./threads/fold.ts";

const validator = pageValidator();
runBatches(validator);
putOnPaper(validator);
solveUnfinished(validator);
showThreadsWhenOpened(validator);
remember(validator, { example: examples.valid });
serveDownloadLink();
installWhenAnswered(validator);
