import type { SudokuError } from "../engine/index.ts";
import { type Entered, enteredOf, type ValidatorPort, type WorkStore } from "../validator/index.ts";
import { type Draft, draftsOfLink, ownDrafts, stepOf, workOnExercise } from "./draft.ts";
import { decodeLink, type Link, unpacked } from "./link.ts";

interface Memory {
  /** What to show when there is neither a link nor a draft. Without it, the page has no draft of the user's own. */
  example?: string;
  /** A link to use in place of the address's. */
  fixedLink?: string;
  /** Where an exercise is kept, in place of the browser's storage. */
  store?: WorkStore;
}

/** Sets the validator up as the link says, and opens the link's puzzle. */
export function openLink(
  validator: ValidatorPort,
  link: Link,
  more: { store?: WorkStore; past?: Entered[] } = {},
): void {
  const { puzzle, box, givens, exercise } = link;
  setUp(validator, link);
  validator.open({
    puzzle: typeof puzzle === "string" ? { text: puzzle, edits: [], box } : enteredOf(puzzle),
    givens,
    isExercise: exercise,
    ...more,
  });
}

function setUp({ element }: ValidatorPort, link: Partial<Link> = {}): void {
  const { threads = 27, readonly = false, exercise = false, feedback, panels, theme } = link;
  Object.assign(element, { threads, readonly, exercise, feedback, panels, theme });
}

/** Fills the validator from the URL or the draft, and saves a draft of each change. */
export function remember(validator: ValidatorPort, { example, fixedLink, store }: Memory): void {
  const { element, state, work } = validator;
  const hash = (): string => fixedLink ?? location.hash;
  let drafts: WorkStore<Draft> | undefined;
  let untouched = { inputCount: 0, threads: 0 };
  let saved = "";

  const open = (link: Link | undefined): void => {
    // A link that sets the page up stays in the address, and has a draft of its own.
    const isSetUp = link?.readonly || link?.feedback || link?.panels || link?.theme;
    drafts = example === undefined || isSetUp ? draftsOfLink(hash()) : ownDrafts;
    const draft = drafts.load();
    if (link?.exercise) {
      drafts = undefined;
      openLink(validator, link, { store: store ?? workOnExercise(hash()) });
    } else if (draft && (!link || draft.link === hash())) {
      setUp(validator, { ...link, threads: draft.threads });
      validator.open({ puzzle: stepOf(draft), past: draft.past, future: draft.future }, true);
    } else {
      // The first edit writes over the draft, so Undo must lead back to it.
      openLink(validator, link ?? { puzzle: example ?? "" }, { past: stepsOf(draft) });
    }
  };

  const openAddress = async (): Promise<void> => {
    const address = hash();
    try {
      let link = decodeLink(address);
      if (link?.packed) {
        // Nothing can be typed meanwhile, to be lost or to be saved as this link's draft.
        drafts = undefined;
        openLink(validator, { ...link, givens: undefined, readonly: true });
        link = await unpacked(link);
      }
      if (address !== hash()) return;
      open(link);
    } catch (error) {
      if (address !== hash()) return;
      // A damaged exercise must not become a validator, which any Sudoku would pass.
      const exercise = /[#&]exercise\b/.test(hash());
      drafts = example === undefined || exercise ? undefined : ownDrafts;
      openLink(validator, { puzzle: "", exercise }, { past: stepsOf(drafts?.load()) });
      validator.fail(error as SudokuError);
    }
    untouched = { inputCount: state.inputCount, threads: element.threads };
    saved = "";
  };

  const save = (): void => {
    const isOwn = drafts === ownDrafts;
    // Looking at someone's link, on any number of threads, must not overwrite the draft.
    const isLooking = element.threads === untouched.threads || (isOwn && hash() !== "");
    if (!drafts || (state.inputCount === untouched.inputCount && isLooking && !saved)) return;
    const draft = { ...state.entered, threads: element.threads };
    if (JSON.stringify(draft) === saved) return;
    saved = JSON.stringify(draft);
    // The link no longer describes the puzzle.
    if (isOwn && hash()) history.replaceState(null, "", location.href.replace(/#.*/, ""));
    drafts.save({ version: 1, link: hash(), ...draft, ...work.steps });
  };

  void openAddress();
  if (!fixedLink) addEventListener("hashchange", openAddress);
  validator.extend({ updated: save });
}

function stepsOf(draft: Draft | undefined): Entered[] {
  return draft ? [draft.past ?? [], stepOf(draft)].flat() : [];
}
